//! Lesson 3: a set of digits in one integer.

/// The set {1..9}.
pub const ALL_DIGITS: u32 = 0; // TODO 1: Set bits 1 to 9.

/// The set that holds only `value`. Everything above 31 shares the top bit.
pub const fn bit(value: u8) -> u32 {
    todo!() // TODO 2
}

/// Whether the union of the cells is exactly the digits.
pub const fn has_all_digits(region: &[u8; 9]) -> bool {
    todo!() // TODO 3
}

const ROW: [u8; 9] = [2, 8, 7, 5, 6, 9, 3, 1, 4];

const _: () = assert!(ALL_DIGITS.count_ones() == 9, "ALL_DIGITS should hold nine digits");
const _: () = assert!(ALL_DIGITS & 1 == 0, "bit 0 is for the blank; the digits start at bit 1");
const _: () = assert!(bit(7) == 0b1000_0000);
const _: () = assert!(has_all_digits(&ROW), "the row lacks a digit");
// a first try
