//! Rules as a type, so that a proof can say which rules it holds under.

use crate::rules::Rules;

/// A type that stands for a set of [`Rules`]. A proof type carries one, so that a proof under some
/// rules cannot stand in for a proof under others.
///
/// ```
/// use const_sudoku::{Rules, Solved, Variant};
///
/// struct SudokuX;
///
/// impl Variant<4> for SudokuX {
///     const RULES: Rules<4> = Rules::classic().with_diagonals();
/// }
///
/// const GRID: Solved<4, SudokuX> =
///     Solved::prove([[1, 2, 3, 4], [3, 4, 1, 2], [4, 3, 2, 1], [2, 1, 4, 3]]);
/// ```
pub trait Variant<const N: usize = 9> {
    /// The rules that this type stands for.
    const RULES: Rules<N>;
}

/// The [`Variant`] of [`Rules::classic`], and the default of the proof types.
///
/// ```
/// use const_sudoku::{Classic, Rules, Variant};
///
/// assert_eq!(<Classic as Variant<6>>::RULES, Rules::boxes(2, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classic;

impl<const N: usize> Variant<N> for Classic {
    const RULES: Rules<N> = Rules::classic();
}

/// The rules of `V`, built once for each size. Bad rules are a compile error, even if the call
/// would only happen at run time.
pub(crate) const fn rules<const N: usize, V: Variant<N>>() -> &'static Rules<N> {
    &V::RULES
}
