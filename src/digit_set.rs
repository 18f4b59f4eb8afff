//! A set of digits, which plays the part of TypeScript's union type `1 | 2 | 3`.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use static_assertions::const_assert;

use crate::board::MAX_SIZE;

/// A set of digits from 1 to 25 in four bytes, such as the [`candidates`](crate::candidates) of a cell or
/// a player's pencil marks. `|`, `&` and `-` give the union, the intersection and the difference.
///
/// ```
/// use const_sudoku::DigitSet;
///
/// let mut marks = const_sudoku::candidates(&[[1, 2, 0, 0], [0; 4], [0; 4], [0; 4]])[0][2];
/// assert_eq!(format!("{marks:?}"), "{3, 4}");
/// marks.remove(3);
/// marks.toggle(1);
/// assert_eq!(marks, DigitSet::from([1, 4]));
/// assert_eq!(marks - marks.iter().filter(|&digit| digit > 2).collect(), [1].into());
/// ```
///
/// # Panics
///
/// Adding anything but a digit from 1 to 25 panics.
// Bit `d` is set when `d` is in the set. Only inside the crate can bit 0 stand for a blank.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

const_assert!(MAX_SIZE < DigitSet::HIGHEST as usize);

impl DigitSet {
    /// The set with no digits.
    pub const EMPTY: Self = Self(0);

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

    pub(crate) const fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// `==`, which as a trait method cannot be called in a `const fn`.
    pub(crate) const fn equals(self, other: Self) -> bool {
        self.0 == other.0
    }

    /// Whether the set holds this digit.
    ///
    /// ```
    /// let marks = const_sudoku::candidates(&[[1, 2, 0, 0], [0; 4], [0; 4], [0; 4]]);
    /// assert!(marks[0][2].contains(3) && !marks[0][2].contains(2));
    /// ```
    #[must_use]
    pub const fn contains(self, digit: u8) -> bool {
        self.with(digit).0 == self.0
    }

    /// How many digits the set holds.
    ///
    /// ```
    /// assert_eq!(const_sudoku::candidates(&[[0; 9]; 9])[4][4].len(), 9);
    /// ```
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    ///
    /// ```
    /// let marks = const_sudoku::candidates(&[[1, 2, 3, 0], [0, 0, 0, 4], [0; 4], [0; 4]]);
    /// assert!(marks[0][3].is_empty());
    /// ```
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, smallest first.
    ///
    /// ```
    /// let marks = const_sudoku::candidates(&[[0; 4]; 4]);
    /// assert_eq!(marks[0][0].iter().collect::<Vec<u8>>(), [1, 2, 3, 4]);
    /// ```
    pub const fn iter(self) -> DigitSetIter {
        DigitSetIter(self)
    }

    /// Adds a digit, and says whether it is new.
    #[track_caller]
    pub const fn insert(&mut self, digit: u8) -> bool {
        assert!(
            matches!(digit as usize, 1..=MAX_SIZE),
            "a `DigitSet` holds the digits from 1 to 25"
        );
        let is_new = !self.contains(digit);
        *self = self.with(digit);
        is_new
    }

    /// Takes a digit out, and says whether it was there.
    pub const fn remove(&mut self, digit: u8) -> bool {
        let was_there = self.contains(digit);
        *self = self.without(Self::EMPTY.with(digit));
        was_there
    }

    /// Takes a digit out if it is there, and otherwise adds it, as a tap on a pencil mark does.
    #[track_caller]
    pub const fn toggle(&mut self, digit: u8) {
        if !self.remove(digit) {
            self.insert(digit);
        }
    }

    /// The set as a number to store, with bit `d` for the digit `d`. At 9x9 it fits in a `u16`.
    ///
    /// ```
    /// use const_sudoku::DigitSet;
    ///
    /// assert_eq!(DigitSet::from([1, 4]).bits(), 0b1_0010);
    /// assert_eq!(DigitSet::from_bits(0b1_0010), Some([1, 4].into()));
    /// assert_eq!(DigitSet::from_bits(1), None);
    /// ```
    #[must_use]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The set with these [`bits`](Self::bits), or `None` if one of them stands for no digit.
    #[must_use]
    pub const fn from_bits(bits: u32) -> Option<Self> {
        if Self(bits).without(Self::up_to(MAX_SIZE)).is_empty() { Some(Self(bits)) } else { None }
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

    /// Whether `count` different digits of the set add up to `sum`.
    pub(crate) const fn can_make(mut self, count: usize, mut sum: usize) -> bool {
        const MIRROR: usize = MAX_SIZE + 1;
        if count == 0 {
            return sum == 0;
        }
        // Any `k` different digits add up to at least 1 + .. + k; call the rest their *excess*.
        // Turning each digit `d` into `MIRROR - d` brings a large one into the range of a `u128`.
        if 2 * sum > count * MIRROR {
            let Some(mirrored) = (count * MIRROR).checked_sub(sum) else { return false };
            (self, sum) = (Self(self.0.reverse_bits() >> (31 - MIRROR)), mirrored);
        }
        let Some(wanted) = sum.checked_sub(count * (count + 1) / 2) else { return false };
        // Bit `e` of `excesses[k]` is set when `k` of the digits so far have an excess of `e`.
        let mut excesses = [0u128; MAX_SIZE + 1];
        excesses[0] = 1;
        while let Some(digit) = self.pop() {
            let mut k = if count < digit as usize { count } else { digit as usize };
            while k > 0 {
                excesses[k] |= excesses[k - 1] << (digit as usize - k);
                k -= 1;
            }
        }
        excesses[count] >> wanted & 1 == 1
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.within(other)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.without(other)
    }
}

impl Extend<u8> for DigitSet {
    fn extend<I: IntoIterator<Item = u8>>(&mut self, digits: I) {
        digits.into_iter().for_each(|digit| _ = self.insert(digit));
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(digits);
        set
    }
}

impl<const LEN: usize> From<[u8; LEN]> for DigitSet {
    fn from(digits: [u8; LEN]) -> Self {
        Self::from_iter(digits)
    }
}

impl IntoIterator for DigitSet {
    type Item = u8;
    type IntoIter = DigitSetIter;

    fn into_iter(self) -> DigitSetIter {
        self.iter()
    }
}

/// The digits of a [`DigitSet`], smallest first.
#[derive(Clone, Debug)]
#[must_use]
pub struct DigitSetIter(DigitSet);

impl Iterator for DigitSetIter {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.0.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for DigitSetIter {}
impl FusedIterator for DigitSetIter {}

#[cfg(test)]
mod tests {
    use super::DigitSet;

    #[test]
    fn a_sum_can_be_made_exactly_when_a_subset_has_it() {
        for bits in [0, 0b10, 0b11_1111_1110, 0x2AA_AAAA, 0x3F0_003E, 0x3FF_FFFE, 0x300_0106] {
            let mut made = [[false; 400]; 26];
            made[0][0] = true;
            for digit in DigitSet(bits).iter().map(usize::from) {
                for (count, sum) in (1..26).rev().flat_map(|c| (digit..400).map(move |s| (c, s))) {
                    made[count][sum] |= made[count - 1][sum - digit];
                }
            }
            for (count, sum) in (0..26).flat_map(|count| (0..400).map(move |sum| (count, sum))) {
                assert_eq!(DigitSet(bits).can_make(count, sum), made[count][sum], "{count} {sum}");
            }
        }
    }
}
