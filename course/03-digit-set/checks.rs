use exercise::*;

// Step 1

// Check: `ALL_DIGITS` has nine bits set, from bit 1 up.
const _: () = assert!(ALL_DIGITS == (1 << 10) - 2);

// Step 2

// Check: `bit` sets the bit of its value.
const _: () =
    assert!(bit(0) == 1 && bit(7) == 1 << 7 && bit(16) == 1 << 16);

// Check: A value above 31 gets bit 31.
const _: () = assert!(bit(32) == 1 << 31 && bit(200) == 1 << 31);

// Step 3

// Check: The rows of a solved board are accepted.
const _: () =
    assert!(has_all_digits(&GOOD[0]) && has_all_digits(&GOOD[8]));

// Check: A row with no 1 is rejected.
const _: () = assert!(!has_all_digits(&[2, 8, 7, 5, 6, 9, 3, 2, 4]));

// Check: A row with a 10 and no 9 is rejected.
const _: () = assert!(!has_all_digits(&TENS[0]));

// Check: A row with a blank is rejected.
const _: () = assert!(!has_all_digits(&LAST_BLANK[8]));

// Check: A row of fives is rejected.
const _: () = assert!(!has_all_digits(&ALL_FIVES[0]));

// Check: A cell far above 9 is rejected, with no overflow.
const _: () = assert!(!has_all_digits(&HUGE_CELL[0]));

// Check: Two cells far above 9 are rejected: a union is `|`, which cannot overflow as `+` can.
const _: () = assert!(!has_all_digits(&[200, 200, 7, 5, 6, 9, 3, 1, 4]));
