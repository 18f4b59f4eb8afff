//! The three bounds on the verdicts of a board, each implying the one before.

/// The verdicts on a `TypeBoard`.
pub trait IsBoard {}

/// The verdicts on a `Valid` board.
#[diagnostic::on_unimplemented(
    message = "this board is not known to be valid",
    label = "may not be valid",
    note = "a type parameter needs the bound `Valid`"
)]
pub trait IsValid: IsBoard {}

/// The verdicts on a `Solved` board.
#[diagnostic::on_unimplemented(
    message = "this board is not known to be solved",
    label = "may not be solved",
    note = "a type parameter needs the bound `Solved`"
)]
pub trait IsSolved: IsValid {}
