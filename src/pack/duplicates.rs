//! Finds the levels that a file has twice.

use core::marker::PhantomData;

use super::numbered_constants::{Constant, Index, Sequence, nth};
use super::pages::{PAGE, Page, PageAt, Pages, Source};
use super::proofs::FileRules;
use crate::proof::fingerprint::{of_level, of_rules};
use crate::read::options::Mode;

/// Gives the place at which a fingerprint was first seen. If it is new it notes this one, and gives 0.
///
/// The two slices are a hash table with linear probing, which the caller keeps at most half full.
const fn first_seen(
    fingerprints: &mut [u128],
    places: &mut [usize],
    fingerprint: u128,
    place: usize,
) -> usize {
    let slots = places.len();
    let mut slot = (fingerprint % slots as u128) as usize;
    while places[slot] != 0 && fingerprints[slot] != fingerprint {
        slot = (slot + 1) % slots;
    }
    let first = places[slot];
    if first == 0 {
        (fingerprints[slot], places[slot]) = (fingerprint, place);
    }
    first
}

/// For each entry, the line of an earlier one with the same fingerprint, or 0.
pub(super) const fn first_lines<const N: usize, S: Source, R: FileRules<N>, const COUNT: usize>()
-> [usize; COUNT] {
    let (mut table, mut lines) = ([[0; COUNT]; 2], [[0; COUNT]; 2]);
    let (table, lines) = (table.as_flattened_mut(), lines.as_flattened_mut());
    let (mut first_lines, mut entry, mut index) = ([0; COUNT], 0, 0);
    while entry < COUNT {
        let page = nth::<Pages<N, S>, _>(index);
        let fingerprints = nth::<Fingerprints<N, S, R>, _>(index);
        counting!(for slot in 0..page.len {
            if let (Ok(level), Some(fingerprint)) = (&page.entries[slot], fingerprints[slot]) {
                first_lines[entry + slot] = first_seen(table, lines, fingerprint, level.at.line);
            }
        });
        entry += page.len;
        index += 1;
    }
    first_lines
}

struct Fingerprints<const N: usize, S, R>(PhantomData<(S, R)>);
struct FingerprintsAt<const N: usize, S, R, I>(PhantomData<(S, R, I)>);

impl<const N: usize, S: Source, R: FileRules<N>> Sequence<[Option<u128>; PAGE]>
    for Fingerprints<N, S, R>
{
    type Nth<I: Index> = FingerprintsAt<N, S, R, I>;
}

impl<const N: usize, S: Source, R: FileRules<N>, I: Index> Constant<[Option<u128>; PAGE]>
    for FingerprintsAt<N, S, R, I>
{
    const VALUE: [Option<u128>; PAGE] = fingerprints::<N, R>(PageAt::<S, I>::VALUE);
}

const fn fingerprints<const N: usize, R: FileRules<N>>(page: &Page<N>) -> [Option<u128>; PAGE] {
    let of_file_rules = const { if let Some(rules) = R::RULES { of_rules(rules) } else { 0 } };
    let mut fingerprints = [None; PAGE];
    counting!(for slot in 0..page.len {
        if let Ok(level) = &page.entries[slot] {
            if !level.has_own_rules(R::RULES) {
                fingerprints[slot] = Some(of_level(&level.givens, of_file_rules));
            } else if let Ok(rules) = level.rules(R::RULES, Mode::Levels) {
                fingerprints[slot] = Some(of_level(&level.givens, of_rules(&rules)));
            }
        }
    });
    fingerprints
}
