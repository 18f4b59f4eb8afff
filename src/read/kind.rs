//! The few kinds of mistake that a program may want to tell apart.

/// What kind of mistake a [`ParseError`](crate::ParseError) is about.
///
/// ```
/// use const_sudoku::{ParseErrorKind, parse};
///
/// assert_eq!(parse::<9>("# to do").unwrap_err().kind(), ParseErrorKind::NoBoard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text holds no board.
    NoBoard,
    /// There is a second board where one is expected.
    SecondBoard,
    /// A row, a list or a one-line board has too few cells or too many.
    CellCount,
    /// A grid has too few rows.
    RowCount,
    /// A cell is neither a digit of this size of board nor a blank.
    Symbol,
    /// A cell lists several candidates.
    PencilMarks,
    /// Blanks are written as spaces.
    SpaceBlanks,
    /// A row's cells stand in groups of unequal length, so one may have slipped.
    UnevenGroups,
    /// A board has empty fields beside another kind of blank, so a cell may be missing.
    MixedBlanks,
    /// A line could be a row or a board of blanks, or only a separator.
    AmbiguousLine,
    /// A comment holds a board that may not be meant as switched off: its `#` may be part of a name.
    BoardInComment,
    /// No alphabet was named, and the symbols do not settle on one.
    AmbiguousAlphabet,
    /// Brackets, quotes or tags do not match.
    Brackets,
    /// The text holds NUL characters, as UTF-16 does when it is taken for UTF-8.
    Utf16,
    /// The text is too long to be read while compiling.
    TooLong,
    /// A puzzle brings rules of its own, as a Solo id, a killer string or a board with a jigsaw
    /// layout does. Only a level file can hold it.
    OwnRules,
    /// A line or a value stands where the others have a board, and has none.
    BadRecord,
}
