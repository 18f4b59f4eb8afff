//! The source files that are measured. All boards in a file differ, as rustc caches equal ones.

use std::collections::HashSet;
use std::fmt::Write;

use const_sudoku::{Board, Rules, Solutions, as_grid, as_line, parse};

use crate::boards::{Rng, from_fn};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const JIGSAW: &str =
    "AAAABBCCC AAABBBCCC ADABBBECC DDDBEEEFC DDDEEEFFF GDDEEHFFF GGGHHHFIF GGGHHHIII GGHHIIIII";

pub enum Language {
    Rust,
    TypeScript,
}

pub struct Case {
    pub name: &'static str,
    pub language: Language,
    pub boards: usize,
    /// What the file holds with no boards, and what the boards add to it.
    pub preamble: String,
    pub body: String,
}

fn rust(name: &'static str, preamble: &str, boards: usize, body: String) -> Case {
    Case { name, language: Language::Rust, boards, preamble: preamble.to_owned(), body }
}

fn distinct<const N: usize>(count: usize, mut make: impl FnMut() -> Board<N>) -> Vec<Board<N>> {
    let mut seen = HashSet::new();
    std::iter::repeat_with(&mut make).filter(|board| seen.insert(*board)).take(count).collect()
}

fn each<const N: usize>(boards: &[Board<N>], item: impl Fn(usize, &Board<N>) -> String) -> String {
    boards.iter().enumerate().fold(String::new(), |mut text, (k, board)| {
        writeln!(text, "{}", item(k, board)).unwrap();
        text
    })
}

/// An array constant for each board, under a call of `function`.
fn arrays<const N: usize>(
    name: &'static str,
    preamble: &str,
    function: &str,
    boards: &[Board<N>],
) -> Case {
    let item = |k, board: &_| {
        format!("const B{k}: Board<{N}> = {board:?}; const _: () = {function}(&B{k});")
            .replace("Board<9>", "Board")
    };
    rust(name, preamble, boards.len(), each(boards, item))
}

fn pack(name: &'static str, item: &str, call: &str, boards: usize, text: &str) -> Case {
    rust(name, "", boards, format!("static PACK: &[{item}] = {call}!({text:?});"))
}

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

pub fn typescript_item(k: usize, board: &Board) -> String {
    let trios = board.map(|row| [0, 3, 6].map(|start| row[start..start + 3].to_vec()));
    format!("type B{k} = {trios:?}; type C{k} = Expect<SudokuSolved<B{k}>>;")
}

fn type_item(k: usize, board: &Board) -> String {
    let rows = board.map(|row| format!("{row:?}"));
    format!("type B{k} = type_board![{}]; assert_type_solved!(B{k});", rows.join(", "))
}

/// The floor comes first. `diabolical` is the corpus's list, a puzzle a line.
pub fn all(diabolical: Option<&str>) -> Vec<Case> {
    let mut rng = Rng(1);
    let many = distinct(10_000, || rng.solved::<9>());
    let solved = &many[..1000];
    let partial: Vec<Board> = solved.iter().map(|board| rng.thinned(board, 60)).collect();
    let lines = |boards: &[Board]| each(boards, |_, board| as_line(board).to_string());
    let board_macro = |name, boards: &[Board], print: fn(&Board) -> String| {
        let item = |k, board: &_| format!("const B{k}: Board = board!({:?});", print(board));
        rust(name, "", boards.len(), each(boards, item))
    };

    let mut cases = vec![
        arrays("floor", "const fn nothing(_: &Board) {}", "nothing", solved),
        Case {
            language: Language::TypeScript,
            ..rust("TypeScript 7", "", solved.len(), each(solved, typescript_item))
        },
        arrays("assert_solved", "", "assert_solved", solved),
        arrays("assert_valid", "", "assert_valid", &partial),
        rust("assert_type_solved!", "", 200, each(&solved[..200], type_item)),
        board_macro("board!, one line", &partial, |board| as_line(board).to_string()),
        board_macro("board!, framed grid", &partial[..50], |board| as_grid(board).to_string()),
        pack("solved_boards!", "Solved", "solved_boards", 1000, &lines(solved)),
        pack("solved_boards!, 10,000", "Solved", "solved_boards", 10_000, &lines(&many)),
        arrays("assert_unique, Inkala 2012", "", "assert_unique", &[parse::<9>(INKALA).unwrap()]),
    ];
    if let Some(text) = diabolical {
        let first = |count| text.split_inclusive('\n').take(count).collect::<String>();
        cases.push(pack("puzzles!, diabolical", "Puzzle", "puzzles", 1000, &first(1000)));
        cases.push(pack("puzzles!, 10,000", "Puzzle", "puzzles", 10_000, &first(10_000)));
    }
    let diagonals = (Rules::<9>::classic().with_diagonals(), "Rules::classic().with_diagonals()");
    let jigsaw_source = format!("Rules::jigsaw_from_text({JIGSAW:?})");
    let jigsaw = (Rules::<9>::jigsaw_from_text(JIGSAW), jigsaw_source.as_str());
    let large = (Rules::<16>::classic(), "Rules::classic()");
    cases.extend(variant(["diagonals, check", "diagonals, proof"], [500, 10], diagonals, 500));
    cases.extend(variant(["jigsaw, check", "jigsaw, proof"], [500, 10], jigsaw, 500));
    cases.extend(variant(["16x16, check", "16x16, proof"], [100, 4], large, 500));
    cases
}
