//! The ways in to the reader that give boards and prove nothing: two functions and a macro.

use core::fmt;
use core::iter::FusedIterator;

use super::alphabet::Alphabet;
use super::error::ParseError;
use super::fast;
use super::mistake::{Cause, MAX_TEXT_BYTES, Mistake};
use super::options::{Mode, Options};
use super::position::Position;
use super::reader::Reader;
use super::record::Record;
use crate::board::Board;
use crate::rules::error::{check_size, or_rules_error};
use crate::text::{Text, fail, short_room};

/// Reads the one board in a text: a line, a grid, CSV or an array literal. [The guide](crate::guide::formats)
/// lists the forms. The board is not checked.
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
        only_board(text, self, false)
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
        Entries {
            text,
            reader: Reader::new(text, Options::new(Mode::Boards, N, self), false, None),
        }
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
    match only_board(text, alphabet, true) {
        Ok(board) => board,
        Err(error) => {
            let mut room = short_room();
            let text = &mut Text::new(&mut room);
            append!(text, error);
            fail(text)
        }
    }
}

const fn only_board<const N: usize>(
    text: &str,
    alphabet: Alphabet,
    has_limits: bool,
) -> Result<Board<N>, ParseError> {
    let options = Options::new(Mode::Boards, N, alphabet);
    if let Some(board) = &fast::only_board(text.as_bytes(), options) {
        return Ok(board.board());
    }
    if has_limits && text.len() > MAX_TEXT_BYTES {
        return Err(ParseError::new(Cause::TooLong.at(Position::START), text, options));
    }
    let mut reader = Reader::new(text, options, has_limits, None);
    let mistake = match &reader.next() {
        Some(Ok(first)) => match &reader.next() {
            None => return Ok(first.board().expect("every entry has a board").board()),
            Some(Ok(second)) => Cause::SecondBoard.at(second.board().expect("and so has this").at),
            Some(Err(mistake)) => *mistake,
        },
        Some(Err(mistake)) => *mistake,
        None => unreachable!(),
    };
    Err(ParseError::new(mistake, text, options))
}

/// The iterator that [`entries`] returns.
///
/// After an error it goes on wherever the next board surely begins: at the next line for one-line
/// boards, and at the next title or empty line for grids.
///
/// ```
/// let text = "1......2..4..3..\n1......2..4..3.\n1234341221434321\n";
/// let read: Vec<bool> = const_sudoku::entries::<4>(text).map(|entry| entry.is_ok()).collect();
/// assert_eq!(read, [true, false, true]);
/// ```
#[derive(Clone)]
#[must_use = "the text is read only as entries are asked for"]
pub struct Entries<'a, const N: usize = 9> {
    text: &'a str,
    reader: Reader<'a>,
}

impl<const N: usize> Entries<'_, N> {
    /// [`Iterator::next`] as a `const fn`.
    ///
    /// ```
    /// const COUNT: usize = {
    ///     let mut entries = const_sudoku::entries::<4>("1......2..4..3..\n1234341221434321");
    ///     let mut count = 0;
    ///     while let Some(Ok(_)) = entries.next_entry() {
    ///         count += 1;
    ///     }
    ///     count
    /// };
    /// assert_eq!(COUNT, 2);
    /// ```
    pub const fn next_entry(&mut self) -> Option<Result<Entry<N>, ParseError>> {
        Some(match &self.reader.next() {
            None | Some(Err(Mistake { cause: Cause::NoBoard, .. })) => return None,
            Some(Err(mistake)) => Err(ParseError::new(*mistake, self.text, self.reader.options())),
            Some(Ok(record)) => {
                let board = record.board().expect("every entry has a board");
                let solution = match record {
                    Record { puzzle: Some(_), key: Some(key), .. } => Some(key.board()),
                    _ => None,
                };
                Ok(Entry { board: board.board(), solution, line: board.at.line })
            }
        })
    }
}

impl<const N: usize> Iterator for Entries<'_, N> {
    type Item = Result<Entry<N>, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry()
    }
}

impl<const N: usize> FusedIterator for Entries<'_, N> {}

impl<const N: usize> fmt::Debug for Entries<'_, N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.reader.line();
        formatter.debug_struct("Entries").field("line", &line).finish_non_exhaustive()
    }
}

/// One board of a text, from [`entries`].
///
/// ```
/// let text = "# id, puzzle, solution\n7,1......2..4..3..,1234341221434321\n";
/// let entry = const_sudoku::entries::<4>(text).next().unwrap().unwrap();
/// assert_eq!(entry.line(), 2);
/// assert_eq!(entry.board()[0], [1, 0, 0, 0]);
/// assert_eq!(entry.solution().unwrap()[0], [1, 2, 3, 4]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry<const N: usize = 9> {
    board: Board<N>,
    solution: Option<Board<N>>,
    line: usize,
}

impl<const N: usize> Entry<N> {
    /// The board as it was written. It has not been checked.
    ///
    /// ```
    /// let entry = const_sudoku::entries::<4>("11..............").next().unwrap().unwrap();
    /// assert!(!const_sudoku::is_valid(&entry.board()));
    /// ```
    #[must_use]
    pub const fn board(&self) -> Board<N> {
        self.board
    }

    /// The full board that stood beside it on its line or in its object, if any. It has not been checked either.
    ///
    /// ```
    /// let entry = const_sudoku::entries::<4>("1......2..4..3..").next().unwrap().unwrap();
    /// assert_eq!(entry.solution(), None);
    /// ```
    #[must_use]
    pub const fn solution(&self) -> Option<Board<N>> {
        self.solution
    }

    /// The line of the board's first cell, from 1.
    ///
    /// ```
    /// let entry = const_sudoku::entries::<4>("Easy\n1......2..4..3..").next().unwrap().unwrap();
    /// assert_eq!(entry.line(), 2);
    /// ```
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }
}
