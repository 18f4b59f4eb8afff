//! Sudoku the plain way, with hash sets and no shared code, for the crate to be held to.

use std::collections::{BTreeSet, HashSet};

use const_sudoku::{Board, Cell, Region, Solutions};

use super::boards::classic_box;

type Place = (usize, usize);

/// A list of regions, in the order in which the crate reports them. The cages come last.
#[derive(Clone)]
pub(crate) struct Reference<const N: usize>(pub(crate) Vec<(Region, Vec<Place>)>);

/// Whether `count` different digits from `digits` add up to `sum`, by trying every choice.
fn can_make(digits: &[usize], count: usize, sum: usize) -> bool {
    match digits {
        [first, rest @ ..] if count > 0 => {
            *first <= sum && can_make(rest, count - 1, sum - first) || can_make(rest, count, sum)
        }
        _ => count == 0 && sum == 0,
    }
}

fn places<const N: usize>() -> impl Iterator<Item = Place> {
    (0..N * N).map(|spot| (spot / N, spot % N))
}

fn values<const N: usize>(board: &Board<N>, cells: &[Place]) -> Vec<u8> {
    cells.iter().map(|&(r, c)| board[r][c]).collect()
}

impl<const N: usize> Reference<N> {
    /// Adds the region of the cells that `is_inside` accepts.
    pub(crate) fn with(mut self, name: Region, is_inside: impl Fn(usize, usize) -> bool) -> Self {
        let cells: Vec<Place> = places::<N>().filter(|&(r, c)| is_inside(r, c)).collect();
        assert_eq!(cells.len(), N, "{name}");
        self.0.push((name, cells));
        self
    }

    pub(crate) fn latin() -> Self {
        let rows = (0..N).fold(Self(vec![]), |all, k| all.with(Region::Row(k), |r, _| r == k));
        (0..N).fold(rows, |all, k| all.with(Region::Column(k), |_, c| c == k))
    }

    pub(crate) fn boxes(height: usize, width: usize) -> Self {
        (0..N).fold(Self::latin(), |all, k| {
            all.with(Region::Box(k), |r, c| r / height * height + c / width == k)
        })
    }

    pub(crate) fn classic() -> Self {
        let (height, width) = classic_box(N);
        Self::boxes(height, width)
    }

    pub(crate) fn jigsaw(map: &[[u8; N]; N]) -> Self {
        let labels: BTreeSet<u8> = map.iter().flatten().copied().collect();
        labels.into_iter().fold(Self::latin(), |all, label| {
            all.with(Region::Jigsaw(label), |r, c| map[r][c] == label)
        })
    }

    pub(crate) fn with_diagonals(self) -> Self {
        self.with(Region::MainDiagonal, |r, c| r == c)
            .with(Region::AntiDiagonal, |r, c| r + c == N - 1)
    }

    pub(crate) fn with_windows(self) -> Self {
        let side = N.isqrt();
        let pane = |line: usize| (!line.is_multiple_of(side + 1)).then_some(line / (side + 1));
        (0..(side - 1).pow(2)).fold(self, |all, k| {
            let wanted = (Some(k / (side - 1)), Some(k % (side - 1)));
            all.with(Region::Window(k), |r, c| (pane(r), pane(c)) == wanted)
        })
    }

    /// Adds cages, which must come last.
    pub(crate) fn with_cages(mut self, cages: &[(usize, Vec<Place>)]) -> Self {
        let mut cages = cages.to_vec();
        cages.iter_mut().for_each(|(_, cells)| cells.sort());
        cages.sort_by_key(|(_, cells)| cells[0]);
        self.0.extend(cages.into_iter().map(|(sum, cells)| {
            (Region::Cage { sum, first: Cell { row: cells[0].0, column: cells[0].1 } }, cells)
        }));
        self
    }

    /// Whether `place` is in a cage that cannot add up.
    pub(crate) fn is_in_wrong_sum(&self, board: &Board<N>, place: Place) -> bool {
        let mut around = self.0.iter().filter(|(_, cells)| cells.contains(&place));
        around.any(|(name, cells)| Self::has_wrong_sum(*name, &values(board, cells)))
    }

