//! Regions: what they are called, and which cells the regular ones cover.

use crate::board::{Cell, Spot};
use crate::text::{Ordinal, Piece, Text, UserText};

/// The name of `N` cells that must hold every digit, or of a cage. Either way, no digit may be
/// there twice. Numbers count from 0; `Display` counts from 1.
///
/// ```
/// use const_sudoku::Region;
///
/// assert_eq!(Region::Box(8).to_string(), "box 9");
/// assert_eq!(Region::Jigsaw(b'C').to_string(), "region C");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Region {
    /// A row, counted from the top.
    Row(usize),
    /// A column, counted from the left.
    Column(usize),
    /// A box, counted in reading order.
    Box(usize),
    /// The cells with this label in a jigsaw's map. An ASCII letter or digit prints as itself,
    /// any other label as its number.
    Jigsaw(u8),
    /// The diagonal from top left to bottom right.
    MainDiagonal,
    /// The diagonal from top right to bottom left.
    AntiDiagonal,
    /// One of Windoku's windows, counted in reading order.
    Window(usize),
    /// One of your own regions, from [`Rules::with_region`](crate::Rules::with_region).
    Named(&'static str),
    /// A cage, from [`Rules::with_cage`](crate::Rules::with_cage).
    Cage {
        /// What its digits add up to.
        sum: usize,
        /// Its first cell in reading order.
        first: Cell,
    },
}

impl Piece<Region> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        match self.0 {
            Region::Row(row) => append!(text, "row ", Ordinal(row)),
            Region::Column(column) => append!(text, "column ", Ordinal(column)),
            Region::Box(number) => append!(text, "box ", Ordinal(number)),
            Region::Jigsaw(label) => append!(text, "region ", Label(label)),
            Region::MainDiagonal => append!(text, "main diagonal"),
            Region::AntiDiagonal => append!(text, "anti-diagonal"),
            Region::Window(number) => append!(text, "window ", Ordinal(number)),
            Region::Named(name) => append!(text, UserText(name)),
            Region::Cage { sum, first } => append!(text, "the ", sum, " cage at ", first),
        }
    }
}

display_as_piece!(Region);

/// The label of a jigsaw's region.
pub(crate) struct Label(pub(crate) u8);

impl Piece<Label> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        match self.0 {
            Label(letter) if letter.is_ascii_alphanumeric() => append!(text, letter as char),
            Label(number) => append!(text, number),
        }
    }
}

/// The height and width of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) height: usize,
    pub(crate) width: usize,
}

impl Shape {
    /// The shape of `size` cells that is nearest to a square and no taller than wide. A prime has
    /// none.
    pub(crate) const fn classic(size: usize) -> Option<Self> {
        let mut height = size.isqrt();
        while height > 1 {
            if size.is_multiple_of(height) {
                return Some(Self { height, width: size / height });
            }
            height -= 1;
        }
        None
    }
}

impl Piece<Shape> {
    pub(crate) const fn write(self, text: &mut Text<'_>) {
        append!(text, "boxes ", self.0.height, " high by ", self.0.width, " wide");
    }
}

pub(crate) const fn row<const N: usize>(row: usize) -> [Spot; N] {
    runs(row * N, N, N)
}

pub(crate) const fn column<const N: usize>(column: usize) -> [Spot; N] {
    runs(column, 1, N)
}

/// A *band* is `height` rows taken together, and a *stack* is `width` columns. A box is where a
/// band crosses a stack.
pub(crate) const fn box_in_band<const N: usize>(shape: Shape, number: usize) -> [Spot; N] {
    let stacks = N / shape.width;
    let (band, stack) = (number / stacks, number % stacks);
    runs(band * shape.height * N + stack * shape.width, shape.width, N)
}

pub(crate) const fn main_diagonal<const N: usize>() -> [Spot; N] {
    runs(0, 1, N + 1)
}

pub(crate) const fn anti_diagonal<const N: usize>() -> [Spot; N] {
    runs(N - 1, 1, N - 1)
}

/// Windows are squares that stand one cell away from the edge and from each other.
pub(crate) const fn window<const N: usize>(number: usize) -> [Spot; N] {
    let side = N.isqrt();
    let top = 1 + number / (side - 1) * (side + 1);
    let left = 1 + number % (side - 1) * (side + 1);
    runs(top * N + left, side, N)
}

/// `N` cells from `start` on, in runs of `length` neighbours that begin `stride` apart.
const fn runs<const N: usize>(start: usize, length: usize, stride: usize) -> [Spot; N] {
    let mut spots = [0; N];
    let mut k = 0;
    while k < N {
        spots[k] = (start + k / length * stride + k % length) as Spot;
        k += 1;
    }
    spots
}
