//! The assertion macros: accept cheaply, and explain only after failure.
//!
//! That takes an `else`, which bounds lack and method calls have: rustc skips an impl whose bounds
//! fail and looks for the method behind `Deref`. A macro calls `sudoku_verdict` on the first of
//! three types, gets the first one that applies, and requires the result to be [`Pass`].
//!
//! | Type            | Applies when          | Verdict                |
//! |-----------------|-----------------------|------------------------|
//! | [`Assertion`]   | the fast path holds   | [`Pass`]               |
//! | [`Explanation`] | the board can be read | the first fault        |
//! | [`Refusal`]     | always                | [`Unreadable`]         |
//!
//! The bound that fails mentions the fault and not the board, which keeps 81 cells of
//! `UInt<UInt<..>>` out of the error.

use core::marker::PhantomData;
use core::ops::Deref;

use super::definition::CheckBoard;
use super::fast_assert::Meets;
use super::fault::Unreadable;
use super::messages::Raise;
use super::shape::ReadBoard;
use super::tally::Goal;
use super::verdict::{Fail, Pass};

/// Stops the build unless every row, column and box of a board type holds every digit.
///
/// It is an item, so `cargo check` verifies it wherever it stands. Like any item, it cannot
/// mention the generic parameters of a function around it: give those the bound
/// [`Solved`](crate::typelevel::Solved).
///
/// ```
/// use const_sudoku::assert_type_solved;
/// use const_sudoku::typelevel::{U1, U2, U3, U4, U5, U6, U7, U8, U9};
///
/// type Grid = (
///     ((U1, U2, U3), (U4, U5, U6), (U7, U8, U9)),
///     ((U4, U5, U6), (U7, U8, U9), (U1, U2, U3)),
///     ((U7, U8, U9), (U1, U2, U3), (U4, U5, U6)),
///     ((U2, U3, U1), (U5, U6, U4), (U8, U9, U7)),
///     ((U5, U6, U4), (U8, U9, U7), (U2, U3, U1)),
///     ((U8, U9, U7), (U2, U3, U1), (U5, U6, U4)),
///     ((U3, U1, U2), (U6, U4, U5), (U9, U7, U8)),
///     ((U6, U4, U5), (U9, U7, U8), (U3, U1, U2)),
///     ((U9, U7, U8), (U3, U1, U2), (U6, U4, U5)),
/// );
/// assert_type_solved!(Grid);
/// ```
///
/// # Compile errors
///
/// A wrong board is one error. It names the first fault in the shape if there is one, and
/// otherwise the first failing region (rows, then columns, then boxes) and the lowest digit that
/// it lacks.
///
/// ```compile_fail,E0277
/// # use const_sudoku::{assert_type_solved, typelevel::*};
/// type R = ((U2, U8, U7), (U5, U6, U9), (U3, U1, U4));
/// assert_type_solved!((R, R, R, R, R, R, R, R, R)); // not solved: column 1 is missing digit 1
/// ```
#[macro_export]
macro_rules! assert_type_solved {
    ($board:ty $(,)?) => {
        $crate::__assert_type!($board, EveryDigit);
    };
}

/// Stops the build if a row, column or box of a board type holds a digit twice.
///
/// It is an item, like [`assert_type_solved!`].
///
/// ```
/// use const_sudoku::{assert_type_valid, type_board};
///
/// type SavedGame = type_board![
///     [2, _, _, 5, _, _, _, 1, 4],
///     [_, 6, 5, 7, _, _, _, _, _],
///     [9, 4, _, _, _, 1, 6, _, _],
///     [_, _, _, _, 8, _, 9, 2, _],
///     [_, _, 2, _, _, _, _, _, _],
///     [_, _, _, 4, _, _, 7, _, _],
///     [_, _, _, _, _, _, 2, 8, 1],
///     [_, _, _, _, _, 4, _, _, _],
///     [_, 7, 9, 2, _, _, _, 6, _],
/// ];
/// assert_type_valid!(SavedGame);
/// ```
///
/// # Compile errors
///
/// A wrong board is one error, such as `not valid: column 1 repeats digit 2`. It names the first
/// fault in the shape, or else the first failing region and its lowest repeated digit.
#[macro_export]
macro_rules! assert_type_valid {
    ($board:ty $(,)?) => {
        $crate::__assert_type!($board, NoRepeat);
    };
}

/// The call is in a closure, which is type-checked and never run. In a plain `const _`, Rust 1.88
/// calls a board unused that is only asserted, and `allow(dead_code)` would clash with a user's
/// `forbid`. The static takes no space.
#[doc(hidden)]
#[macro_export]
macro_rules! __assert_type {
    ($board:ty, $goal:ident) => {
        const _: () = {
            #[used]
            static __CONST_SUDOKU_ASSERTION: () = _ = || {
                $crate::typelevel::__private::Require::require(
                    $crate::typelevel::__private::claim::<
                        $board,
                        $crate::typelevel::__private::$goal,
                    >()
                    .sudoku_verdict(),
                )
            };
        };
    };
}

/// The claim that the board `B` meets a goal.
#[derive(Debug)]
pub struct Assertion<B, G>(PhantomData<(B, G)>);

/// A claim that the fast path turned down.
#[derive(Debug)]
pub struct Explanation<B, G>(PhantomData<(B, G)>);

/// A claim about a type that cannot be read as a board.
#[derive(Debug)]
pub struct Refusal;

/// Makes that claim. Behind a reference, its own method comes before that of any user's trait.
pub fn claim<B, G>() -> &'static Assertion<B, G> {
    &Assertion(PhantomData)
}

impl<B: Meets<G>, G> Assertion<B, G> {
    /// The first choice: the fast path holds.
    pub fn sudoku_verdict(&self) -> PhantomData<Pass> {
        PhantomData
    }
}

impl<B, G> Deref for Assertion<B, G> {
    type Target = Explanation<B, G>;

    fn deref(&self) -> &Self::Target {
        &Explanation(PhantomData)
    }
}

impl<B: ReadBoard, G: Goal> Explanation<B, G> {
    /// The second choice: the definition finds the fault.
    pub fn sudoku_verdict(&self) -> PhantomData<CheckBoard<B, G>> {
        PhantomData
    }
}

impl<B, G> Deref for Explanation<B, G> {
    type Target = Refusal;

    fn deref(&self) -> &Self::Target {
        &Refusal
    }
}

impl Refusal {
    /// The last resort.
    pub fn sudoku_verdict(&self) -> PhantomData<Fail<Unreadable>> {
        PhantomData
    }
}

/// Compiles if the verdict is `Pass`, and otherwise raises its fault.
///
/// A function with the bound `IsPass` would do the same, but rustc would quote that function and
/// both impls of `IsPass` in the error. It quotes neither a trait's method nor a blanket impl.
pub trait Require {
    /// `Value`. To name it is the check, for an alias, which can have no bound.
    type Then<Value>;

    /// Does nothing. The call is the check.
    fn require(_verdict: PhantomData<Self>) {}
}

/// `require(verdict) = is_pass(verdict)`
impl<T: IsPass> Require for T {
    type Then<Value> = Value;
}

/// A verdict with no fault.
pub trait IsPass {}

/// `is_pass(Pass)`
impl IsPass for Pass {}

/// `is_pass(Fail(fault)) = raise(Fail(fault))`
impl<F: Raise<Self>> IsPass for Fail<F> {}
