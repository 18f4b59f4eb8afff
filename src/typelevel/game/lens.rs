//! Reaches into a board, to read a cell or a region and to replace a cell.
//!
//! A board is three bands, a band three rows, a row three trios and a trio three cells. So four
//! steps to the left, middle or right lead to any cell: r4c6 is at `Mid<Left<Mid<Right<Here>>>>`.

use core::marker::PhantomData;

/// The path that has arrived.
#[derive(Debug)]
pub struct Here;

/// The path into the first of three parts, and on along `Rest`.
#[derive(Debug)]
pub struct Left<Rest>(PhantomData<Rest>);

/// The path into the second.
#[derive(Debug)]
pub struct Mid<Rest>(PhantomData<Rest>);

/// The path into the third.
#[derive(Debug)]
pub struct Right<Rest>(PhantomData<Rest>);

/// The path into all three at once.
#[derive(Debug)]
pub struct Each<Rest>(PhantomData<Rest>);

/// A getter and a setter in one, for what lies at the end of `Path`.
pub trait Lens<Path> {
    /// What is there.
    type Get;
    /// The whole, with `New` there instead.
    type Set<New>;
}

pub(super) type Get<Whole, Path> = <Whole as Lens<Path>>::Get;
pub(super) type Set<Whole, Path, New> = <Whole as Lens<Path>>::Set<New>;

/// `get(x) = x` and `set(x, new) = new`
impl<X> Lens<Here> for X {
    type Get = X;
    type Set<New> = New;
}

/// `get(a, b, c) = get(a)` and `set((a, b, c), new) = (set(a, new), b, c)`
impl<A: Lens<Rest>, B, C, Rest> Lens<Left<Rest>> for (A, B, C) {
    type Get = A::Get;
    type Set<New> = (A::Set<New>, B, C);
}

/// `get(a, b, c) = get(b)` and `set((a, b, c), new) = (a, set(b, new), c)`
impl<A, B: Lens<Rest>, C, Rest> Lens<Mid<Rest>> for (A, B, C) {
    type Get = B::Get;
    type Set<New> = (A, B::Set<New>, C);
}

/// `get(a, b, c) = get(c)` and `set((a, b, c), new) = (a, b, set(c, new))`
impl<A, B, C: Lens<Rest>, Rest> Lens<Right<Rest>> for (A, B, C) {
    type Get = C::Get;
    type Set<New> = (A, B, C::Set<New>);
}

/// `get(a, b, c) = (get(a), get(b), get(c))`, and likewise for `set`
impl<A: Lens<Rest>, B: Lens<Rest>, C: Lens<Rest>, Rest> Lens<Each<Rest>> for (A, B, C) {
    type Get = (A::Get, B::Get, C::Get);
    type Set<New> = (A::Set<New>, B::Set<New>, C::Set<New>);
}
