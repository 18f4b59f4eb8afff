//! Finds the levels that a file has twice.

use core::marker::PhantomData;

use super::numbered_constants::{Constant, Index, Sequence, nth};
use super::pages::{PAGE, Page, PageAt, Pages, Source};
use super::proofs::FileRules;
use crate::level::fingerprint::{of_level, of_rules};

/// For each entry, the line of an earlier one with the same fingerprint, or 0.
pub(super) const fn first_lines<const N: usize, S: Source, R: FileRules<N>, const COUNT: usize>()
-> [usize; COUNT] {
    // A hash table of fingerprints and their lines, with linear probing. It is never half full.
    let (mut table, mut lines) = ([[0; COUNT]; 2], [[0; COUNT]; 2]);
    let (table, lines) = (table.as_flattened_mut(), lines.as_flattened_mut());
    let (mut first_lines, mut entry, mut index) = ([0; COUNT], 0, 0);
    while entry < COUNT {
        let page = nth::<Pages<N, S>, _>(index);
        let fingerprints = nth::<Fingerprints<N, S, R>, _>(index);
        counting!(for slot in 0..page.len {
            if let (Ok(record), Some(fingerprint)) = (&page.entries[slot], fingerprints[slot]) {
                let mut place = (fingerprint % (2 * COUNT) as u128) as usize;
                while lines[place] != 0 && table[place] != fingerprint {
                    place = (place + 1) % (2 * COUNT);
                }
                match lines[place] {
                    0 => (table[place], lines[place]) = (fingerprint, record.line),
                    first_line => first_lines[entry + slot] = first_line,
                }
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
        if let Ok(record) = &page.entries[slot] {
            if !record.has_own_rules(R::RULES) {
                fingerprints[slot] = Some(of_level(&record.givens(), of_file_rules));
            } else if let Ok(rules) = record.rules(R::RULES) {
                fingerprints[slot] = Some(of_level(&record.givens(), of_rules(&rules)));
            }
        }
    });
    fingerprints
}
