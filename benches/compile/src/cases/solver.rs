//! Checks and proofs of single boards, under each kind of rules.

use const_sudoku::{Board, Rules, Solutions, parse};

use super::{Case, arrays, distinct};
use crate::boards::{Rng, from_fn};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const JIGSAW: &str =
    "AAAABBCCC AAABBBCCC ADABBBECC DDDBEEEFC DDDEEEFFF GDDEEHFFF GGGHHHFIF GGGHHHIII GGHHIIIII";

/// A check and a proof under `rules`, which `source` spells. The puzzle is dug out of a solved
/// board for as long as it stays unique within `budget`, and then relabelled.
fn variant<const N: usize>(
    names: [&'static str; 2],
    counts: [usize; 2],
    (rules, source): (Rules<N>, &str),
    budget: u64,
) -> [Case; 2] {
    let mut rng = Rng(2);
    let Solutions::Many(solved, _) = rules.solve_within(&[[0; N]; N], u64::MAX) else {
        panic!("{source} has no solved boards");
    };
    let mut puzzle = solved;
    for spot in rng.order(N * N) {
        let mut fewer = puzzle;
        fewer[spot / N][spot % N] = 0;
        if let Solutions::One(_) = rules.solve_within(&fewer, budget) {
            puzzle = fewer;
        }
    }
    let mut relabelled = |board: Board<N>, count| {
        distinct(count, || {
            let digits = rng.order(N);
            let relabel = |digit: u8| digit.checked_sub(1).map_or(0, |d| digits[d as usize] + 1);
            from_fn::<N>(|row, column| relabel(board[row][column]) as u8)
        })
    };
    let preamble = format!("const RULES: Rules<{N}> = {source};");
    [
        arrays(names[0], &preamble, "RULES.assert_solved", &relabelled(solved, counts[0])),
        arrays(names[1], &preamble, "RULES.assert_unique", &relabelled(puzzle, counts[1])),
    ]
}

pub fn cases() -> Vec<Case> {
    let mut cases = vec![arrays(
        "assert_unique, Inkala 2012",
        "",
        "assert_unique",
        &[parse::<9>(INKALA).unwrap()],
    )];
    let diagonals = (Rules::<9>::classic().with_diagonals(), "Rules::classic().with_diagonals()");
    let jigsaw_source = format!("Rules::jigsaw_from_text({JIGSAW:?})");
    let jigsaw = (Rules::<9>::jigsaw_from_text(JIGSAW), jigsaw_source.as_str());
    let large = (Rules::<16>::classic(), "Rules::classic()");
    cases.extend(variant(["diagonals, check", "diagonals, proof"], [500, 10], diagonals, 500));
    cases.extend(variant(["jigsaw, check", "jigsaw, proof"], [500, 10], jigsaw, 500));
    cases.extend(variant(["16x16, check", "16x16, proof"], [100, 4], large, 500));
    cases
}
