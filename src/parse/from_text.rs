//! The ways in to the reader: two functions and a macro.

use super::alphabet::Alphabet;
use super::const_budget::limited_board;
use super::cursor::Cursor;
use super::entries::{Entries, only_board};
use super::error::ParseError;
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
