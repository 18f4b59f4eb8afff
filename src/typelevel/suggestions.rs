//! Implements a public bound so that rustc suggests it, by name, to generic code that lacks it.
//!
//! rustc follows the one impl that matches down to its last unmet requirement. That is how a wrong
//! board gets its message. But `impl<B> Valid for B` would match a type parameter too, and rustc
//! would tell the user to add some private requirement. With an impl for each shape that can be
//! read, a type parameter matches none, and the unmet requirement is the public bound itself.

use super::messages::{FirstPasses, Raise};

/// Takes an impl with no `for`, and repeats it for an illegal move and for tuples of up to twelve.
macro_rules! for_each_shape {
    ($($implementation:tt)+) => {
        for_shape!([F] $crate::typelevel::verdict::Fail<F>, $($implementation)+);
        for_tuples!([T1 T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 T12] $($implementation)+);
    };
}

/// Repeats it for the tuple of these parts, and for each shorter one.
macro_rules! for_tuples {
    ([] $($implementation:tt)+) => {};
    ([$first:ident $($rest:ident)*] $($implementation:tt)+) => {
        for_shape!([$first $($rest)*] ($first, $($rest),*), $($implementation)+);
        for_tuples!([$($rest)*] $($implementation)+);
    };
}

/// Puts in the `for`.
macro_rules! for_shape {
    (
        [$($part:ident)+] $shape:ty,
        $(#[$attribute:meta])* impl $(<$($parameter:ident),+>)? $bound:ident $(<$($argument:ty),+>)?
        where $($rest:tt)+
    ) => {
        #[doc(hidden)]
        $(#[$attribute])*
        impl<$($part,)+ $($($parameter),+)?> $bound $(<$($argument),+>)? for $shape where $($rest)+
    };
}

/// [`Raise`], for those impls. rustc would list them all in the error, as other types to try.
pub trait RaiseBriefly<V>: FirstPasses {}

/// `raise_briefly(verdict) = raise(verdict)`, asked first by way of `Sudoku`
impl<T, V> RaiseBriefly<V> for T
where
    <() as Sudoku>::Rules<T, V>: Sized,
    T: Raise<V>,
{
}

/// At a bound on an associated type's parameter, rustc forgets the way that it came.
pub trait Sudoku {
    /// Nothing. To name it is the check.
    type Rules<Board: Raise<Fault>, Fault>;
}

impl Sudoku for () {
    type Rules<Board: Raise<Fault>, Fault> = ();
}
