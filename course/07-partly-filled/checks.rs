use exercise::*;

// Step 1

// Check: Blanks may repeat.
const _: () = assert!(has_no_repeat(&[0; 9]));

// Check: A digit may not repeat, however far apart the two are.
const _: () = assert!(!has_no_repeat(&[7, 0, 0, 3, 0, 0, 0, 0, 7]));

// Check: A puzzle with no clash is accepted.
const _: () = assert!(is_valid(&PUZZLE));

// Check: A solved board is valid too.
const _: () = assert!(is_valid(&GOOD));

// Check: A clash in one row is rejected.
const _: () = assert!(!is_valid(&ROW_CLASH));

// Check: A clash in one column is rejected.
const _: () = assert!(!is_valid(&COLUMN_CLASH));

// Check: A clash in one box is rejected.
const _: () = assert!(!is_valid(&BOX_CLASH));

// Check: A 10 is rejected, though it is no repeat.
const _: () = assert!(!is_valid(&TENS));

// Check: A cell far above 9 is rejected.
const _: () = assert!(!is_valid(&HUGE_CELL));
