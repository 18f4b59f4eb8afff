//! Explains the bad entries that an error shows, each in a constant of its own.

use core::marker::PhantomData;

use super::error::LevelError;
use super::numbered_constants::{Constant, Index, Sequence, nth};
use super::pages::{Pages, Source};
use super::proofs::{FileRules, Proofs};

/// The errors of a pack, by the numbers of their entries.
pub(super) struct Explanations<const N: usize, S, R>(PhantomData<(S, R)>);
pub(super) struct ExplanationAt<S, R, I>(PhantomData<(S, R, I)>);

impl<const N: usize, S: Source, R: FileRules<N>> Sequence<&'static LevelError<N>>
    for Explanations<N, S, R>
{
    type Nth<I: Index> = ExplanationAt<S, R, I>;
}

impl<const N: usize, S: Source, R: FileRules<N>, I: Index> Constant<&'static LevelError<N>>
    for ExplanationAt<S, R, I>
{
    const VALUE: &'static LevelError<N> = &explain::<N, S, R>(I::NUMBER);
}

const fn explain<const N: usize, S: Source, R: FileRules<N>>(mut entry: usize) -> LevelError<N> {
    let mut index = 0;
    while let Some(later) = entry.checked_sub(nth::<Pages<N, S>, _>(index).len) {
        (entry, index) = (later, index + 1);
    }
    match &nth::<Proofs<N, S, R>, _>(index)[entry] {
        Err(error) => error.explained(),
        Ok(_) => unreachable!(),
    }
}
