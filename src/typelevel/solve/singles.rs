//! Logic: erases the marks that naked and hidden singles rule out.
//!
//! A cell that is left with no mark shows that the board has no solution.

use super::tree::{Each, Function, IfOnce, Match, Nine, Plus, Total, Tree, Unless, functions};
use crate::typelevel::tally::{Never, Once};

/// Looks for singles in each row, then in each column, then in each box.
pub(super) type Sweep = (Singles, (Seen<AsColumns>, Seen<AsBoxes>));

type Singles = Nine<(NakedSingles, HiddenSingles)>;

/// Each view undoes itself, so this turns the board, treats what are now rows, and turns it back.
type Seen<View> = (View, (Singles, View));

/// `(band, row, stack, column)` to `(band, stack, row, column)`
type AsBoxes = Each<Transpose>;
/// `(band, row, stack, column)` to `(stack, column, band, row)`
type AsColumns = (AsBoxes, (Transpose, (Nine<Transpose>, AsBoxes)));

/// Adds up a region's cells, which tells how often each digit is marked.
pub(super) type CountPlaces = (Each<AddThree>, AddThree);

functions! {
    /// `naked(region) = each cell, without the digits that other cells have settled on`
    NakedSingles(Region) = Region::Apply<Nine<Without<Region::Apply<(Nine<Settled>, CountPlaces)>>>>;
    /// `settled(cell) = cell` if it has one mark, and otherwise nothing
    Settled(Cell) = IfOnce<Cell::Total, Cell>;
    /// `without(cell) = its marks that no cell has taken`, and one that this cell alone has taken
    Without<Taken>(Cell) = Match<Taken, Cell, Cell::Apply<Settled>, Never>;

    /// `hidden(region) = each cell, narrowed to a digit that has no other place`, or nothing if
    /// some digit has no place at all
    HiddenSingles(Region) = Unless<
        Total<Unless<Region::Apply<CountPlaces>, Once>>,
        Region::Apply<Nine<Narrowed<Region::Apply<CountPlaces>>>>,
    >;
    /// `narrowed(cell) = its mark that has no other place`: the whole cell if it has no such mark,
    /// and nothing if it has two
    Narrowed<Places>(Cell) = Match<Total<IfOnce<Places, Cell>>, Cell, IfOnce<Places, Cell>, Never>;

    /// `add(a, b, c) = a + b + c`
    AddThree(T) = Plus<Plus<T::Left, T::Mid>, T::Right>;
    /// `transpose((a, b, c), (d, e, f), (g, h, i)) = ((a, d, g), (b, e, h), (c, f, i))`
    Transpose(T) = T::Transposed;
}
