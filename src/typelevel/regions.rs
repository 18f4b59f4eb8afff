//! Regroups nine rows into nine columns and nine boxes.
//!
//! Every region has the shape of a row, three trios, so one [`Region`] impl tallies all 27.
//!
//! ```text
//!             left stack   middle stack   right stack
//!           +------------+--------------+-------------+
//!  top band |   box 1    |    box 2     |    box 3    |   three rows, or three boxes
//!           +------------+--------------+-------------+
//!           :  nine trios, or three columns           :
//! ```

use super::fault::Naming;
use super::tally::{Cell, Empty, Goal, Tally};
use super::verdict::{In, Verdict, first};
use crate::board::{Board, from_trios};

/// Three cells.
pub trait Trio {
    /// The cells, as an array holds them.
    const VALUES: [u8; 3];
    /// The first cell.
    type Left: Cell;
    /// The second cell.
    type Mid: Cell;
    /// The third cell.
    type Right: Cell;
    /// The tally `T` after seeing all three.
    type AddTo<T: Tally>: Tally;
}

/// `tally + (a, b, c) = ((tally + a) + b) + c`
impl<A: Cell, B: Cell, C: Cell> Trio for (A, B, C) {
    const VALUES: [u8; 3] = [A::VALUE, B::VALUE, C::VALUE];
    type Left = A;
    type Mid = B;
    type Right = C;
    type AddTo<T: Tally> = C::AddTo<B::AddTo<A::AddTo<T>>>;
}

/// Three trios: a row, a column or a box.
#[diagnostic::on_unimplemented(
    message = "not a region: expected three trios of `U0` to `U9`",
    label = "not three trios",
    note = "a region has the shape of a row: `((U1, U2, U3), (U4, U5, U6), (U7, U8, U9))`"
)]
pub trait Region {
    /// The cells, as an array holds them.
    const VALUES: [[u8; 3]; 3];
    /// The first trio.
    type Left: Trio;
    /// The second trio.
    type Mid: Trio;
    /// The third trio.
    type Right: Trio;
    /// How often the region holds each digit.
    type Tally: Tally;
}

/// `tally(a, b, c) = ((empty + a) + b) + c`
#[diagnostic::do_not_recommend]
impl<A: Trio, B: Trio, C: Trio> Region for (A, B, C) {
    const VALUES: [[u8; 3]; 3] = [A::VALUES, B::VALUES, C::VALUES];
    type Left = A;
    type Mid = B;
    type Right = C;
    type Tally = C::AddTo<B::AddTo<A::AddTo<Empty>>>;
}

/// What is wrong with the region `R`.
pub(super) type Check<R, G> = <G as Goal>::Check<<R as Region>::Tally>;

/// The same, with the region's name.
type CheckNth<R, G, Name, const N: usize> = In<Name, N, Check<R, G>>;

/// Nine regions of one kind.
pub trait Regions {
    /// What is wrong with the first of them that misses the goal.
    type Check<G: Goal, Name: Naming>: Verdict;
}

/// `check(r1, r2, .., r9) = check(r1) or check(r2) or .. or check(r9)`
#[rustfmt::skip]
impl<R1, R2, R3, R4, R5, R6, R7, R8, R9> Regions for (R1, R2, R3, R4, R5, R6, R7, R8, R9)
where
    R1: Region, R2: Region, R3: Region,
    R4: Region, R5: Region, R6: Region,
    R7: Region, R8: Region, R9: Region,
{
    type Check<G: Goal, Name: Naming> = first![
        CheckNth<R1, G, Name, 1>, CheckNth<R2, G, Name, 2>, CheckNth<R3, G, Name, 3>,
        CheckNth<R4, G, Name, 4>, CheckNth<R5, G, Name, 5>, CheckNth<R6, G, Name, 6>,
        CheckNth<R7, G, Name, 7>, CheckNth<R8, G, Name, 8>, CheckNth<R9, G, Name, 9>,
    ];
}

