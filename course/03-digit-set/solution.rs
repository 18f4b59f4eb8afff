//! Lesson 3: a set of digits in one integer.

/// The set {1..9}.
// Bit 0 is clear, so a blank spoils the comparison.
pub const ALL_DIGITS: u32 = 0b11_1111_1110;

/// The set that holds only `value`. All values above 31 share bit 31.
pub const fn bit(value: u8) -> u32 {
    // `value.min(31)` would be neater, but `min` is a method of the trait
    // `Ord`.
    if value < 31 { 1 << value } else { 1 << 31 }
}

/// Whether the union of the cells is exactly the digits.
pub const fn has_all_digits(region: &[u8; 9]) -> bool {
    let mut union = 0;
    let mut k = 0;
    while k < 9 {
        union |= bit(region[k]);
        k += 1;
    }
    // A repeat, a blank and a cell above 9 each use up a cell, so each
    // leaves a digit out. One comparison catches all three.
    union == ALL_DIGITS
}

const ROW: [u8; 9] = [2, 8, 7, 5, 6, 9, 3, 1, 4];

const _: () = assert!(
    ALL_DIGITS.count_ones() == 9,
    "ALL_DIGITS should hold nine digits"
);
const _: () = assert!(
    ALL_DIGITS & 1 == 0,
    "bit 0 is for the blank; the digits start at bit 1"
);
const _: () = assert!(bit(7) == 0b1000_0000);
const _: () = assert!(has_all_digits(&ROW), "the row lacks a digit");
