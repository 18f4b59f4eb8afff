//! The text reader: free functions over a [`Cursor`](cursor::Cursor). `docs/formats.md` gives the
//! grammar. Each module calls only those above it here.
//!
//! | Module | Job |
//! |---|---|
//! | [`alphabet`], [`class`] | what a character means |
//! | [`quote`], [`cursor`] | moving through the text, and paying for it |
//! | [`error`], [`entry`] | what comes out |
//! | [`number`] | `5.0`, `NaN` and `3.04670E+76` |
//! | [`words`], [`measure`] | counting the words, numerals and fields in a stretch of a line |
//! | [`spelling`] | whether those counts are a row or a board |
//! | [`thresholds`] | which other counts are too like a board to skip |
//! | [`diagnose`] | what is wrong with a bad row or board |
//! | [`fast_line`], [`fast_grid`], [`fast_prose`] | the commonest text, quickly |
//! | [`builder`] | cells into a board |
//! | [`token`], [`bracket`], [`array`](mod@array) | `[[2, 0, ..], ..]` |
//! | [`own_rules`], [`beside`], [`record`] | boards among an id, keys and remarks |
//! | [`label`], [`columns`] | `r1c1,..,r9c9`, and a column for each cell |
//! | [`line`](mod@line) | whether a line is a row, a board, a gap or a title |
//! | [`rows`], [`yaml`], [`grid`] | a board on many lines |
//! | [`neighbours`], [`titles`] | whether a title is what is left of a board, by the lines around it |
//! | [`board`] | the board that starts on this line |
//! | [`entries`] | every board of a text |
//! | [`const_budget`] | the same within one constant |
//! | [`message`] | an error in words |

pub(crate) mod alphabet;
mod array;
mod beside;
pub(crate) mod board;
mod bracket;
mod builder;
mod class;
mod columns;
pub(crate) mod const_budget;
pub(crate) mod cursor;
mod diagnose;
pub(crate) mod entries;
pub(crate) mod entry;
pub(crate) mod error;
mod fast_grid;
pub(crate) mod fast_line;
mod fast_prose;
mod grid;
mod label;
mod line;
mod measure;
pub(crate) mod message;
mod neighbours;
mod number;
pub(crate) mod own_rules;
pub(crate) mod quote;
mod record;
mod rows;
mod spelling;
#[cfg(test)]
mod tests;
mod thresholds;
mod titles;
mod token;
mod words;
mod yaml;

use self::alphabet::Alphabet;
use self::const_budget::limited_board;
use self::cursor::Cursor;
use self::entries::{Entries, only_board};
use self::error::ParseError;
use crate::board::Board;
use crate::rules::error::{check_size, or_rules_error};
use crate::text::{Text, fail, short_room};

/// Reads the one board in a text: a line, a grid, CSV or an array literal. `docs/formats.md` lists
/// the forms. The board is not checked.
///
/// ```
/// use const_sudoku::{Board, parse};
///
/// let board: Board<4> = parse("1... ...2 ..4. .3..")?;
/// assert_eq!(board, parse("[[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]]")?);
/// # Ok::<(), const_sudoku::ParseError>(())
/// ```
#[track_caller]
pub const fn parse<const N: usize>(text: &str) -> Result<Board<N>, ParseError> {
    Alphabet::Detect.parse(text)
}

/// Reads every board in a text, with its line and any key beside it. A text with no
/// board gives no entries.
///
/// ```
/// let text = "Grid 01\n1...\n...2\n..4.\n.3..\nGrid 02\n1234\n3412\n2143\n4321\n";
/// let lines: Vec<usize> = const_sudoku::entries::<4>(text).map(|e| e.unwrap().line()).collect();
/// assert_eq!(lines, [2, 7]);
/// ```
#[track_caller]
pub const fn entries<const N: usize>(text: &str) -> Entries<'_, N> {
    Alphabet::Detect.entries(text)
}

impl Alphabet {
    /// [`parse`] in this alphabet.
    ///
    /// ```
    /// # use const_sudoku::Alphabet;
    /// assert_eq!(Alphabet::FromZero.parse::<4>("0123 .... .... ....").unwrap()[0], [1, 2, 3, 4]);
    /// ```
    #[track_caller]
    pub const fn parse<const N: usize>(self, text: &str) -> Result<Board<N>, ParseError> {
        or_rules_error(check_size(N));
        refuse_to_compile_at_a_bad_size::<N>();
        only_board(&mut Cursor::new(text, self))
    }

    /// [`entries`] in this alphabet.
    ///
    /// ```
    /// # use const_sudoku::Alphabet;
    /// assert_eq!(Alphabet::Letters.entries::<4>("A......B..D..C..\nABCDCDABBADCDCBA").count(), 2);
    /// ```
    #[track_caller]
    pub const fn entries<const N: usize>(self, text: &str) -> Entries<'_, N> {
        or_rules_error(check_size(N)); // in a constant, at the caller's line
        refuse_to_compile_at_a_bad_size::<N>();
        Entries::new(text, self)
    }
}

const fn refuse_to_compile_at_a_bad_size<const N: usize>() {
    const { or_rules_error(check_size(N)) }
}

/// What [`board!`](macro@crate::board) evaluates.
#[track_caller]
#[must_use]
pub const fn read_board<const N: usize>(text: &str, alphabet: Alphabet) -> Board<N> {
    or_rules_error(check_size(N));
    match limited_board(text, alphabet) {
        Ok(board) => board,
        Err(error) => {
            let mut room = short_room();
            let text = &mut Text::new(&mut room);
            append!(text, error);
            fail(text)
        }
    }
}
