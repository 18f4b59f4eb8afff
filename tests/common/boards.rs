//! Seeded random boards, and two hard ones.

use std::array;

use const_sudoku::{Board, Rules, Solutions};

/// Arto Inkala's puzzle of 2012.
pub(crate) const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Three digits need two cells of box 8, which a search that only looks at cells finds very late.
pub(crate) const TRAP: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// SplitMix64: small, and the same on every platform.
pub(crate) struct Rng(pub(crate) u64);

impl Rng {
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// `0..len` in a random order.
    pub(crate) fn order(&mut self, len: usize) -> Vec<usize> {
        let mut items: Vec<usize> = (0..len).collect();
        for last in 1..len {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// `0..len` in a random order that keeps each run of `group` together.
    fn grouped_order(&mut self, len: usize, group: usize) -> Vec<usize> {
        let groups = self.order(len / group);
        let mut spread = |first: usize| self.order(group).into_iter().map(move |k| first + k);
        groups.into_iter().flat_map(|number| spread(number * group)).collect()
    }

    /// The same puzzle in disguise: digits relabelled; bands, stacks and their lines reordered;
    /// and, if the boxes are square, perhaps transposed.
    pub(crate) fn disguise<const N: usize>(&mut self, board: &Board<N>) -> Board<N> {
        let (height, width) = classic_box(N);
        let (rows, columns) = (self.grouped_order(N, height), self.grouped_order(N, width));
        let digits = self.order(N);
        let transposed = height == width && self.below(2) == 0;
        from_fn(|row, column| {
            let (row, column) = if transposed { (column, row) } else { (row, column) };
            match board[rows[row]][columns[column]] {
                0 => 0,
                digit => digits[usize::from(digit) - 1] as u8 + 1,
            }
        })
    }

    /// A board that is solved under the classic rules.
    pub(crate) fn solved<const N: usize>(&mut self) -> Board<N> {
        let (height, width) = classic_box(N);
        self.disguise(&patterned(height, width))
    }

    /// The board with about `percent` of its cells blanked.
    pub(crate) fn thinned<const N: usize>(&mut self, board: &Board<N>, percent: usize) -> Board<N> {
        board.map(|row| row.map(|value| if self.below(100) < percent { 0 } else { value }))
    }

    /// A puzzle with this solution, and no given to spare.
    pub(crate) fn puzzle<const N: usize>(
        &mut self,
        rules: &Rules<N>,
        solved: &Board<N>,
    ) -> Board<N> {
        self.order(N * N).into_iter().fold(*solved, |givens, spot| {
            let mut fewer = givens;
            fewer[spot / N][spot % N] = 0;
            if let Solutions::One(_) = rules.solve(&fewer) { fewer } else { givens }
        })
    }

    /// Cages of up to `largest` cells that `solved` adds up to, as `(sum, cells)`. Most are
    /// connected, and about `percent` of them are left out.
    pub(crate) fn cages<const N: usize>(
        &mut self,
        solved: &Board<N>,
        largest: usize,
        percent: usize,
    ) -> Vec<(usize, Vec<(usize, usize)>)> {
        let mut free: Vec<_> = self.order(N * N).iter().map(|spot| (spot / N, spot % N)).collect();
        let mut cages = vec![];
        while let Some(first) = free.pop() {
            let (mut cells, may_jump) = (vec![first], self.below(10) == 0);
            for _ in 0..self.below(largest).max(self.below(2)) {
                let fits = |&(r, c): &(usize, usize)| {
                    let touches = |&(y, x): &(usize, usize)| r.abs_diff(y) + c.abs_diff(x) == 1;
                    (may_jump || cells.iter().any(touches))
                        && cells.iter().all(|&(y, x)| solved[y][x] != solved[r][c])
                };
                let next = free.iter().position(fits);
                cells.extend(next.map(|k| free.remove(k)));
            }
            if self.below(100) >= percent {
                cages.push((cells.iter().map(|&(r, c)| usize::from(solved[r][c])).sum(), cells));
            }
        }
        cages
    }

    /// A board near `solved`, or far from it: blanks, wrong digits, swaps and any bytes.
    pub(crate) fn damaged<const N: usize>(&mut self, solved: &Board<N>) -> Board<N> {
        let percent = self.pick(&[0, 0, 0, 5, 50, 90]);
        let mut board = self.thinned(solved, percent);
        for _ in 0..self.pick(&[0, 1, 1, 1, 2, 3, N * N]) {
            let (row, column, other) = (self.below(N), self.below(N), self.below(N));
            match self.below(6) {
                0 => board[row][column] = self.next() as u8,
                1 => board[row][column] = board[row][column].wrapping_add(1 << self.below(8)),
                2 => board[row].swap(column, other),
                3 => board.swap(row, other),
                _ => board[row][column] = self.below(N + 2) as u8,
            }
        }
        board
    }
}

pub(crate) fn with_cages<const N: usize>(
    rules: Rules<N>,
    cages: &[(usize, Vec<(usize, usize)>)],
) -> Rules<N> {
    cages.iter().fold(rules, |rules, (sum, cells)| rules.with_cage(*sum, cells))
}

/// The height and width of the classic boxes. A prime gets 1 by `size`.
pub(crate) fn classic_box(size: usize) -> (usize, usize) {
    let height = (1..=size).filter(|h| h * h <= size && size.is_multiple_of(*h)).max().unwrap();
    (height, size / height)
}

pub(crate) fn from_fn<const N: usize>(mut cell: impl FnMut(usize, usize) -> u8) -> Board<N> {
    array::from_fn(|row| array::from_fn(|column| cell(row, column)))
}

/// A board that is solved with boxes of this shape.
pub(crate) fn patterned<const N: usize>(height: usize, width: usize) -> Board<N> {
    from_fn(|row, column| ((row % height * width + row / height + column) % N + 1) as u8)
}

/// A board from one character a cell, without the crate's reader.
pub(crate) fn from_digits<const N: usize>(line: &str) -> Board<N> {
    let cells: Vec<u8> = line.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as u8).collect();
    assert_eq!(cells.len(), N * N, "{line}");
    from_fn(|row, column| cells[row * N + column])
}
