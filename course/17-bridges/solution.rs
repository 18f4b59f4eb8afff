//! Lesson 17: bridges between consts and types.

use std::ops::BitAnd;

use static_assertions::{assert_type_eq_all, const_assert};
use typenum::{
    And, False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, Unsigned,
};

pub type Board = [[u8; 9]; 9];

pub trait Trio {
    const VALUES: [u8; 3];
}

// Going down is easy: one impl serves every trio, since a constant may
// depend on type parameters.
impl<A: Unsigned, B: Unsigned, C: Unsigned> Trio for (A, B, C) {
    const VALUES: [u8; 3] = [A::U8, B::U8, C::U8];
}

// Going up takes an impl for each value, and the value must be known:
// stable Rust does not let `Lift<{ N + 1 }>` depend on a generic `N`.
// That is why `lift!` is a macro.
/// The typenum number for a value from 0 to 9.
pub type Lift<const VALUE: u8> = <Value<VALUE> as ToType>::Output;

pub const BOARD: Board = [
    [2, 8, 7, 5, 6, 9, 3, 1, 4],
    [1, 6, 5, 7, 4, 3, 8, 9, 2],
    [9, 4, 3, 8, 2, 1, 6, 5, 7],
    [3, 5, 4, 1, 8, 7, 9, 2, 6],
    [7, 9, 2, 3, 5, 6, 1, 4, 8],
    [6, 1, 8, 4, 9, 2, 7, 3, 5],
    [4, 3, 6, 9, 7, 5, 2, 8, 1],
    [8, 2, 1, 6, 3, 4, 5, 7, 9],
    [5, 7, 9, 2, 1, 8, 4, 6, 3],
];

const_assert!(<(U2, U8, U7) as Trio>::VALUES[1] == 8);
assert_type_eq_all!(Lift<8>, U8);

// Const evaluation reads the 81 cells, and the trait solver reaches the
// verdict.
const _: SudokuSolved<lift!(BOARD)> = True {};

// ---- Given. Nothing below needs to change. ----

pub struct Value<const VALUE: u8>;

pub trait ToType {
    type Output;
}

macro_rules! to_type {
    ($($value:literal $number:ty),+) => {
        $(impl ToType for Value<$value> { type Output = $number; })+
    };
}
to_type!(0 U0, 1 U1, 2 U2, 3 U3, 4 U4, 5 U5, 6 U6, 7 U7, 8 U8, 9 U9);

/// The type of a const board.
#[macro_export]
macro_rules! lift {
    ($board:expr) => { $crate::lift!($board; rows 0 1 2 3 4 5 6 7 8) };
    ($board:expr; rows $($row:literal)+) => {
        ($((
            $crate::lift!($board[$row]; cells 0 1 2),
            $crate::lift!($board[$row]; cells 3 4 5),
            $crate::lift!($board[$row]; cells 6 7 8),
        ),)+)
    };
    ($row:expr; cells $($column:literal)+) => {
        ($($crate::Lift<{ $row[$column] }>,)+)
    };
}

pub trait Row {
    const VALUES: [u8; 9];
}

impl<A: Trio, B: Trio, C: Trio> Row for (A, B, C) {
    const VALUES: [u8; 9] = {
        let ([a, b, c], [d, e, f], [g, h, i]) =
            (A::VALUES, B::VALUES, C::VALUES);
        [a, b, c, d, e, f, g, h, i]
    };
}

pub trait TypeBoard {
    const CELLS: Board;
}

#[rustfmt::skip]
impl<A, B, C, D, E, F, G, H, I> TypeBoard for (A, B, C, D, E, F, G, H, I)
where
    A: Row, B: Row, C: Row,
    D: Row, E: Row, F: Row,
    G: Row, H: Row, I: Row,
{
    const CELLS: Board = [
        A::VALUES, B::VALUES, C::VALUES,
        D::VALUES, E::VALUES, F::VALUES,
        G::VALUES, H::VALUES, I::VALUES,
    ];
}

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

pub type SudokuSolved<B> =
    All<every!(RowAt<B>), every!(ColumnAt<B>), every!(BoxAt<B>)>;

pub type RowAt<B, I, J> = At<At<Bands<B>, I>, J>;
pub type BoxAt<B, I, J> = Pick<At<Bands<B>, I>, J>;
pub type ColumnAt<B, I, J> = (
    Pick<BoxAt<B, U0, I>, J>,
    Pick<BoxAt<B, U1, I>, J>,
    Pick<BoxAt<B, U2, I>, J>,
);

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
