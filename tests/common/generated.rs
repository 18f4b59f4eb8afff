//! Seeded boards of every size and kind of rules, made without the solver.

use const_sudoku::{Board, Rules};

use super::boards::{Rng, classic_box, from_fn, patterned};

/// Rules of one of seven kinds, and valid givens with any number of solutions.
pub(crate) fn generated<const N: usize>(seed: u64) -> (Rules<N>, Board<N>) {
    let mut rng = Rng(seed * 100 + N as u64);
    let (height, width) = classic_box(N);
    let solved: Board<N> = rng.disguise(&patterned(height, width));
    let boxes = Rules::boxes(height, width);
    let rules = match seed % 7 {
        0 | 1 => boxes,
        2 => Rules::latin(),
        3 => Rules::jigsaw(&jigsaw(&mut rng, &solved)),
        4 => boxes.with_diagonals(),
        5 => boxes.try_with_windows().unwrap_or(Rules::boxes(width, height)),
        _ => (0..1 + rng.below(4)).fold(boxes, |rules, _| {
            let spots = (1..=N as u8).map(|digit| rng.pick(&spots_of(&solved, digit)));
            let cells: Vec<_> = spots.map(|spot| (spot / N, spot % N)).collect();
            rules.with_region("own", &cells)
        }),
    };
    let percent = 35 + rng.below(if N <= 12 { 66 } else { 35 });
    let mut board = rng.thinned(&solved, percent);
    for _ in 0..rng.pick(&[0, 0, 1, N]) {
        board[rng.below(N)][rng.below(N)] = rng.below(N) as u8 + 1;
    }
    let conflicts = rules.conflicts(&board);
    (rules, from_fn(|row, column| if conflicts[row][column] { 0 } else { board[row][column] }))
}

fn spots_of<const N: usize>(board: &Board<N>, digit: u8) -> Vec<usize> {
    (0..N * N).filter(|spot| board[spot / N][spot % N] == digit).collect()
}

/// The boxes, after trading some cells with equal digits, so that `solved` still solves them.
fn jigsaw<const N: usize>(rng: &mut Rng, solved: &Board<N>) -> [[u8; N]; N] {
    let (height, width) = classic_box(N);
    let mut map = from_fn::<N>(|row, column| (row / height * height + column / width) as u8);
    for digit in 1..=N as u8 {
        let spots = spots_of(solved, digit);
        map.as_flattened_mut().swap(rng.pick(&spots), rng.pick(&spots));
    }
    map
}
