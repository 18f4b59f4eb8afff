//! Lesson 2: functions that run in the compiler.

/// Whether one of the cells is `digit`.
// TODO 1: Make this a `const fn`.
pub fn holds(region: &[u8; 9], digit: u8) -> bool {
    region.iter().any(|&cell| cell == digit)
}

/// Whether the region holds each digit from 1 to 9.
// TODO 2: Make this a `const fn`.
pub fn has_all_digits(region: &[u8; 9]) -> bool {
    for digit in 1..=9 {
        if !holds(region, digit) {
            return false;
        }
    }
    true
}

const ROW: [u8; 9] = [2, 8, 7, 5, 6, 9, 3, 1, 4];

const _: () = assert!(has_all_digits(&ROW), "the row lacks a digit");
