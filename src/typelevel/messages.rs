//! Turns a fault into a compile error.
//!
//! When a bound fails, rustc follows the impls down to the last unmet requirement and prints that
//! trait's `on_unimplemented` message, which may quote the trait's parameters. So each kind of
//! fault requires a trait of its own, which has the fault's numbers as parameters and no impl.

use super::fault::{
    AboveNine, Blank, BoardLength, Box, Column, Finishing, Missing, NoSolution, NotAColumn,
    NotADigit, NotARow, OutOfSteps, Placing, Repeated, Row, RowLength, TrioLength, Unreadable,
    While,
};
use super::verdict::Fail;

/// Two verdicts, of which the first is a pass. This and the next are what the public bounds ask for.
pub trait FirstPasses {}

/// Two passes.
pub trait BothPass: FirstPasses {}

/// Never holds. Requiring it is the type-level `panic!`, with the message for the verdict `V`.
///
/// Like `!`, it can promise anything. Its supertrait lets an impl that raises a fault meet the
/// supertraits of [`BothPass`] with no second requirement to fail.
pub trait Raise<V>: FirstPasses {}

macro_rules! messages {
    ($($fault:ty => $unmet:ident<$($number:ident),*> { $($wording:tt)+ })+) => {$(
        /// A requirement that nothing meets.
        #[diagnostic::on_unimplemented($($wording)+)]
        pub trait $unmet<$(const $number: usize),*>: FirstPasses {}

        /// `raise(Fail(fault)) = the fault's unmet requirement`
        impl<T: $unmet<$($number),*>, $(const $number: usize),*> Raise<Fail<$fault>> for T {}
    )+};
}

