//! The source files that are measured. All boards in a file differ, as rustc caches equal ones.

mod packs;
mod solver;
mod text;
mod types;

use std::collections::HashSet;
use std::fmt::Write;

use const_sudoku::Board;

use crate::boards::Rng;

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
    /// The body for a baseline that does not have what this one uses.
    pub older_body: Option<String>,
}

fn rust(name: &'static str, preamble: &str, boards: usize, body: String) -> Case {
    Case {
        name,
        language: Language::Rust,
        boards,
        preamble: preamble.to_owned(),
        body,
        older_body: None,
    }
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

pub fn typescript_item(k: usize, board: &Board) -> String {
    let trios = board.map(|row| [0, 3, 6].map(|start| row[start..start + 3].to_vec()));
    format!("type B{k} = {trios:?}; type C{k} = Expect<SudokuSolved<B{k}>>;")
}

/// The floor comes first. `diabolical` and `solo_ids` are the corpus's lists, a puzzle a line.
pub fn all(diabolical: Option<&str>, solo_ids: Option<&str>) -> Vec<Case> {
    let mut rng = Rng(1);
    let many = distinct(10_000, || rng.solved::<9>());
    let solved = &many[..1000];
    let partial: Vec<Board> = solved.iter().map(|board| rng.thinned(board, 60)).collect();
    let mut cases = vec![
        arrays("floor", "const fn nothing(_: &Board) {}", "nothing", solved),
        Case {
            language: Language::TypeScript,
            ..rust("TypeScript 7", "", solved.len(), each(solved, typescript_item))
        },
        arrays("assert_solved", "", "assert_solved", solved),
        arrays("assert_valid", "", "assert_valid", &partial),
    ];
    cases.extend(types::cases(solved, diabolical));
    cases.extend(text::cases(&partial));
    cases.extend(packs::cases(&many, diabolical, solo_ids));
    cases.extend(solver::cases(solo_ids));
    cases
}
