//! What chosen boards cost the solver, in units of its budget.
//!
//! A weaker deduction or a worse guess still gets the right answer, and so does a step that is not
//! counted, though that lets rustc's step limit come before ours. All three show only here. When a
//! change to the search moves these figures, check them against the benchmark, and copy them in.

use const_sudoku::{Board, Rules, Solutions, parse};

use crate::common::boards::{INKALA, Rng, TRAP, from_digits, from_fn, with_cages};
use crate::common::budget_needed;

/// Asserts that each board is decided on its budget, and not on less.
#[track_caller]
fn assert_costs<const N: usize>(boards: &[(Rules<N>, Board<N>)], budgets: &[u64]) {
    let is_exact = |((rules, board), &budget): (&(Rules<N>, Board<N>), &u64)| {
        let [less, enough] = [budget - 1, budget].map(|units| rules.solve_within(board, units));
        less == Solutions::Undecided && enough != Solutions::Undecided
    };
    let needed = || boards.iter().map(|(rules, board)| budget_needed(rules, board));
    let all_exact = boards.len() == budgets.len() && boards.iter().zip(budgets).all(is_exact);
    assert!(all_exact, "they now cost {:?}", needed().collect::<Vec<_>>());
}

/// Classic boards with about this many cells in a hundred blank.
fn thinned<const N: usize>(percents: &[usize]) -> Vec<(Rules<N>, Board<N>)> {
    let mut rng = Rng(N as u64);
    let board = |&percent| {
        let solved = rng.solved();
        (Rules::classic(), rng.thinned(&solved, percent))
    };
    percents.iter().map(board).collect()
}

#[test]
fn the_band_search() {
    let hard = [INKALA, TRAP].map(|line| (Rules::classic(), from_digits::<9>(line)));
    assert_costs(&hard, &[215, 48]);
    assert_costs(&thinned::<9>(&[60, 70, 80, 100]), &[3, 16, 26, 153]);
}

#[test]
fn other_regions() {
    let boxes = Rules::jigsaw(&from_fn::<9>(|row, column| (row / 3 * 3 + column / 3) as u8));
    let (classic, empty) = (Rules::classic(), [[0; 9]; 9]);
    let boards = [
        (boxes, from_digits(INKALA)),
        (boxes, from_digits(TRAP)),
        (Rules::latin(), empty),
        (classic.with_diagonals(), empty),
        (classic.with_windows(), empty),
        (classic.with_diagonals().with_windows(), empty),
    ];
    assert_costs(&boards, &[706, 510, 61, 55, 117, 68]);
}

#[test]
fn large_boards() {
    // With singles alone, this takes far more.
    let needs_patterns = parse::<16>(
        "....56....BCDEFG9A.C...4...G..785.78D.F..2...................2..\
         3..2..86...A......EA....FC.D...6......GD3.4.B9...CG.B....5.6....\
         24....57AF...G......241......8.76.5.C..E......9..GD....B6..724.3\
         4.2.8..........F..A..3.1G....7...7....C.432.EB.9.D.F..A..7.5...1",
    );
    assert_costs(&[(Rules::classic(), needs_patterns.unwrap())], &[118]);
    assert_costs(&thinned::<16>(&[60, 65, 70, 100]), &[390, 316, 478, 852]);
    assert_costs(&thinned::<20>(&[58, 60, 62, 64]), &[1444, 1225, 869, 2061]);
}

#[test]
fn killers() {
    fn killers<const N: usize>(
        shapes: &[(usize, usize)],
        blank: usize,
    ) -> Vec<(Rules<N>, Board<N>)> {
        let mut rng = Rng(2);
        let killer = |&(largest, uncaged)| {
            let solved = rng.solved::<N>();
            let rules = with_cages(Rules::classic(), &rng.cages(&solved, largest, uncaged));
            (rules, rng.thinned(&solved, blank))
        };
        shapes.iter().map(killer).collect()
    }
    let shapes =
        [(3, 0), (4, 0), (5, 0), (6, 0), (4, 10), (5, 10), (7, 0), (6, 10), (8, 0), (5, 20)];
    assert_costs(&killers::<9>(&shapes, 100), &[125, 136, 140, 453, 445, 215, 441, 858, 413, 372]);
    assert_costs(&killers::<16>(&[(2, 0), (5, 0), (12, 10)], 70), &[362, 372, 406]);
}

/// These meet enough dead ends for every kind of reasoning about cages.
#[test]
fn hard_killers() {
    let killer = |seed| {
        let mut rng = Rng(seed);
        let solved = rng.solved::<9>();
        let (largest, uncaged) = (5 + rng.below(5), rng.pick(&[0, 0, 10, 25]));
        (with_cages(Rules::classic(), &rng.cages(&solved, largest, uncaged)), [[0; 9]; 9])
    };
    assert_costs(&[0, 1, 15, 16, 18, 19].map(killer), &[1030, 1004, 2545, 1117, 1351, 1752]);
}

/// These take several retreats, and have patterns in regions that cross the others.
#[test]
fn sparse_boards() {
    let crossed = [Rules::classic().with_diagonals(), Rules::classic().with_windows()];
    assert_costs(&crossed.map(|rules| (rules, [[0; 16]; 16])), &[826, 5916]);
    assert_costs(
        &thinned::<18>(&[60, 60, 60, 62, 62, 62, 64, 64]),
        &[823, 3220, 814, 1015, 1022, 2806, 1039, 1087],
    );
}