/// Three regions that lie side by side: the boxes of a band, or the columns of a stack.
pub trait Split {
    /// The first region.
    type Left: Region;
    /// The second region.
    type Mid: Region;
    /// The third region.
    type Right: Region;
}

type Left<S> = <S as Split>::Left;
type Mid<S> = <S as Split>::Mid;
type Right<S> = <S as Split>::Right;

/// A band is three rows. `box(k) = (a[k], b[k], c[k])`
impl<A: Region, B: Region, C: Region> Split for (A, B, C) {
    type Left = (A::Left, B::Left, C::Left);
    type Mid = (A::Mid, B::Mid, C::Mid);
    type Right = (A::Right, B::Right, C::Right);
}

/// A stack is nine trios, one from each row. `column(k) = (a[k], b[k], .., i[k])`
#[rustfmt::skip]
impl<A: Trio, B: Trio, C: Trio, D: Trio, E: Trio, F: Trio, G: Trio, H: Trio, I: Trio> Split
    for (A, B, C, D, E, F, G, H, I)
{
    type Left = (
        (A::Left, B::Left, C::Left),
        (D::Left, E::Left, F::Left),
        (G::Left, H::Left, I::Left),
    );
    type Mid = (
        (A::Mid, B::Mid, C::Mid),
        (D::Mid, E::Mid, F::Mid),
        (G::Mid, H::Mid, I::Mid),
    );
    type Right = (
        (A::Right, B::Right, C::Right),
        (D::Right, E::Right, F::Right),
        (G::Right, H::Right, I::Right),
    );
}

/// Splits three bands or three stacks, and lists the nine regions in order.
#[rustfmt::skip]
type SplitEach<X, Y, Z> = (
    Left<X>, Mid<X>, Right<X>,
    Left<Y>, Mid<Y>, Right<Y>,
    Left<Z>, Mid<Z>, Right<Z>,
);

/// The nine rows of a board. Rows, columns and boxes are each [`Regions`], ready to be checked.
pub trait Grid: Regions {
    /// The cells, as an array holds them.
    const VALUES: Board;
    /// The rows, in three groups of three.
    type Bands;
    /// The columns, from the left.
    type Columns: Regions;
    /// The boxes, in reading order.
    type Boxes: Regions;
}

/// `columns = split(each stack)` and `boxes = split(each band)`
#[rustfmt::skip]
impl<A, B, C, D, E, F, G, H, I> Grid for (A, B, C, D, E, F, G, H, I)
where
    A: Region, B: Region, C: Region,
    D: Region, E: Region, F: Region,
    G: Region, H: Region, I: Region,
{
    const VALUES: Board = from_trios(&[
        A::VALUES, B::VALUES, C::VALUES,
        D::VALUES, E::VALUES, F::VALUES,
        G::VALUES, H::VALUES, I::VALUES,
    ]);
    type Bands = ((A, B, C), (D, E, F), (G, H, I));
    type Columns = SplitEach<
        (A::Left, B::Left, C::Left, D::Left, E::Left, F::Left, G::Left, H::Left, I::Left),
        (A::Mid, B::Mid, C::Mid, D::Mid, E::Mid, F::Mid, G::Mid, H::Mid, I::Mid),
        (A::Right, B::Right, C::Right, D::Right, E::Right, F::Right, G::Right, H::Right, I::Right),
    >;
    type Boxes = SplitEach<(A, B, C), (D, E, F), (G, H, I)>;
}

/// Three bands.
pub trait Join {
    /// Their nine rows.
    type Rows;
}

pub(super) type Joined<Bands> = <Bands as Join>::Rows;

/// `join(bands(rows)) = rows`
impl<A, B, C, D, E, F, G, H, I> Join for ((A, B, C), (D, E, F), (G, H, I)) {
    type Rows = (A, B, C, D, E, F, G, H, I);
}
