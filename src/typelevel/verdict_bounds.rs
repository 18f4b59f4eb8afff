//! The three grades that a verdict on a board can reach, each implying the one before.

/// The verdict on a `TypeBoard`.
pub trait IsBoard {}

/// The verdict on a `Valid` board.
#[diagnostic::on_unimplemented(
    message = "this board is not known to be valid",
    label = "may not be valid",
    note = "a type parameter needs the bound `Valid`"
)]
pub trait IsValid: IsBoard {}

/// The verdict on a `Solved` board.
#[diagnostic::on_unimplemented(
    message = "this board is not known to be solved",
    label = "may not be solved",
    note = "a type parameter needs the bound `Solved`"
)]
pub trait IsSolved: IsValid {}
