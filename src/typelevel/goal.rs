//! The two questions that can be asked of a region's tally.

use super::tally::Tally;
use super::verdict::Verdict;

/// What is asked of each region.
pub trait Goal {
    /// What is wrong with a region that has the tally `T`.
    type Check<T: Tally>: Verdict;
}

/// The goal of a solved board.
#[derive(Debug)]
pub struct EveryDigit;

/// The goal of a valid board.
#[derive(Debug)]
pub struct NoRepeat;

/// `check(tally) = first missing digit`
impl Goal for EveryDigit {
    type Check<T: Tally> = T::FirstMissing;
}

/// `check(tally) = first repeated digit`
impl Goal for NoRepeat {
    type Check<T: Tally> = T::FirstRepeated;
}
