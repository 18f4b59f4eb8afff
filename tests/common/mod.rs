//! What the integration tests share. Each test file uses a part of it.
#![allow(dead_code, unused_macros)]

pub(crate) mod any_text;
pub(crate) mod boards;
pub(crate) mod claims;
pub(crate) mod forms;
pub(crate) mod generated;
pub(crate) mod reference;
pub(crate) mod scratch;

use std::path::{Path, PathBuf};

use const_sudoku::{Board, Entry, ParseError};

/// Calls a const-generic function at each of the given sizes.
macro_rules! at_sizes {
    ($test:ident: $($size:literal)+) => { $($test::<$size>();)+ };
}

/// Calls a const-generic function at every size that has classic boxes.
macro_rules! at_classic_sizes {
    ($test:ident) => { at_sizes!($test: 4 6 8 9 10 12 14 15 16 18 20 21 22 24 25) };
}

/// Makes two tests of each function that takes a `Scratch`, one for each of rustc's trait solvers.
macro_rules! with_each_solver {
    ($($test:ident),+ $(,)?) => {
        mod current_solver {$(
            #[test]
            fn $test() {
                super::$test(&super::Scratch::new(stringify!($test)));
            }
        )+}

        mod next_solver {$(
            #[test]
            #[ignore = "needs an unstable flag"]
            fn $test() {
                super::$test(&super::Scratch::with_next_solver(stringify!($test)));
            }
        )+}
    };
}

/// A file of the corpus, whose folder `SUDOKU_CORPUS` names.
pub(crate) fn corpus(file: &str) -> String {
    let folder = std::env::var("SUDOKU_CORPUS").expect("set SUDOKU_CORPUS to the corpus's folder");
    let path = Path::new(&folder).join(file);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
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

/// The boards of a text in order, each followed by its stored solution.
pub(crate) fn all_boards<const N: usize>(text: &str) -> Result<Vec<Board<N>>, ParseError> {
    let entries: Vec<Entry<N>> = const_sudoku::entries(text).collect::<Result<_, _>>()?;
    Ok(entries.iter().flat_map(|entry| [Some(entry.board()), entry.solution()]).flatten().collect())
}

#[track_caller]
pub(crate) fn first_error<const N: usize>(text: &str) -> ParseError {
    all_boards::<N>(text).err().unwrap_or_else(|| panic!("no error in\n{text}"))
}
