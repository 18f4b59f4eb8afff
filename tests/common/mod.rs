//! What the tests share. The benchmarks and the fuzz target borrow from it too.

pub(crate) mod any_text;
pub(crate) mod boards;
pub(crate) mod forms;
pub(crate) mod reference;

use std::path::{Path, PathBuf};

use const_sudoku::__private::judge::{Grades, Judge, Mode, Purpose, Task, Verdict};
use const_sudoku::{Alphabet, Board, DEFAULT_BUDGET, Entry, ParseError, Rules, Solutions};

/// Calls a const-generic function at each of the given sizes.
macro_rules! at_sizes {
    ($test:ident: $($size:literal)+) => { $($test::<$size>();)+ };
}

/// Calls a const-generic function at every size that has classic boxes.
macro_rules! at_classic_sizes {
    ($test:ident) => { at_sizes!($test: 4 6 8 9 10 12 14 15 16 18 20 21 22 24 25) };
}

/// A file of the corpus, whose folder `SUDOKU_CORPUS` names.
pub(crate) fn corpus(file: &str) -> String {
    let folder = std::env::var("SUDOKU_CORPUS").expect("set SUDOKU_CORPUS to the corpus's folder");
    let path = Path::new(&folder).join(file);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The smallest budget that decides a board.
pub(crate) fn budget_needed<const N: usize>(rules: &Rules<N>, board: &Board<N>) -> u64 {
    let budgets: Vec<u64> = (0..=DEFAULT_BUDGET).collect();
    budgets.partition_point(|&budget| rules.solve_within(board, budget) == Solutions::Undecided)
        as u64
}

/// The first line of a message.
pub(crate) fn headline(message: impl ToString) -> String {
    message.to_string().lines().next().unwrap_or_default().to_owned()
}

/// Every file in a folder or below it, in order.
pub(crate) fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> =
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// What a pack macro finds in a text: each verdict, in the order of the text.
pub(crate) fn verdicts<const N: usize>(text: &str, mode: Mode) -> Vec<Verdict> {
    let (rules, mut verdicts) = (Rules::<N>::try_classic().ok(), vec![]);
    let task =
        Task { mode, alphabet: Alphabet::Detect, grades: Grades::ANY, purpose: Purpose::List };
    let mut judge = Judge::new(task, rules);
    judge.judge("", text, |verdict| verdicts.push(verdict));
    verdicts
}

/// The puzzles of a text that a pack macro builds, or else its first error.
pub(crate) fn built<const N: usize>(text: &str, mode: Mode) -> Result<Vec<String>, String> {
    let puzzle = |verdict: Verdict| match verdict.error {
        Some(error) => Err(format!("{}: {}", verdict.line, headline(error))),
        None => Ok(verdict.givens.unwrap()),
    };
    verdicts::<N>(text, mode).into_iter().map(puzzle).collect()
}

/// The boards of a text in order, each followed by its key.
pub(crate) fn all_boards<const N: usize>(text: &str) -> Result<Vec<Board<N>>, ParseError> {
    let entries: Vec<Entry<N>> = const_sudoku::entries(text).collect::<Result<_, _>>()?;
    Ok(entries.iter().flat_map(|entry| [Some(entry.board()), entry.solution()]).flatten().collect())
}

#[track_caller]
pub(crate) fn first_error<const N: usize>(text: &str) -> ParseError {
    all_boards::<N>(text).err().unwrap_or_else(|| panic!("no error in\n{text}"))
}
