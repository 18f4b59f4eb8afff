//! From a puzzle to a search, and from where the search ended to a board or an error.

use typenum::{U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::marks::{ToDigits, ToMarks};
use super::search::{Deduce, Done, Guess};
use super::steps::RunToLimit;
use crate::typelevel::assert::Require;
use crate::typelevel::definition::{Bands, CheckBoard};
use crate::typelevel::fault::{NoSolution, OutOfSteps};
use crate::typelevel::regions::{Grid, Joined};
use crate::typelevel::shape::ReadBoard;
use crate::typelevel::tally::NoRepeat;
use crate::typelevel::verdict::{Fail, Pass, Then};

/// A solved board that keeps the givens of `B`, found by the trait solver.
///
/// It does not prove that the solution is unique: of several, it is one. For that proof use
/// [`assert_unique`](crate::assert_unique) on `B::CELLS`, which is also far quicker.
///
/// ```
/// use const_sudoku::typelevel::{Solution, TypeBoard};
/// use const_sudoku::{assert_type_solved, assert_unique, type_board};
///
/// type Puzzle = type_board![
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
/// assert_type_solved!(Solution<Puzzle>);
/// assert_eq!(Solution::<Puzzle>::CELLS[0], [2, 8, 7, 5, 6, 9, 3, 1, 4]);
/// const _: () = assert_unique(&Puzzle::CELLS);
/// ```
///
/// rustc solves the puzzle again in each item that mentions the solution. `B` must be a known
/// board, and cannot be the type parameter of a function.
///
/// # Compile errors
///
/// Each of these is one error, where the solution is used:
///
/// - The givens clash: `not valid: row 1 repeats digit 2`.
/// - No board keeps them: `no solution: ..`.
/// - The search takes more than 256 steps, each a sweep for singles or a guess: `gave up: ..`.
///   Puzzles for people take about 20, and those made to be hard for solvers can take more.
pub type Solution<B> = Unwrap<RunToLimit<<B as Start>::Search>>;

/// The board at the end of the search `S`. As with `Result::unwrap`, a failure is an error.
type Unwrap<S> = <<S as End>::Verdict as Require>::Then<Joined<<S as End>::Bands>>;

/// Whatever the user wrote as a puzzle.
#[diagnostic::on_unimplemented(
    message = "`Solution` needs a known board, and `{Self}` is not one",
    note = "in generic code, pass `B::CELLS` to `const_sudoku::solve`"
)]
pub trait Start {
    /// The first state of its search.
    type Search;
}

for_each_shape! {
    /// `start(b) = Deduce(marks(b)), or else NoSolution`, if `b` is valid
    impl Start where Self: ReadBoard<WellFormedRows: Grid<Bands: ToMarks>> {
        type Search = Then<
            CheckBoard<Self, NoRepeat>,
            Deduce<<Bands<Self> as ToMarks>::Marks, Fail<NoSolution>>,
        >;
    }
}

/// The last state of a search.
pub trait End {
    /// Why it has no solution to show.
    type Verdict;
    /// The solution, or else a stand-in.
    type Bands;
}

/// `end(Done(b)) = digits(b)`
impl<B: ToDigits> End for Done<B> {
    type Verdict = Pass;
    type Bands = B::Digits;
}

/// `end(Fail(fault)) = Fail(fault)`
impl<F> End for Fail<F> {
    type Verdict = Self;
    type Bands = StandIn;
}

/// `end(Deduce(b)) = Fail(OutOfSteps)`
impl<B, Else> End for Deduce<B, Else> {
    type Verdict = Fail<OutOfSteps>;
    type Bands = StandIn;
}

/// `end(Guess(b)) = Fail(OutOfSteps)`
impl<B, Else> End for Guess<B, Else> {
    type Verdict = Fail<OutOfSteps>;
    type Bands = StandIn;
}

/// What rustc goes on with after the error. It is solved, so that no second error follows.
type StandIn = (
    Shifted<(U1, U2, U3), (U4, U5, U6), (U7, U8, U9)>,
    Shifted<(U2, U3, U1), (U5, U6, U4), (U8, U9, U7)>,
    Shifted<(U3, U1, U2), (U6, U4, U5), (U9, U7, U8)>,
);
type Shifted<A, B, C> = ((A, B, C), (B, C, A), (C, A, B));
