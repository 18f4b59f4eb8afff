//! Turns a page whose entries are all proven into `Puzzle`s, `Solved`s or `Level`s.

use core::marker::PhantomData;

use super::numbered_constants::{Constant, Index, Sequence};
use super::pages::{PAGE, Page, PageAt, Source};
use super::proofs::{FileRules, Proof, ProofsAt};
use super::stored::{own_rules, texts};
use crate::proof::level::{Level, marked};
use crate::proof::puzzle::Puzzle;
use crate::proof::solved::Solved;
use crate::proof::variant::Variant;

pub(super) struct Values<const N: usize, S, R>(PhantomData<(S, R)>);
pub(super) struct ValuesAt<S, R, I>(PhantomData<(S, R, I)>);

/// Implements the constants of one type of value. What looks like a closure makes each value, and
/// would be one if a `const fn` could call it. Copies of the first fill the rest of the page.
macro_rules! values {
    ($value:ty, R: $bound:ident, $(let $state:pat = $start:expr;)* |$level:ident, $solution:ident| $make:expr) => {
        impl<const N: usize, S: Source, R: $bound<N>> Sequence<[$value; PAGE]> for Values<N, S, R> {
            type Nth<I: Index> = ValuesAt<S, R, I>;
        }

        impl<const N: usize, S: Source, R: $bound<N>, I: Index> Constant<[$value; PAGE]>
            for ValuesAt<S, R, I>
        {
            const VALUE: [$value; PAGE] = {
                let page: &Page<N> = PageAt::<S, I>::VALUE;
                let proofs: &[Proof<N>; PAGE] = ProofsAt::<S, R, I>::VALUE;
                $(let $state = $start;)*
                let (mut values, mut slot) = (None, 0);
                while slot < page.len
                    && let (Ok($level), Ok($solution)) = (&page.entries[slot], &proofs[slot])
                {
                    let value = $make;
                    match &mut values {
                        None => values = Some([value; PAGE]),
                        Some(values) => values[slot] = value,
                    }
                    slot += 1;
                }
                values.expect("a pack with a bad entry has failed before its values are asked for")
            };
        }
    };
}

values!(Solved<N, R>, R: Variant, |_level, board| Solved::proven(*board));

values!(Puzzle<N, R>, R: Variant, |level, solution| Puzzle::proven(level.givens, *solution));

values!(Level<N>, R: FileRules,
    let (mut texts, mut with_own_rules) = (texts::<N, S, I>(), 0);
    |level, solution| {
        let name_len = level.name.len(S::TEXT.as_bytes());
        let (name_and_note, rest) = texts.split_at(name_len + level.note.len(S::TEXT.as_bytes()));
        texts = rest;
        let mut rules = R::RULES;
        if level.has_own_rules(R::RULES) {
            rules = &own_rules::<N, S, R, I>()[with_own_rules];
            with_own_rules += 1;
        }
        let Some(rules) = rules else { unreachable!() };
        Level::proven(marked(&level.givens, *solution), rules, (name_and_note, name_len), level.at.line)
    }
);
