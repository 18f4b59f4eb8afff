//! A set of digits, which plays the part of TypeScript's union type `1 | 2 | 3`.

use static_assertions::const_assert;

use crate::board::MAX_SIZE;

/// Bit `d` is set when `d` is in the set. Bit 0 stands for a blank.
#[derive(Clone, Copy)]
pub(crate) struct DigitSet(u32);

const_assert!(MAX_SIZE < DigitSet::HIGHEST as usize);

impl DigitSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// All larger values share this bit, so that none wraps round and poses as a digit.
    const HIGHEST: u8 = 31;

    /// The digits from 1 to `size`.
    pub(crate) const fn up_to(size: usize) -> Self {
        Self((2 << size) - 2)
    }

    pub(crate) const fn with(self, value: u8) -> Self {
        Self(self.0 | 1 << if value < Self::HIGHEST { value } else { Self::HIGHEST })
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) const fn contains(self, value: u8) -> bool {
        self.with(value).0 == self.0
    }

    /// `==`, which as a trait method cannot be called in a `const fn`.
    pub(crate) const fn equals(self, other: Self) -> bool {
        self.0 == other.0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Removes and returns the smallest member.
    pub(crate) const fn pop(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let smallest = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(smallest)
    }
}
