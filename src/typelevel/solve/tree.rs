//! The solver's one data structure: threes within threes, with a count at each leaf.
//!
//! A cell is a tally of its pencil marks, laid out three by three. A region is three by three
//! cells, and a board three by three regions. Arithmetic goes leaf by leaf, as on arrays, and a
//! lone leaf stands for a tree full of that leaf, so [`Never`] is also a cell with no marks.

use core::marker::PhantomData;

use super::steps::Search;
use crate::typelevel::tally::{Many, Never, Once};

/// A count, or three trees.
pub trait Tree {
    /// The first of three trees.
    type Left: Tree;
    /// The second.
    type Mid: Tree;
    /// The third.
    type Right: Tree;
    /// The tree with its first two levels swapped.
    type Transposed: Tree;

    /// The sum of all the leaves.
    type Total: Tree;
    /// The first leaf that is not [`Never`], in its place, with `Never` in all the others.
    type First: Tree;
    /// The sum with `Other`, leaf by leaf.
    type Plus<Other: Tree>: Tree;
    /// For each leaf, what one of three other trees has in that place.
    type Match<IfNever: Tree, IfOnce: Tree, IfMany: Tree>: Tree;
    /// `Else` if every leaf is [`Never`], and otherwise `Then`.
    type IfAny<Then: Search, Else: Search>: Search;

    /// `F::Of<Self>`. Written that way, rustc would unfold all of `F` for an unknown tree while it
    /// checks this library. A call through the argument has to wait until the argument is known.
    type Apply<F: Function>: Tree;
    /// `F` of each of the three trees.
    type Map<F: Function>: Tree;
}

pub(super) type Total<T> = <T as Tree>::Total;
pub(super) type First<T> = <T as Tree>::First;
pub(super) type Plus<T, Other> = <T as Tree>::Plus<Other>;
pub(super) type Match<T, IfNever, IfOnce, IfMany> = <T as Tree>::Match<IfNever, IfOnce, IfMany>;
pub(super) type IfAny<T, Then, Else> = <T as Tree>::IfAny<Then, Else>;
pub(super) type Apply<T, F> = <T as Tree>::Apply<F>;

/// The tree `T` wherever `Mask` is [`Never`], and nothing elsewhere.
pub(super) type Unless<Mask, T> = Match<Mask, T, Never, Never>;
/// The tree `T` wherever `Mask` is [`Once`], and nothing elsewhere.
pub(super) type IfOnce<Mask, T> = Match<Mask, Never, T, Never>;

/// `total(a, b, c) = total(a) + total(b) + total(c)`, `(a, b, c) + (x, y, z) = (a + x, b + y, c + z)`,
/// and so on
impl<A: Tree, B: Tree, C: Tree> Tree for (A, B, C) {
    type Left = A;
    type Mid = B;
    type Right = C;
    type Transposed =
        ((A::Left, B::Left, C::Left), (A::Mid, B::Mid, C::Mid), (A::Right, B::Right, C::Right));

    type Total = Plus<Plus<A::Total, B::Total>, C::Total>;
    type First = (A::First, Unless<A::Total, B::First>, Unless<Plus<A::Total, B::Total>, C::First>);
    type Plus<Other: Tree> = (A::Plus<Other::Left>, B::Plus<Other::Mid>, C::Plus<Other::Right>);
    type Match<X: Tree, Y: Tree, Z: Tree> = (
        A::Match<X::Left, Y::Left, Z::Left>,
        B::Match<X::Mid, Y::Mid, Z::Mid>,
        C::Match<X::Right, Y::Right, Z::Right>,
    );
    type IfAny<Then: Search, Else: Search> = IfAny<Self::Total, Then, Else>;

    type Apply<F: Function> = F::Of<Self>;
    type Map<F: Function> = (F::Of<A>, F::Of<B>, F::Of<C>);
}

macro_rules! leaves {
    ($($(#[$equation:meta])+ $leaf:ty: plus $plus:ty, match $match:ty, if any $any:ty;)+) => {$(
        $(#[$equation])+
        impl Tree for $leaf {
            type Left = Self;
            type Mid = Self;
            type Right = Self;
            type Transposed = Self;

            type Total = Self;
            type First = Self;
            type Plus<Other: Tree> = $plus;
            type Match<X: Tree, Y: Tree, Z: Tree> = $match;
            type IfAny<Then: Search, Else: Search> = $any;

            type Apply<F: Function> = F::Of<Self>;
            type Map<F: Function> = (F::Of<Self>, F::Of<Self>, F::Of<Self>);
        }
    )+};
}

leaves! {
    /// `Never + other = other` and `match(Never, x, y, z) = x`
    Never: plus Other, match X, if any Else;
    /// `Once + other = other + 1` and `match(Once, x, y, z) = y`
    Once: plus Other::Match<Once, Many, Many>, match Y, if any Then;
    /// `Many + other = Many` and `match(Many, x, y, z) = z`
    Many: plus Many, match Z, if any Then;
}

/// A function from trees to trees. It is a type, so it can be the argument of another.
pub trait Function {
    /// Its result for the tree `T`.
    type Of<T: Tree>: Tree;
}

/// `(f, g)(tree) = g(f(tree))`
impl<F: Function, G: Function> Function for (F, G) {
    type Of<T: Tree> = G::Of<F::Of<T>>;
}

/// Applies `F` one level down.
#[derive(Debug)]
pub struct Each<F>(PhantomData<F>);

/// `each(f)(a, b, c) = (f(a), f(b), f(c))`
impl<F: Function> Function for Each<F> {
    type Of<T: Tree> = T::Map<F>;
}

/// Applies `F` to each region of a board, or to each cell of a region.
pub(super) type Nine<F> = Each<Each<F>>;
/// Applies `F` to each cell of a board.
pub(super) type EachCell<F> = Nine<Nine<F>>;

/// Declares [`Function`]s. `Name<Captured>(Argument) = Result;` is a closure that holds a tree.
macro_rules! functions {
    ($($(#[$doc:meta])+ $name:ident $(<$captured:ident>)? ($argument:ident) = $result:ty;)+) => {$(
        $(#[$doc])+
        #[derive(Debug)]
        pub struct $name $(<$captured>(core::marker::PhantomData<$captured>))?;

        impl $(<$captured: Tree>)? Function for $name $(<$captured>)? {
            type Of<$argument: Tree> = $result;
        }
    )+};
}
pub(super) use functions;
