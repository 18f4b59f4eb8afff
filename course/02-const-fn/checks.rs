use exercise::*;

// Step 1

// Check: `holds` finds a digit in the first cell, and in the last.
const _: () = assert!(holds(&[2, 8, 7, 5, 6, 9, 3, 1, 4], 2));
const _: () = assert!(holds(&[2, 8, 7, 5, 6, 9, 3, 1, 4], 4));

// Check: `holds` does not find a digit that is missing.
const _: () = assert!(!holds(&[2, 8, 7, 5, 6, 9, 3, 1, 1], 4));

// Step 2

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
