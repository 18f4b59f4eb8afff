//! What a check returns: an `Option` of a fault, in types.
//!
//! A failed bound stops the trait solver, and nothing can catch it. So no check here is a bound.
//! Each computes a type, [`Pass`] or [`Fail`], which can become `True`, `False` or a message.

use core::marker::PhantomData;

use typenum::{Bit, False, True};

use super::fault::{Naming, While};

/// Nothing is wrong.
#[derive(Debug)]
pub struct Pass;

/// The fault `F` is the first thing wrong.
#[derive(Debug)]
pub struct Fail<F>(PhantomData<F>);

/// [`Pass`] or [`Fail`].
///
/// Each result has a bound of its own, so it can be fed to the next function with no `where`
/// clause. The whole engine is written that way.
pub trait Verdict {
    /// Whether nothing is wrong.
    type Passed: Bit;
    /// This verdict if it is a fault, and otherwise `Next`.
    type Or<Next: Verdict>: Verdict;
    /// This verdict, with the name of the `N`th region.
    type In<Name: Naming, const N: usize>: Verdict;
    /// This verdict, with what was being done.
    type During<Action>: Verdict;
    /// `Then` if nothing is wrong, and otherwise `Else`.
    type IfPass<Then, Else>;
}

/// `Pass or next = next`
impl Verdict for Pass {
    type Passed = True;
    type Or<Next: Verdict> = Next;
    type In<Name: Naming, const N: usize> = Pass;
    type During<Action> = Pass;
    type IfPass<Then, Else> = Then;
}

/// `Fail(fault) or next = Fail(fault)`
impl<F> Verdict for Fail<F> {
    type Passed = False;
    type Or<Next: Verdict> = Self;
    type In<Name: Naming, const N: usize> = Fail<Name::Nth<N, F>>;
    type During<Action> = Fail<While<Action, F>>;
    type IfPass<Then, Else> = Else;
}

pub(super) type Passed<F> = <F as Verdict>::Passed;
pub(super) type Or<A, B> = <A as Verdict>::Or<B>;
pub(super) type In<Name, const N: usize, V> = <V as Verdict>::In<Name, N>;
pub(super) type During<Action, V> = <V as Verdict>::During<Action>;
/// `Value`, or else the verdict `V` that stands in its way.
pub(super) type Then<V, Value> = <V as Verdict>::IfPass<Value, V>;

/// The first fault among some verdicts: `first![A, B, C] = Or<A, Or<B, C>>`.
macro_rules! first {
    ($last:ty $(,)?) => { $last };
    ($head:ty, $($tail:ty),+ $(,)?) => {
        $crate::typelevel::verdict::Or<$head, first![$($tail),+]>
    };
}
pub(super) use first;
