//! The arithmetic of one sum: which digits of its open cells could take part in making it.

/// Listing the sets of digits is left out where it could take thousands of steps: for more cells
/// than this, if they also have more digits than that between them.
const FEW_CELLS: usize = 4;
const FEW_DIGITS: u32 = 10;

/// The open cells of a sum, each as a bit for every digit that it could get.
pub(super) struct Addends<const N: usize> {
    pub(super) marks: [u32; N],
    /// Digits that one of the cells must get, as every set that makes the sum has them.
    pub(super) needed: u32,
}

impl<const N: usize> Addends<N> {
    pub(super) const NONE: Self = Self { marks: [0; N], needed: 0 };

    /// Erases, from the first `len` cells, digits that are `used` or cannot add up to `total`.
    /// Returns whether every cell has a digit left.
    pub(super) const fn narrow(
        &mut self,
        len: usize,
        total: i32,
        used: u32,
        is_distinct: bool,
        steps: &mut u64,
    ) -> bool {
        let marks = &mut self.marks;
        self.needed = 0;
        match (len, total) {
            (0, _) => total == 0,
            (1, 0..32) => {
                marks[0] &= 1 << total & !used;
                marks[0] != 0
            }
            (2, 0..64) => {
                let half = if is_distinct && total % 2 == 0 { 1 << (total / 2) } else { 0 };
                marks[0] &= partners(marks[1] & !used, total) & !(used | half);
                marks[1] = partners(marks[0], total);
                if is_distinct {
                    self.needed = if_pair(marks[0] | marks[1]);
                }
                marks[0] != 0
            }
            (1 | 2, _) => false,
            _ => {
                let (mut allowed, mut k) = (0, 0);
                while k < len {
                    allowed |= marks[k] & !used;
                    k += 1;
                }
                if is_distinct && (len <= FEW_CELLS || allowed.count_ones() <= FEW_DIGITS) {
                    (allowed, self.needed) = digits_of_sets(allowed, len as i32, total, steps);
                }
                *steps += 9 * len as u64;
                self.keep_in_bounds(len, total, allowed)
            }
        }
    }

    /// Keeps the `allowed` digits that are not too large with the smallest digits of the other
    /// cells, nor too small with their largest.
    const fn keep_in_bounds(&mut self, len: usize, total: i32, allowed: u32) -> bool {
        // How far a cell may rise above its smallest digit, and fall below its largest.
        let (mut rise, mut fall, mut k) = (total, -total, 0);
        while k < len {
            let marks = self.marks[k] & allowed;
            if marks == 0 {
                return false;
            }
            rise -= marks.trailing_zeros() as i32;
            fall += 31 - marks.leading_zeros() as i32;
            self.marks[k] = marks;
            k += 1;
        }
        if rise < 0 || fall < 0 {
            return false;
        }
        while k > 0 && (rise < N as i32 || fall < N as i32) {
            k -= 1;
            let marks = self.marks[k];
            if rise < N as i32 {
                let smallest = (marks & !(marks - 1)) as u64;
                self.marks[k] &= ((smallest << (rise + 1)) - 1) as u32;
            }
            if fall < N as i32 {
                let largest: u32 = 1 << (31 - marks.leading_zeros());
                self.marks[k] &= !((largest - 1) >> fall);
            }
            if self.marks[k] == 0 {
                return false;
            }
        }
        true
    }
}

/// The digits that make `total`, which is below 64, with one of `digits`: their mirror image.
const fn partners(digits: u32, total: i32) -> u32 {
    ((digits as u64).reverse_bits() >> (63 - total)) as u32
}

/// These digits if there are at most two, and otherwise none.
const fn if_pair(digits: u32) -> u32 {
    if digits.count_ones() <= 2 { digits } else { 0 }
}

/// The union and the intersection of all the sets of `count` of these digits, three or more, that
/// add up to `total`. It tries each digit as the smallest of a set, and finds the last two at once.
const fn digits_of_sets(mut digits: u32, count: i32, total: i32, steps: &mut u64) -> (u32, u32) {
    let mut in_any = 0;
    let mut in_all = u32::MAX;
    while digits != 0 {
        let smallest = digits.trailing_zeros() as i32;
        let rest = total - smallest;
        digits &= digits - 1;
        *steps += 9;
        if smallest * count >= total {
            break;
        }
        let (any, all) = match (count, rest) {
            (3, 64..) => continue,
            (3, _) => {
                let half = if rest % 2 == 0 { 1 << (rest / 2) } else { 0 };
                let pairs = digits & partners(digits, rest) & !half;
                (pairs, if_pair(pairs))
            }
            _ => digits_of_sets(digits, count - 1, rest, steps),
        };
        if any != 0 {
            in_any |= any | 1 << smallest;
            in_all &= all | 1 << smallest;
        }
    }
    (in_any, in_all)
}

#[cfg(test)]
mod tests {
    use super::Addends;

    #[test]
    fn the_largest_sum_leaves_the_largest_digits() {
        let mut addends = Addends::<25> { marks: [(1 << 25) - 1; 25], needed: 0 };
        assert!(addends.narrow(3, 22 + 23 + 24, 0, true, &mut 0));
        assert_eq!((addends.marks[0], addends.needed), (0b111 << 22, 0b111 << 22));
    }
}
