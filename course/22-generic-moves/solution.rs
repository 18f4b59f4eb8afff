//! Lesson 22: a bound that states a rule.

use std::marker::PhantomData;

/// A board on which the digit `D` may go at row `R` and column `C`.
// Callers need only the board after the move, so that is all it promises.
pub trait CanPlace<R, C, D>: Look<R, C> {}

// The rule is written once, here. For a board that breaks it, rustc
// follows this impl to the bound that fails, and prints that message.
impl<B: Look<R, C>, R, C, D> CanPlace<R, C, D> for B
where
    B::Cell: IsBlank,
    B::Row: Lacks<D>,
    B::Column: Lacks<D>,
    B::Square: Lacks<D>,
{
}

/// Puts the digit `D` at `R1, C2`, and then at `R4, C3`.
// The bounds retell the body: one for each move, each on the board that
// the moves before it leave.
pub const fn twice<B, D>(
    game: Game<B>,
) -> Game<Place<Place<B, R1, C2, D>, R4, C3, D>>
where
    B: CanPlace<R1, C2, D>,
    Place<B, R1, C2, D>: CanPlace<R4, C3, D>,
{
    game.place::<R1, C2, D>().place::<R4, C3, D>()
}

/// Makes the last move, and finishes.
// It is the board after the move that must be full, and not `B`.
pub const fn win<B, R, C, D>(game: Game<B>) -> Won
where
    B: CanPlace<R, C, D>,
    Place<B, R, C, D>: Full,
{
    game.place::<R, C, D>().finish()
}

// ---- Given. Nothing below needs to change. ----

/// The board `B` with the digit `D` at row `R` and column `C`.
pub type Place<B, R, C, D> = <B as Look<R, C>>::With<D>;

/// A game whose board is `B`.
pub struct Game<B>(PhantomData<B>);

impl<B> Game<B> {
    pub const fn place<R, C, D>(self) -> Game<Place<B, R, C, D>>
    where
        B: Look<R, C> + CanPlace<R, C, D>,
    {
        Game(PhantomData)
    }

    pub const fn finish(self) -> Won
    where
        B: Full,
    {
        Won(())
    }
}

#[rustfmt::skip]
pub type Start = (
    (Blank, Blank, Blank, D4),
    (Blank, D4,    D1,    D2),
    (D2,    D1,    D4,    D3),
    (D4,    D3,    Blank, D1),
);

pub const fn play() -> Game<Start> {
    Game(PhantomData)
}

/// Proof of a finished game.
pub struct Won(());

pub struct Blank;

#[diagnostic::on_unimplemented(
    message = "illegal move: the cell already holds {Self}"
)]
pub trait IsBlank {}
impl IsBlank for Blank {}

#[diagnostic::on_unimplemented(
    message = "the game is not over: a cell is blank"
)]
pub trait Full {}
impl<W: Full, X: Full, Y: Full, Z: Full> Full for (W, X, Y, Z) {}

/// Rust has no bound for "is another type than", so the pairs are listed.
pub trait IsNot<Digit> {}

macro_rules! digits {
    ($($digit:ident is not $($other:ident)+),+) => {$(
        pub struct $digit;
        impl Full for $digit {}
        impl IsNot<$digit> for Blank {}
        $(impl IsNot<$digit> for $other {})+
    )+};
}
digits!(D1 is not D2 D3 D4, D2 is not D1 D3 D4);
digits!(D3 is not D1 D2 D4, D4 is not D1 D2 D3);

#[diagnostic::on_unimplemented(
    message = "illegal move: {Digit} cannot join {Self}"
)]
pub trait Lacks<Digit> {}

// Without this attribute, an error would speak of the `IsNot` that
// failed, and not of `Lacks`.
#[diagnostic::do_not_recommend]
impl<D, W: IsNot<D>, X: IsNot<D>, Y: IsNot<D>, Z: IsNot<D>> Lacks<D>
    for (W, X, Y, Z)
{
}

/// What a board shows from row `R` and column `C`.
pub trait Look<R, C> {
    type Cell;
    type Row;
    type Column;
    type Square;
    /// The board with `D` in the cell.
    type With<D>;
}

impl<R: RowName, C: ColumnName, W, X, Y, Z> Look<R, C> for (W, X, Y, Z)
where
    W: Nth<C>,
    X: Nth<C>,
    Y: Nth<C>,
    Z: Nth<C>,
    Self: Nth<R, Part: Nth<C>, Partner: Nth<C>>,
{
    type Cell = At<At<Self, R>, C>;
    type Row = At<Self, R>;
    type Column = (W::Part, X::Part, Y::Part, Z::Part);
    type Square = (
        At<At<Self, R>, C>,
        Beside<At<Self, R>, C>,
        At<Beside<Self, R>, C>,
        Beside<Beside<Self, R>, C>,
    );
    type With<D> = Put<Self, R, Put<At<Self, R>, C, D>>;
}

/// One part of a tuple of four.
pub trait Nth<Index> {
    type Part;
    /// The other part in the same half, and so in the same box.
    type Partner;
    type Replaced<New>;
}

pub type At<Four, Index> = <Four as Nth<Index>>::Part;
pub type Beside<Four, Index> = <Four as Nth<Index>>::Partner;
pub type Put<Four, Index, New> = <Four as Nth<Index>>::Replaced<New>;

#[diagnostic::on_unimplemented(
    message = "{Self} is not a row: a move is <row, column, digit>"
)]
pub trait RowName {}

#[diagnostic::on_unimplemented(
    message = "{Self} is not a column: a move is <row, column, digit>"
)]
pub trait ColumnName {}

macro_rules! index {
    ($row:ident $column:ident: $($parts:tt)+) => {
        index!($row is RowName, $($parts)+);
        index!($column is ColumnName, $($parts)+);
    };
    (
        $name:ident is $kind:ident,
        $part:ident beside $partner:ident,
        $replaced:ty
    ) => {
        pub struct $name;
        impl $kind for $name {}
        impl<W, X, Y, Z> Nth<$name> for (W, X, Y, Z) {
            type Part = $part;
            type Partner = $partner;
            type Replaced<New> = $replaced;
        }
    };
}
index!(R1 C1: W beside X, (New, X, Y, Z));
index!(R2 C2: X beside W, (W, New, Y, Z));
index!(R3 C3: Y beside Z, (W, X, New, Z));
index!(R4 C4: Z beside Y, (W, X, Y, New));
