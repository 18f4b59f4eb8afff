//! Turns a page of entries into a batch of proofs.

use core::marker::PhantomData;

use super::numbered::{Constant, Family, Index, member};
use super::pages::{PAGE, Page, PageAt, Source};
use crate::board::Board;
use crate::check::report::{Reason, Report};
use crate::parse::entry::Entry;
use crate::proof::puzzle::Puzzle;
use crate::proof::solved::Solved;
use crate::proof::variant::{Variant, rules};
use crate::solve::solutions::DEFAULT_BUDGET;

/// How many proofs there are, and the proofs. Copies of the first fill the rest of the array.
pub(super) type Batch<const N: usize, T> = Result<(usize, [T; PAGE]), Rejected<N>>;

#[derive(Clone, Copy)]
pub(super) struct Rejected<const N: usize> {
    pub(super) line: usize,
    pub(super) is_stored_solution: bool,
    pub(super) report: Report<N>,
}

/// The body of a function that makes a batch. `$prove` is the proof of the entry in `$slot`; it
/// would be a closure if a `const fn` could call one.
macro_rules! batch {
    ($page:ident, $variant:ty, |$slot:ident| $prove:expr) => {{
        let mut proofs = None;
        let mut $slot = 0;
        loop {
            let Entry { board, solution, line } = &$page.entries[$slot];
            let proof = match $prove {
                Ok(proof) => proof,
                Err(report) => {
                    break Err(Rejected { line: *line, is_stored_solution: false, report });
                }
            };
            // The board has one solution, so a stored one that solves it is that one.
            if let Some(stored) = solution
                && let Err(report) = rules::<N, $variant>().check_solves(stored, board)
            {
                break Err(Rejected { line: *line, is_stored_solution: true, report });
            }
            match &mut proofs {
                None => proofs = Some([proof; PAGE]),
                Some(proofs) => proofs[$slot] = proof,
            }
            $slot += 1;
            if $slot == $page.len
                && let Some(proofs) = proofs
            {
                break Ok(($page.len, proofs));
            }
        }
    }};
}

pub(super) struct SolvedBatches<S, V>(PhantomData<(S, V)>);
pub(super) struct PuzzleBatches<S, V>(PhantomData<(S, V)>);
/// The batch for the page that the constant `P` holds.
pub(super) struct BatchOf<P>(PhantomData<P>);

impl<const N: usize, S: Source, V: Variant<N>> Family<Batch<N, Solved<N, V>>>
    for SolvedBatches<S, V>
{
    type Member<I: Index> = BatchOf<PageAt<S, I>>;
}

impl<const N: usize, S: Source, V: Variant<N>> Family<Batch<N, Puzzle<N, V>>>
    for PuzzleBatches<S, V>
{
    type Member<I: Index> = BatchOf<PageAt<S, I>>;
}

impl<const N: usize, P: Constant<Page<N>>, V: Variant<N>> Constant<Batch<N, Solved<N, V>>>
    for BatchOf<P>
{
    const VALUE: Batch<N, Solved<N, V>> = {
        let page = P::VALUE;
        batch!(page, V, |slot| Solved::try_prove(page.entries[slot].board))
    };
}

impl<const N: usize, P: Constant<Page<N>>, V: Variant<N>> Constant<Batch<N, Puzzle<N, V>>>
    for BatchOf<P>
{
    const VALUE: Batch<N, Puzzle<N, V>> = {
        let page = P::VALUE;
        batch!(page, V, |slot| prove::<N, P, V>(&page.entries[slot].board, slot))
    };
}

type Proof<const N: usize, V> = Result<Puzzle<N, V>, Report<N>>;

/// A constant of its own costs about as much as an easy proof, so a small puzzle is first tried
/// here, on a share of the page's budget. A larger budget never changes a decided answer.
const fn prove<const N: usize, P: Constant<Page<N>>, V: Variant<N>>(
    givens: &Board<N>,
    slot: usize,
) -> Proof<N, V> {
    if N <= 9 {
        match Puzzle::try_prove_within(*givens, DEFAULT_BUDGET / (2 * PAGE as u64)) {
            Err(Report { reason: Reason::Undecided, .. }) => {}
            decided => return decided,
        }
    }
    member::<Proofs<P>, _>(slot)
}

/// The proofs for the page that `P` holds, each with the whole default budget.
struct Proofs<P>(PhantomData<P>);
struct ProofAt<P, I>(PhantomData<(P, I)>);

impl<const N: usize, P: Constant<Page<N>>, V: Variant<N>> Family<Proof<N, V>> for Proofs<P> {
    type Member<I: Index> = ProofAt<P, I>;
}

impl<const N: usize, P: Constant<Page<N>>, I: Index, V: Variant<N>> Constant<Proof<N, V>>
    for ProofAt<P, I>
{
    const VALUE: Proof<N, V> = Puzzle::try_prove(P::VALUE.entries[I::NUMBER].board);
}
