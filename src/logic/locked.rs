//! *Locked candidates*: if a digit's places in one region all lie in a second region, it is in one of
//! those places, and so nowhere else in the second.
//!
//! ```text
//! | 5  5  . | x  x  x | x  x  x |      box 1 has its 5 in row 1,
//! | .  .  . |                          so no x is a 5
//! | .  .  . |
//! ```

use super::geometry::{Geometry, RegionSet};
use super::position::Position;
use super::reason::{Deduction, Reason};

pub(super) const fn locked_candidates<const N: usize>(
    geometry: &Geometry<N>,
    position: &mut Position<N>,
    region: usize,
) -> Option<Deduction<N>> {
    each!(for digit in position.missing[region] {
        let places = position.places[region][digit];
        let mut holding_all: RegionSet = !(1 << region);
        each!(for rank in places {
            let cell = geometry.cell(region, rank);
            holding_all &= geometry.regions_of[cell.row][cell.column];
            position.fuel -= 6;
        });
        each!(for other in holding_all {
            let mut has_struck = false;
            each!(for rank in position.places[other][digit] {
                let cell = geometry.cell(other, rank);
                let is_outside = geometry.regions_of[cell.row][cell.column] & 1 << region == 0;
                has_struck |= is_outside && position.strike(geometry, cell, 1 << digit);
                position.fuel -= 6;
            });
            if has_struck {
                let cells = geometry.cells(region, places);
                let (region, other) = (geometry.name(region), geometry.name(other));
                return Some(Deduction { reason: Reason::Locked { digit, region, other }, cells });
            }
        });
    });
    None
}
