//! Lesson 16: errors that a person can read.

use std::ops::BitAnd;

use typenum::{And, False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

// TODO 1: Give this trait the message "not solved: row 8 lacks a digit", with `N` for the 8.
pub trait FullRow<const N: usize> {}

impl<const N: usize> FullRow<N> for True {}

pub const fn require_row<Verdict: FullRow<N>, const N: usize>() {}

// TODO 2: This accepts any verdict. Make it fail with "not solved: column 8 lacks a digit".
pub const fn require_column<Verdict, const N: usize>() {}

// TODO 3: Likewise, with "not solved: box 5 lacks a digit".
pub const fn require_box<Verdict, const N: usize>() {}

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

crate::assert_type_solved!(Key);

// ---- Given. Nothing below needs to change. ----

#[macro_export]
macro_rules! assert_type_solved {
    ($board:ty) => {
        $crate::assert_type_solved!($board;
            1 U0 U0, 2 U0 U1, 3 U0 U2, 4 U1 U0, 5 U1 U1, 6 U1 U2, 7 U2 U0, 8 U2 U1, 9 U2 U2);
    };
    ($board:ty; $($n:literal $i:ident $j:ident),+) => {
        const _: () = {
            use $crate::{BoxAt, ColumnAt, HasAllDigits, RowAt};
            use typenum::{U0, U1, U2};
            $($crate::require_row::<HasAllDigits<RowAt<$board, $i, $j>>, $n>();)+
            $($crate::require_column::<HasAllDigits<ColumnAt<$board, $i, $j>>, $n>();)+
            $($crate::require_box::<HasAllDigits<BoxAt<$board, $i, $j>>, $n>();)+
        };
    };
}

pub type RowAt<B, I, J> = At<At<Bands<B>, I>, J>;
pub type BoxAt<B, I, J> = Pick<At<Bands<B>, I>, J>;
pub type ColumnAt<B, I, J> =
    (Pick<BoxAt<B, U0, I>, J>, Pick<BoxAt<B, U1, I>, J>, Pick<BoxAt<B, U2, I>, J>);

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

pub type Empty = ((False, False, False), (False, False, False), (False, False, False));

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

/// Lesson 12's `Pick`, as a trait. The alias pasted `Three` in three times, and this works it out
/// once, which matters when it holds a whole board.
pub type Pick<Three, Index> = <Three as NthOfEach<Index>>::Output;

pub trait NthOfEach<Index> {
    type Output;
}

impl<Index, A: Nth<Index>, B: Nth<Index>, C: Nth<Index>> NthOfEach<Index> for (A, B, C) {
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