    fn has_wrong_sum(name: Region, values: &[u8]) -> bool {
        let Region::Cage { sum, .. } = name else { return false };
        let unused: Vec<usize> =
            (1..=N).filter(|&digit| !values.contains(&(digit as u8))).collect();
        let total: usize = values.iter().map(|&value| usize::from(value)).sum();
        let blanks = values.iter().filter(|&&value| value == 0).count();
        total > sum || !can_make(&unused, blanks, sum - total)
    }

    fn is_invalid(name: Region, values: &[u8]) -> bool {
        let mut seen = HashSet::new();
        values.iter().any(|&v| v != 0 && (usize::from(v) > N || !seen.insert(v)))
            || Self::has_wrong_sum(name, values)
    }

    pub(crate) fn unsolved_regions(&self, board: &Board<N>) -> Vec<Region> {
        let digits: HashSet<u8> = (1..=N as u8).collect();
        self.failing(board, |name, values| match name {
            Region::Cage { .. } => Self::is_invalid(name, values),
            _ => values.iter().copied().collect::<HashSet<u8>>() != digits,
        })
    }

    pub(crate) fn invalid_regions(&self, board: &Board<N>) -> Vec<Region> {
        self.failing(board, Self::is_invalid)
    }

    fn failing(&self, board: &Board<N>, fails: impl Fn(Region, &[u8]) -> bool) -> Vec<Region> {
        let failing = self.0.iter().filter(|(name, cells)| fails(*name, &values(board, cells)));
        failing.map(|(name, _)| *name).collect()
    }

    /// The first other cell that shares a region with `place` and holds `digit`.
    pub(crate) fn clash(
        &self,
        board: &Board<N>,
        place: Place,
        digit: u8,
    ) -> Option<(Region, Place)> {
        self.0.iter().filter(|(_, cells)| cells.contains(&place)).find_map(|(name, cells)| {
            let other = cells.iter().find(|&&(r, c)| (r, c) != place && board[r][c] == digit)?;
            Some((*name, *other))
        })
    }

    /// The number of solutions in the solver's answer, each of which must be one.
    #[track_caller]
    pub(crate) fn count_answer(&self, answer: Solutions<N>, givens: &Board<N>) -> usize {
        let solutions = match answer {
            Solutions::None => vec![],
            Solutions::One(only) => vec![only],
            Solutions::Many(one, another) if one != another => vec![one, another],
            other => panic!("{other:?} for {givens:?}"),
        };
        for solution in &solutions {
            assert_eq!(self.unsolved_regions(solution), []);
            let mut cells = givens.as_flattened().iter().zip(solution.as_flattened());
            assert!(cells.all(|(&given, &digit)| given == 0 || given == digit));
        }
        solutions.len()
    }

    /// The number of solutions, counted up to two by plain backtracking.
    pub(crate) fn count_solutions(&self, board: &Board<N>) -> usize {
        if self.invalid_regions(board).is_empty() { self.fill(&mut { *board }) } else { 0 }
    }

    fn fill(&self, board: &mut Board<N>) -> usize {
        let mut taken = [[0u32; N]; N];
        for (_, cells) in &self.0 {
            let digits = cells.iter().fold(0, |digits, &(r, c)| digits | 1 << board[r][c]);
            cells.iter().for_each(|&(r, c)| taken[r][c] |= digits);
        }
        let blanks = places::<N>().filter(|&(r, c)| board[r][c] == 0);
        let Some((r, c)) = blanks.max_by_key(|&(r, c)| taken[r][c].count_ones()) else { return 1 };
        let mut count = 0;
        for digit in (1..=N as u8).filter(|digit| taken[r][c] & 1 << digit == 0) {
            if count < 2 {
                board[r][c] = digit;
                if !self.is_in_wrong_sum(board, (r, c)) {
                    count += self.fill(board);
                }
            }
        }
        board[r][c] = 0;
        count.min(2)
    }
}