messages! {
    Row<N, Missing<DIGIT>> => RowHasDigit<N, DIGIT> {
        message = "not solved: row {N} is missing digit {DIGIT}",
        label = "no {DIGIT} in row {N}",
        note = "look in that row for a blank or a repeated digit",
    }
    Column<N, Missing<DIGIT>> => ColumnHasDigit<N, DIGIT> {
        message = "not solved: column {N} is missing digit {DIGIT}",
        label = "no {DIGIT} in column {N}",
        note = "look in that column for a repeated digit",
    }
    Box<N, Missing<DIGIT>> => BoxHasDigit<N, DIGIT> {
        message = "not solved: box {N} is missing digit {DIGIT}",
        label = "no {DIGIT} in box {N}",
        note = "look in that box for a repeated digit; boxes are numbered in reading order",
    }

    Row<N, Repeated<DIGIT>> => RowHasAtMostOne<N, DIGIT> {
        message = "not valid: row {N} repeats digit {DIGIT}",
        label = "more than one {DIGIT} in row {N}",
        note = "keep one, and change or blank the others",
    }
    Column<N, Repeated<DIGIT>> => ColumnHasAtMostOne<N, DIGIT> {
        message = "not valid: column {N} repeats digit {DIGIT}",
        label = "more than one {DIGIT} in column {N}",
        note = "keep one, and change or blank the others",
    }
    Box<N, Repeated<DIGIT>> => BoxHasAtMostOne<N, DIGIT> {
        message = "not valid: box {N} repeats digit {DIGIT}",
        label = "more than one {DIGIT} in box {N}",
        note = "keep one, and change or blank the others; boxes are numbered in reading order",
    }

    Row<ROW, Column<COLUMN, AboveNine>> => CellIsAtMostNine<ROW, COLUMN> {
        message = "not a board: row {ROW} has a number above 9 at r{ROW}c{COLUMN}",
        label = "r{ROW}c{COLUMN} is not a digit",
        note = "a cell is one of `U1` to `U9`, or `U0` for a blank",
    }
    Row<ROW, Column<COLUMN, TrioLength<LENGTH>>> => TrioHasThreeCells<ROW, COLUMN, LENGTH> {
        message = "not a board: the trio at r{ROW}c{COLUMN} needs 3 cells and has {LENGTH}",
        label = "a trio in row {ROW} has the wrong length",
        note = "a trio is a tuple of three cells, such as `(U1, U2, U0)`, where `U0` is a blank",
    }
    Row<ROW, RowLength<LENGTH>> => RowHasThreeTrios<ROW, LENGTH> {
        message = "not a board: row {ROW} needs 3 trios and has {LENGTH}",
        label = "row {ROW} has the wrong length",
        note = "a row is a tuple of three trios: `((U1, U2, U3), (U4, U5, U6), (U7, U8, U9))`",
    }
    BoardLength<LENGTH> => BoardHasNineRows<LENGTH> {
        message = "not a board: it needs 9 rows and has {LENGTH}",
        label = "wrong number of rows",
        note = "a board is a tuple of nine rows",
    }
    Unreadable => IsTuplesOfDigits<> {
        message = "not a board: expected nine rows of three trios of `U0` to `U9`",
        label = "some part of this is neither a tuple of the right length nor a digit",
        note = "`type_board!` writes a board from digits, and `lift!` from a const array",
    }

    While<Placing, Row<N, Repeated<DIGIT>>> => RowHasRoomFor<N, DIGIT> {
        message = "illegal move: row {N} already has digit {DIGIT}",
        label = "a second {DIGIT} in row {N}",
        note = "`Candidates` lists the digits that a cell can take",
    }
    While<Placing, Column<N, Repeated<DIGIT>>> => ColumnHasRoomFor<N, DIGIT> {
        message = "illegal move: column {N} already has digit {DIGIT}",
        label = "a second {DIGIT} in column {N}",
        note = "`Candidates` lists the digits that a cell can take",
    }
    While<Placing, Box<N, Repeated<DIGIT>>> => BoxHasRoomFor<N, DIGIT> {
        message = "illegal move: box {N} already has digit {DIGIT}",
        label = "a second {DIGIT} in box {N}",
        note = "`Candidates` lists the digits that a cell can take; boxes are numbered in reading order",
    }
    While<Placing, Row<ROW, Column<COLUMN, Repeated<DIGIT>>>> => CellIsBlank<ROW, COLUMN, DIGIT> {
        message = "illegal move: r{ROW}c{COLUMN} already has digit {DIGIT}",
        label = "r{ROW}c{COLUMN} is filled",
        note = "a move fills a blank; to take a move back, delete it",
    }
    AboveNine => DigitIsAtMostNine<> {
        message = "not a move: the number is above 9",
        label = "not a digit",
        note = "a move places one of `U1` to `U9`",
    }
    Blank => DigitIsNotBlank<> {
        message = "not a move: `U0` is a blank, not a digit",
        label = "places a blank",
        note = "a move places one of `U1` to `U9`; to take a move back, delete it",
    }
    NotARow => RowComesFirst<> {
        message = "not a move: the row comes first, as one of `R1` to `R9`",
        label = "expected a row, then a column",
        note = "a move is a row, a column and a digit, in that order: `R4, C6, U5`",
    }
    NotAColumn => ColumnComesSecond<> {
        message = "not a move: the column comes after the row, as one of `C1` to `C9`",
        label = "expected a column after the row",
        note = "a move is a row, a column and a digit, in that order: `R4, C6, U5`",
    }
    NotADigit => DigitComesLast<> {
        message = "not a move: the digit comes last, as one of `U1` to `U9`",
        label = "expected a digit after the column",
        note = "a move is a row, a column and a digit, in that order: `R4, C6, U5`",
    }
    While<Finishing, Row<N, Missing<DIGIT>>> => RowIsFinished<N, DIGIT> {
        message = "cannot finish: row {N} has no {DIGIT} yet",
        label = "the board has blanks",
        note = "fill every blank first; `board` reads a game at any point",
    }

    NoSolution => PuzzleHasSolution<> {
        message = "no solution: no solved board keeps these givens",
        label = "this puzzle cannot be solved",
        note = "no two givens clash, but every way to fill the blanks does; look for a mistyped given",
    }
    OutOfSteps => SearchEndsInTime<> {
        message = "gave up: this puzzle takes the type-level solver more than 256 steps",
        label = "too hard to solve in types",
        note = "it may still have a solution: `const_sudoku::solve` searches much further",
    }
}
