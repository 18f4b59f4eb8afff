//! Lesson 2: functions that run in the compiler.

/// Whether one of the cells is `digit`.
pub const fn holds(region: &[u8; 9], digit: u8) -> bool {
    // `any` by hand: leave at the first success, and fail only after the
    // last cell.
    let mut k = 0;
    while k < 9 {
        if region[k] == digit {
            return true;
        }
        k += 1;
    }
    false
}

/// Whether the region holds each digit from 1 to 9.
pub const fn has_all_digits(region: &[u8; 9]) -> bool {
    // `for digit in 1..=9`, spelled out. Nine digits in nine cells leave
    // no room for a repeat, so there is no need to look for one.
    let mut digit = 1;
    while digit <= 9 {
        if !holds(region, digit) {
            return false;
        }
        digit += 1;
    }
    true
}

const ROW: [u8; 9] = [2, 8, 7, 5, 6, 9, 3, 1, 4];

const _: () = assert!(has_all_digits(&ROW), "the row lacks a digit");
