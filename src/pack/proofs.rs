//! Proves a page of entries.

use core::marker::PhantomData;

use super::error::LevelError;
use super::numbered_constants::{Constant, Index, Sequence, nth};
use super::pages::{PAGE, Page, PageAt, Source, options};
use super::unproven::Unproven;
use crate::board::{BLANK, Board};
use crate::proof::variant::Variant;
use crate::read::mistake::Mistake;
use crate::read::options::Mode;
use crate::rules::Rules;
use crate::solve::budget::DEFAULT_BUDGET;

/// The rules of a whole file: a [`Variant`], or [`ClassicIfAny`].
pub trait FileRules<const N: usize> {
    /// `None` if every level must bring a layout.
    const RULES: &'static Option<Rules<N>>;
}

impl<const N: usize, V: Variant<N>> FileRules<N> for V {
    const RULES: &'static Option<Rules<N>> = &Some(V::RULES);
}

/// The classic rules, at sizes that have them.
#[derive(Debug)]
pub struct ClassicIfAny;

impl<const N: usize> FileRules<N> for ClassicIfAny {
    const RULES: &'static Option<Rules<N>> = &match Rules::try_classic() {
        Ok(rules) => Some(rules),
        Err(_) => None,
    };
}

pub(super) type Proof<const N: usize> = Result<Board<N>, LevelError<N>>;

/// The solution of an entry, or what is wrong with it.
const fn prove<const N: usize, S: Source>(
    entry: &Result<Unproven<N>, Mistake>,
    file_rules: &Option<Rules<N>>,
    budget: u64,
) -> Proof<N> {
    let mistake = match (entry, file_rules) {
        (Ok(level), Some(rules)) if !level.has_own_rules(file_rules) => {
            return level.verdict(S::MODE, rules, S::GRADES, budget);
        }
        (Ok(level), _) => match &level.rules(file_rules, S::MODE) {
            Ok(rules) => return level.prove(rules, S::GRADES, budget),
            Err(mistake) => *mistake,
        },
        (Err(mistake), _) => *mistake,
    };
    Err(LevelError::unreadable(mistake, S::TEXT, options::<N, S>()))
}

pub(super) struct Proofs<const N: usize, S, R>(PhantomData<(S, R)>);
pub(super) struct ProofsAt<S, R, I>(PhantomData<(S, R, I)>);

impl<const N: usize, S: Source, R: FileRules<N>> Sequence<&'static [Proof<N>; PAGE]>
    for Proofs<N, S, R>
{
    type Nth<I: Index> = ProofsAt<S, R, I>;
}

impl<const N: usize, S: Source, R: FileRules<N>, I: Index> Constant<&'static [Proof<N>; PAGE]>
    for ProofsAt<S, R, I>
{
    const VALUE: &'static [Proof<N>; PAGE] = &prove_page::<N, S, R, I>();
}

/// A constant of its own costs about as much as an easy proof, so a small puzzle under the file's rules
/// is first tried here, on a share of the page's budget. A larger budget never changes a decided answer.
const fn prove_page<const N: usize, S: Source, R: FileRules<N>, I: Index>() -> [Proof<N>; PAGE] {
    const SHARE: u64 = DEFAULT_BUDGET / (2 * PAGE as u64);
    let page: &Page<N> = PageAt::<S, I>::VALUE;
    let mut proofs = [Ok([[BLANK; N]; N]); PAGE];
    counting!(for slot in 0..page.len {
        let entry = &page.entries[slot];
        let is_tried = match (entry, S::MODE) {
            (Err(_), _) | (_, Mode::Solved) => true,
            (Ok(level), _) => N <= 9 && !level.has_own_rules(R::RULES),
        };
        if is_tried {
            proofs[slot] = prove::<N, S>(entry, R::RULES, SHARE);
        }
        if !is_tried || matches!(&proofs[slot], Err(error) if error.is_undecided()) {
            proofs[slot] = nth::<HardProofs<S, R, I>, _>(slot);
        }
    });
    proofs
}

/// The proofs of page `I`, each in a constant of its own, and so with the whole budget.
struct HardProofs<S, R, I>(PhantomData<(S, R, I)>);
struct HardProofAt<S, R, I, Slot>(PhantomData<(S, R, I, Slot)>);

impl<const N: usize, S: Source, R: FileRules<N>, I: Index> Sequence<Proof<N>>
    for HardProofs<S, R, I>
{
    type Nth<Slot: Index> = HardProofAt<S, R, I, Slot>;
}

impl<const N: usize, S: Source, R: FileRules<N>, I: Index, Slot: Index> Constant<Proof<N>>
    for HardProofAt<S, R, I, Slot>
{
    const VALUE: Proof<N> = {
        let page: &Page<N> = PageAt::<S, I>::VALUE;
        prove::<N, S>(&page.entries[Slot::NUMBER], R::RULES, DEFAULT_BUDGET)
    };
}
