//! Lesson 20: let inference solve it.

/// Four marks, of which exactly one is `Yes`.
pub trait ExactlyOne {}

// TODO 1: Implement it, four times.

/// Four cells that hold the four digits.
pub trait Region {}

// TODO 2: Each digit must be in exactly one of the cells.
impl<W1, W2, W3, W4, X1, X2, X3, X4, Y1, Y2, Y3, Y4, Z1, Z2, Z3, Z4> Region
    for ((W1, W2, W3, W4), (X1, X2, X3, X4), (Y1, Y2, Y3, Y4), (Z1, Z2, Z3, Z4))
where
    (W1, W2, W3, W4): ExactlyOne,
    (X1, X2, X3, X4): ExactlyOne,
    (Y1, Y2, Y3, Y4): ExactlyOne,
    (Z1, Z2, Z3, Z4): ExactlyOne,
{
}

/// A solved board.
pub trait Sudoku {}

// TODO 3: Rows are not enough.
#[rustfmt::skip]
impl<A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P> Sudoku for (
    (A, B, C, D),
    (E, F, G, H),
    (I, J, K, L),
    (M, N, O, P),
)
where
    (A, B, C, D): Region, (E, F, G, H): Region, (I, J, K, L): Region, (M, N, O, P): Region,
{
}

#[rustfmt::skip]
pub const KEY: Board = solve::<(
    (D1,  _, D4,  _),
    ( _,  _,  _, D3),
    ( _,  _,  _,  _),
    ( _, D2,  _,  _),
)>();

const _: () = assert!(matches!(KEY[2], [3, 1, 2, 4]));

// ---- Given. Nothing below needs to change. ----

pub struct No;
pub struct Yes;

pub type D1 = (Yes, No, No, No);
pub type D2 = (No, Yes, No, No);
pub type D3 = (No, No, Yes, No);
pub type D4 = (No, No, No, Yes);

pub type Board = [[u8; 4]; 4];

/// The bound `Sudoku` does the solving. The body only reads the answer, as in lesson 17.
pub const fn solve<B: Sudoku + Rows>() -> Board {
    B::VALUES
}

pub trait Mark {
    const VALUE: u8;
}
impl Mark for No {
    const VALUE: u8 = 0;
}
impl Mark for Yes {
    const VALUE: u8 = 1;
}

pub trait Cell {
    const VALUE: u8;
}
impl<W: Mark, X: Mark, Y: Mark, Z: Mark> Cell for (W, X, Y, Z) {
    const VALUE: u8 = W::VALUE + 2 * X::VALUE + 3 * Y::VALUE + 4 * Z::VALUE;
}

pub trait Row {
    const VALUES: [u8; 4];
}
impl<W: Cell, X: Cell, Y: Cell, Z: Cell> Row for (W, X, Y, Z) {
    const VALUES: [u8; 4] = [W::VALUE, X::VALUE, Y::VALUE, Z::VALUE];
}

pub trait Rows {
    const VALUES: Board;
}
impl<W: Row, X: Row, Y: Row, Z: Row> Rows for (W, X, Y, Z) {
    const VALUES: Board = [W::VALUES, X::VALUES, Y::VALUES, Z::VALUES];
}
