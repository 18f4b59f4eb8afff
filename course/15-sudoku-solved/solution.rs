//! Lesson 15: 27 regions and `SudokuSolved`.

use std::ops::BitAnd;

use static_assertions::assert_type_eq_all;
use typenum::{And, False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

/// Row `J` of band `I`.
pub type RowAt<B, I, J> = At<At<Bands<B>, I>, J>;

// A row takes one part of a band, with `At`. A box cuts across all three
// parts, with `Pick`.
/// The box where band `I` crosses stack `J`.
pub type BoxAt<B, I, J> = Pick<At<Bands<B>, I>, J>;

// The stack stays and the band moves, so `I` is now the *second* index of
// `BoxAt`. The result has the shape of a row, and `HasAllDigits` cannot
// tell the difference.
/// Column `J` of stack `I`.
pub type ColumnAt<B, I, J> = (
    Pick<BoxAt<B, U0, I>, J>,
    Pick<BoxAt<B, U1, I>, J>,
    Pick<BoxAt<B, U2, I>, J>,
);

// Unlike `&&`, `And` does not stop early. All 27 regions are worked out,
// whatever the first says.
/// `True` if every row, column and box holds every digit.
pub type SudokuSolved<B> =
    All<RowsValid<B>, ColumnsValid<B>, BoxesValid<B>>;

pub type Key = (
    ((U2, U8, U7), (U5, U6, U9), (U3, U1, U4)),
    ((U1, U6, U5), (U7, U4, U3), (U8, U9, U2)),
    ((U9, U4, U3), (U8, U2, U1), (U6, U5, U7)),
    ((U3, U5, U4), (U1, U8, U7), (U9, U2, U6)),
    ((U7, U9, U2), (U3, U5, U6), (U1, U4, U8)),
    ((U6, U1, U8), (U4, U9, U2), (U7, U3, U5)),
    ((U4, U3, U6), (U9, U7, U5), (U2, U8, U1)),
    ((U8, U2, U1), (U6, U3, U4), (U5, U7, U9)),
    ((U5, U7, U9), (U2, U1, U8), (U4, U6, U3)),
);

assert_type_eq_all!(
    BoxAt<Key, U0, U1>,
    ((U5, U6, U9), (U7, U4, U3), (U8, U2, U1))
);
assert_type_eq_all!(
    ColumnAt<Key, U1, U2>,
    ((U9, U3, U1), (U7, U6, U2), (U5, U4, U8))
);
assert_type_eq_all!(SudokuSolved<Key>, True);

// ---- Given. Nothing below needs to change. ----

/// `True` if `HasAllDigits` is, for all nine regions of one kind.
macro_rules! every {
    ($region:ident<$b:ty>) => {
        All<
            every!($region<$b, U0>),
            every!($region<$b, U1>),
            every!($region<$b, U2>),
        >
    };
    ($region:ident<$b:ty, $i:ty>) => {
        All<
            HasAllDigits<$region<$b, $i, U0>>,
            HasAllDigits<$region<$b, $i, U1>>,
            HasAllDigits<$region<$b, $i, U2>>,
        >
    };
}

pub type RowsValid<B> = every!(RowAt<B>);
pub type ColumnsValid<B> = every!(ColumnAt<B>);
pub type BoxesValid<B> = every!(BoxAt<B>);

/// `True` if the region holds every digit.
pub type HasAllDigits<Region> = IsFull<With<Empty, Region>>;

impl<Set, A, B, C> AddTo<Set> for (A, B, C)
where
    A: AddTo<Set>,
    B: AddTo<With<Set, A>>,
    C: AddTo<With<With<Set, A>, B>>,
{
    type Output = With<With<With<Set, A>, B>, C>;
}

/// `True` if all three are.
pub type All<A, B, C> = And<And<A, B>, C>;

/// `True` if the set holds every digit.
pub type IsFull<Set> = <Set as AllTrue>::Output;

pub trait AllTrue {
    type Output;
}
impl AllTrue for True {
    type Output = True;
}
impl AllTrue for False {
    type Output = False;
}
impl<A: AllTrue, B: AllTrue, C: AllTrue> AllTrue for (A, B, C)
where
    A::Output: BitAnd<B::Output>,
    And<A::Output, B::Output>: BitAnd<C::Output>,
{
    type Output = All<A::Output, B::Output, C::Output>;
}

pub type Empty =
    ((False, False, False), (False, False, False), (False, False, False));

pub trait AddTo<Set> {
    type Output;
}

/// `Set`, with `Cells` added.
pub type With<Set, Cells> = <Cells as AddTo<Set>>::Output;

impl<Set> AddTo<Set> for U0 {
    type Output = Set;
}
impl<A, B, C, Mid, High> AddTo<((A, B, C), Mid, High)> for U1 {
    type Output = ((True, B, C), Mid, High);
}
impl<A, B, C, Mid, High> AddTo<((A, B, C), Mid, High)> for U2 {
    type Output = ((A, True, C), Mid, High);
}
impl<A, B, C, Mid, High> AddTo<((A, B, C), Mid, High)> for U3 {
    type Output = ((A, B, True), Mid, High);
}
impl<Low, A, B, C, High> AddTo<(Low, (A, B, C), High)> for U4 {
    type Output = (Low, (True, B, C), High);
}
impl<Low, A, B, C, High> AddTo<(Low, (A, B, C), High)> for U5 {
    type Output = (Low, (A, True, C), High);
}
impl<Low, A, B, C, High> AddTo<(Low, (A, B, C), High)> for U6 {
    type Output = (Low, (A, B, True), High);
}
impl<Low, Mid, A, B, C> AddTo<(Low, Mid, (A, B, C))> for U7 {
    type Output = (Low, Mid, (True, B, C));
}
impl<Low, Mid, A, B, C> AddTo<(Low, Mid, (A, B, C))> for U8 {
    type Output = (Low, Mid, (A, True, C));
}
impl<Low, Mid, A, B, C> AddTo<(Low, Mid, (A, B, C))> for U9 {
    type Output = (Low, Mid, (A, B, True));
}

/// Lesson 12's `Pick`, as a trait. The alias pasted `Three` in three
/// times, and this works it out once, which matters when it holds a whole
/// board.
pub type Pick<Three, Index> = <Three as NthOfEach<Index>>::Output;

pub trait NthOfEach<Index> {
    type Output;
}

impl<Index, A: Nth<Index>, B: Nth<Index>, C: Nth<Index>> NthOfEach<Index>
    for (A, B, C)
{
    type Output = (At<A, Index>, At<B, Index>, At<C, Index>);
}

pub trait ToBands {
    type Output;
}

/// The nine rows of a board, as three bands of three.
pub type Bands<Board> = <Board as ToBands>::Output;

impl<A, B, C, D, E, F, G, H, I> ToBands for (A, B, C, D, E, F, G, H, I) {
    type Output = ((A, B, C), (D, E, F), (G, H, I));
}

pub trait Nth<Index> {
    type Output;
}

/// Part `Index` of a tuple of three.
pub type At<Three, Index> = <Three as Nth<Index>>::Output;

impl<A, B, C> Nth<U0> for (A, B, C) {
    type Output = A;
}

impl<A, B, C> Nth<U1> for (A, B, C) {
    type Output = B;
}

impl<A, B, C> Nth<U2> for (A, B, C) {
    type Output = C;
}
