//! The macros' own reading at run time, for the `const-sudoku` command.

use core::iter;

use super::pages::{Kind, read_page};
use crate::board::Board;
use crate::level::entries::LevelEntry;
use crate::level::error::LevelError;
use crate::level::file::Progress;
use crate::parse::alphabet::Alphabet;
use crate::rules::Rules;

/// The entries that a macro finds in a text, page by page and so within the same limits.
pub fn pack_entries<const N: usize>(
    text: &str,
    alphabet: Alphabet,
    kind: Kind,
    rules: Option<Rules<N>>,
) -> impl Iterator<Item = Result<LevelEntry<'_, N>, LevelError<N>>> {
    let (mut page, mut slot) = (read_page(text, alphabet, kind, Some(Progress::START)), 0);
    iter::from_fn(move || {
        while slot == page.len {
            (page, slot) = (read_page(text, alphabet, kind, Some(page.next?)), 0);
        }
        slot += 1;
        let record = page.entries[slot - 1].map_err(LevelError::unreadable);
        Some(record.and_then(|record| LevelEntry::new(text, record, &rules)))
    })
}

/// What `solved_boards!` asks of an entry.
pub fn check_solved<const N: usize>(entry: &LevelEntry<'_, N>) -> Result<Board<N>, LevelError<N>> {
    entry.record.prove_solved(&entry.rules())
}
