//! Moves as method calls, on a value whose type is the board.

use core::fmt::{self, Debug, Formatter};
use core::marker::PhantomData;

use super::bounds::{CanFinish, CanPlace, Place};
use crate::board::Board;
use crate::proof::solved::Solved;
use crate::typelevel::bounds::{TypeBoard, Valid};
use crate::typelevel::verdict::Fail;

/// A game that has reached the board `B`. It starts with [`play`], so `B` is always valid.
///
/// The board is all in the type: a game takes no space, and a move no time. It is `Copy`, so one
/// position can be played on in several ways.
///
/// ```
/// use const_sudoku::typelevel::game::*;
///
/// type Empty = const_sudoku::lift!([[0; 9]; 9]);
/// const OPENING: Game<Place<Empty, R5, C5, U7>> = play::<Empty>().place::<R5, C5, U7>();
/// assert_eq!(size_of_val(&OPENING), 0);
/// ```
#[must_use]
pub struct Game<B>(PhantomData<B>);

// A derive would ask the same of `B`, and generic code would need that bound after every move.
impl<B> Copy for Game<B> {}

impl<B> Clone for Game<B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<B> Debug for Game<B> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Game").finish_non_exhaustive()
    }
}

/// Starts a game on the board `B`.
///
/// ```
/// use const_sudoku::typelevel::game::*;
///
/// type Empty = const_sudoku::lift!([[0; 9]; 9]);
/// assert_eq!(play::<Empty>().board(), [[0; 9]; 9]);
/// ```
///
/// # Compile errors
///
/// Clashing givens are an error, such as `not valid: column 1 repeats digit 2`.
pub const fn play<B: Valid>() -> Game<B> {
    Game(PhantomData)
}

impl<B: TypeBoard> Game<B> {
    /// Writes the digit `D` in row `R` and column `C`, which gives a `Game<Place<B, R, C, D>>`.
    ///
    /// ```
    /// # use const_sudoku::typelevel::game::*;
    /// # type Empty = const_sudoku::lift!([[0; 9]; 9]);
    /// let game = play::<Empty>().place::<R4, C1, U5>().place::<R4, C6, U2>();
    /// assert_eq!(game.board()[3], [5, 0, 0, 0, 0, 2, 0, 0, 0]);
    /// ```
    ///
    /// # Compile errors
    ///
    /// An illegal move is one error, however many moves follow it. The cell must be blank, and
    /// its row, its column and its box must lack the digit. The error names the first that fails.
    ///
    /// ```compile_fail,E0277
    /// # use const_sudoku::typelevel::game::*;
    /// # type Empty = const_sudoku::lift!([[0; 9]; 9]);
    /// let game = play::<Empty>().place::<R4, C1, U5>();
    /// game.place::<R4, C6, U5>(); // illegal move: row 4 already has digit 5
    /// ```
    pub const fn place<R, C, D>(self) -> Game<Placed<B, R, C, D>>
    where
        B: CanPlace<R, C, D>,
    {
        Game(PhantomData)
    }

    /// Ends a game that is won, and hands its board to the const engine. The
    /// [module's example](super) does so.
    ///
    /// # Compile errors
    ///
    /// A board with a blank is one error.
    ///
    /// ```compile_fail,E0277
    /// # use const_sudoku::typelevel::game::*;
    /// # type Empty = const_sudoku::lift!([[0; 9]; 9]);
    /// play::<Empty>().finish(); // cannot finish: row 1 has no 1 yet
    /// ```
    #[must_use]
    pub const fn finish(self) -> Solved
    where
        B: CanFinish,
    {
        const { Solved::new(B::CELLS) }
    }

    /// The board so far, as an array.
    ///
    /// ```
    /// use const_sudoku::typelevel::{TypeBoard, game::Game};
    ///
    /// fn show<B: TypeBoard>(game: Game<B>) {
    ///     println!("{}", const_sudoku::as_grid(&game.board()));
    /// }
    /// ```
    #[must_use]
    pub const fn board(&self) -> Board {
        B::CELLS
    }
}

/// [`Place`], but asked of the row. rustc tries a method's result before it reads the turbofish, and
/// would call `place` missing where only a bound is. While the row is unknown, it has to wait.
type Placed<B, R, C, D> = <R as PlaceOn<B, C, D>>::Board;

/// The row of a legal move.
pub trait PlaceOn<B, C, D> {
    /// The board after the move.
    type Board;
}

/// `placed(b) = place(b)`
impl<B: CanPlace<R, C, D>, R, C, D> PlaceOn<B, C, D> for R {
    type Board = Place<B, R, C, D>;
}

/// A game after an illegal move, which rustc has reported. It accepts every later call, so that
/// one mistake is one error. No program that compiles has such a game.
#[doc(hidden)]
impl<F> Game<Fail<F>> {
    pub const fn place<R, C, D>(self) -> Self {
        self
    }

    pub const fn finish(self) -> Solved {
        unreachable!()
    }

    pub const fn board(&self) -> Board {
        unreachable!()
    }
}
