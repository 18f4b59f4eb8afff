//! Whether two sets of rules ask the same of a board. `==` also compares labels and names.

use super::Rules;
use crate::board::Spot;

impl<const N: usize> Rules<N> {
    /// Whether both have the same cages, and the same regions under any name and in any order.
    pub(crate) const fn same_as(&self, other: &Self) -> bool {
        self.is_classic_9x9() && other.is_classic_9x9()
            || self.cages.equals(&other.cages)
                && self.has_regions_of(other)
                && other.has_regions_of(self)
    }

    /// A hash on which rules agree if they are the [same](Self::same_as). It covers only the cages,
    /// which tell killers apart where their empty givens cannot.
    pub(crate) const fn fingerprint(&self) -> u64 {
        self.cages.fingerprint as u64
    }

    const fn has_regions_of(&self, other: &Self) -> bool {
        let count = self.region_count();
        let mut index = 2 * N;
        while index < other.region_count() {
            let wanted = columns_by_row(&other.region(index).1);
            // Most likely it is in the same place in both lists, so look there first.
            let mut tried = 0;
            while !covers(&wanted, &self.region((index + tried) % count).1) {
                tried += 1;
                if tried == count {
                    return false;
                }
            }
            index += 1;
        }
        true
    }
}

/// For each row, a bit for each column in which the region has a cell.
const fn columns_by_row<const N: usize>(mut region: &[Spot]) -> [u32; N] {
    let mut rows = [0; N];
    while let [spot, later @ ..] = region {
        rows[*spot as usize / N] |= 1 << (*spot as usize % N);
        region = later;
    }
    rows
}

const fn covers<const N: usize>(rows: &[u32; N], region: &[Spot; N]) -> bool {
    let mut k = 0;
    while k < N && rows[region[k] as usize / N] & 1 << (region[k] as usize % N) != 0 {
        k += 1;
    }
    k == N
}

#[cfg(test)]
mod tests {
    use super::Rules;

    #[test]
    fn labels_names_and_order_do_not_matter() {
        let (classic, top) = (Rules::<4>::classic(), [(0, 1), (0, 0), (1, 0), (1, 1)]);
        let caged = classic.with_cage(3, &[(0, 0), (0, 1)]);
        let kinds: [&[Rules<4>]; 7] = [
            &[
                classic,
                Rules::jigsaw_from_text("DDCC DDCC AABB AABB"),
                classic.with_region("x", &top),
            ],
            &[Rules::latin(), Rules::boxes(1, 4), Rules::boxes(4, 1)],
            &[
                Rules::jigsaw_from_text("AAAB CABB CCDB CDDD"),
                Rules::jigsaw_from_text("zzzy 1zyy 11ay 1aaa"),
            ],
            &[classic.with_diagonals()],
            &[caged, classic.with_cage(3, &[(0, 1), (0, 0)])],
            &[classic.with_cage(4, &[(0, 0), (0, 1)])],
            &[
                caged.with_cage(4, &[(3, 3)]),
                classic.with_cage(4, &[(3, 3)]).with_cage(3, &[(0, 0), (0, 1)]),
            ],
        ];
        let all = || {
            kinds.iter().enumerate().flat_map(|(k, kind)| kind.iter().map(move |rules| (k, rules)))
        };
        for ((kind, one), (other_kind, other)) in all().flat_map(|a| all().map(move |b| (a, b))) {
            assert_eq!(one.same_as(other), kind == other_kind, "{one:?} {other:?}");
            assert_eq!(one.fingerprint() == other.fingerprint(), one.cages == other.cages);
            assert_eq!(one.cages.equals(&other.cages), one.cages == other.cages);
        }
        assert!(!Rules::<9>::classic().same_as(&Rules::latin()));
    }
}
