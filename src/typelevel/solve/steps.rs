//! A loop with a limit.
//!
//! A search that called itself at each step would pass rustc's `recursion_limit` of 128. This loop
//! does half of the steps and then the other half, so 256 steps are only eight calls deep. Nor does
//! it need a way out: a search that has ended steps to itself, and rustc remembers the result.

use core::marker::PhantomData;

use crate::typelevel::verdict::Fail;

/// The state of a search.
pub trait Search {
    /// The state one step later.
    type Next: Search;
}

/// `next(Fail(fault)) = Fail(fault)`
impl<F> Search for Fail<F> {
    type Next = Self;
}

/// A number of steps.
pub trait Steps {
    /// The search `S`, that many steps later.
    type Run<S: Search>: Search;
}

/// One step.
#[derive(Debug)]
pub struct One;

/// Twice `N` steps.
#[derive(Debug)]
pub struct Twice<N>(PhantomData<N>);

/// `run(1, s) = next(s)`
impl Steps for One {
    type Run<S: Search> = S::Next;
}

/// `run(2n, s) = run(n, run(n, s))`
impl<N: Steps> Steps for Twice<N> {
    type Run<S: Search> = N::Run<N::Run<S>>;
}

type SixteenTimes<N> = Twice<Twice<Twice<Twice<N>>>>;

/// The search `S` after 256 steps.
pub(super) type RunToLimit<S> = <SixteenTimes<SixteenTimes<One>> as Steps>::Run<S>;
