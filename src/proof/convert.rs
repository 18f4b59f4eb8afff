//! The standard traits of the proof types. Each conversion into one runs its check.

use core::error::Error;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::puzzle::Puzzle;
use super::solved::Solved;
use super::variant::{Variant, rules};
use crate::board::Board;
use crate::check::report::Report;
use crate::classic::as_line;
use crate::read::entries::parse;
use crate::read::error::ParseError;

/// Why a text did not become a [`Solved`] or a [`Puzzle`].
///
/// ```
/// use const_sudoku::{FromStrError, Solved};
///
/// assert!(matches!("1234".parse::<Solved<4>>(), Err(FromStrError::Parse(_))));
/// assert!(matches!("1234123412341234".parse::<Solved<4>>(), Err(FromStrError::Check(_))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FromStrError<const N: usize = 9> {
    /// The text is not one board.
    Parse(ParseError),
    /// The board fails the check.
    Check(Report<N>),
}

impl<const N: usize> fmt::Display for FromStrError<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse(error) => error.fmt(formatter),
            Self::Check(report) => report.fmt(formatter),
        }
    }
}

impl<const N: usize> Error for FromStrError<N> {}

/// Implements the traits for a proof that was made from `$board`. `derive` would ask them of the
/// variant too, which is only a name.
macro_rules! standard_traits {
    ($proof:ident { $board:ident $(, $other:ident)? }) => {
        impl<const N: usize, V> Copy for $proof<N, V> {}

        impl<const N: usize, V> Clone for $proof<N, V> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<const N: usize, V> Eq for $proof<N, V> {}

        impl<const N: usize, V> PartialEq for $proof<N, V> {
            fn eq(&self, other: &Self) -> bool {
                self.$board() == other.$board() $(&& self.$other() == other.$other())?
            }
        }

        impl<const N: usize, V> Hash for $proof<N, V> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                (self.$board(), $(self.$other())?).hash(state);
            }
        }

        impl<const N: usize, V> fmt::Debug for $proof<N, V> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter
                    .debug_struct(stringify!($proof))
                    .field(stringify!($board), self.$board())
                    $(.field(stringify!($other), self.$other()))?
                    .finish()
            }
        }

        #[doc = concat!("Lends the [`", stringify!($board), "`](Self::", stringify!($board), ").")]
        impl<const N: usize, V> AsRef<Board<N>> for $proof<N, V> {
            fn as_ref(&self) -> &Board<N> {
                self.$board()
            }
        }

        /// The same as [`try_prove`](Self::try_prove).
        impl<const N: usize, V: Variant<N>> TryFrom<Board<N>> for $proof<N, V> {
            type Error = Report<N>;

            fn try_from(board: Board<N>) -> Result<Self, Report<N>> {
                Self::try_prove(board)
            }
        }

        /// Reads a board as [`parse`](fn@parse) does, and proves it.
        impl<const N: usize, V: Variant<N>> FromStr for $proof<N, V> {
            type Err = FromStrError<N>;

            fn from_str(text: &str) -> Result<Self, FromStrError<N>> {
                let board = parse(text).map_err(FromStrError::Parse)?;
                Self::try_prove(board).map_err(FromStrError::Check)
            }
        }

        #[doc = concat!("Prints the ", stringify!($board), " on one line, or with `{:#}` as a grid.")]
        impl<const N: usize, V: Variant<N>> fmt::Display for $proof<N, V> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                if formatter.alternate() {
                    rules::<N, V>().as_grid(self.$board()).fmt(formatter)
                } else {
                    as_line(self.$board()).fmt(formatter)
                }
            }
        }
    };
}

standard_traits!(Solved { board });
standard_traits!(Puzzle { givens, solution });

/// The same as [`Puzzle::solved`].
impl<const N: usize, V> From<Puzzle<N, V>> for Solved<N, V> {
    fn from(puzzle: Puzzle<N, V>) -> Self {
        puzzle.solved()
    }
}
