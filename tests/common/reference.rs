//! Sudoku the plain way, with hash sets and no shared code, for the crate to be held to.

use std::collections::{BTreeSet, HashSet};

use const_sudoku::{Board, Region};

use super::boards::classic_box;

type Place = (usize, usize);

/// A list of regions, in the order in which the crate reports them.
#[derive(Clone)]
pub(crate) struct Reference<const N: usize>(pub(crate) Vec<(Region, Vec<Place>)>);

fn places<const N: usize>() -> impl Iterator<Item = Place> {
    (0..N * N).map(|spot| (spot / N, spot % N))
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

    pub(crate) fn unsolved_regions(&self, board: &Board<N>) -> Vec<Region> {
        let digits: HashSet<u8> = (1..=N as u8).collect();
        self.failing(board, |values| values.into_iter().collect::<HashSet<u8>>() != digits)
    }

    pub(crate) fn invalid_regions(&self, board: &Board<N>) -> Vec<Region> {
        self.failing(board, |values| {
            let mut seen = HashSet::new();
            values.into_iter().any(|v| v != 0 && (usize::from(v) > N || !seen.insert(v)))
        })
    }

    fn failing(&self, board: &Board<N>, fails: impl Fn(Vec<u8>) -> bool) -> Vec<Region> {
        let values = |cells: &[Place]| cells.iter().map(|&(r, c)| board[r][c]).collect();
        self.0.iter().filter(|(_, cells)| fails(values(cells))).map(|(name, _)| *name).collect()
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
                count += self.fill(board);
            }
        }
        board[r][c] = 0;
        count.min(2)
    }
}
