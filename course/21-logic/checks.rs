use exercise::*;

// Step 1

// Check: The blank at r1c1 can take 1, 3 or 7.
const _: () = assert!(candidates(&PUZZLE, 0, 0) == 0b1000_1010);

// Check: The blank at r9c2 can take 1, 3, 4 or 7.
const _: () = assert!(candidates(&PUZZLE, 8, 1) == 0b1001_1010);

// Check: A filled cell has no candidates.
const _: () = assert!(candidates(&PUZZLE, 0, 2) == 0);

// Step 2

// Check: A set of one digit gives that digit.
const _: () = assert!(matches!(only_digit(1 << 1), Some(1)));
const _: () = assert!(matches!(only_digit(1 << 9), Some(9)));

// Check: A set of two digits has no only digit.
const _: () = assert!(only_digit(0b1010).is_none());

// Check: Nor has the empty set.
const _: () = assert!(only_digit(0).is_none());

// Step 3

// Check: A digit in one set is found, in the first or in the last.
const ENDS: [u32; 9] = [0b10, 0, 0, 0, 0, 0, 0, 0, 0b100];
const _: () = assert!(in_one_place(&ENDS) == 0b110);

// Check: A digit in two sets is left out.
const TWO: [u32; 9] = [0b110, 0, 0, 0, 0b1100, 0, 0, 0, 0];
const _: () = assert!(in_one_place(&TWO) == 0b1010);

// Check: So is a digit in three sets.
const THREE: [u32; 9] = [0b10, 0, 0, 0b110, 0, 0, 0b10, 0, 0];
const _: () = assert!(in_one_place(&THREE) == 0b100);

// Step 4

// Check: A puzzle that naked singles solve is accepted.
const _: () = assert_singles(&NAKED_SINGLES);

// Check: So is one that needs hidden singles.
const _: () = assert_singles(&HIDDEN_SINGLES);

// Check: A puzzle that needs more fails the build.
// Error: E0080 singles do not solve this puzzle
const _: () = assert_singles(&BEYOND_SINGLES);

// Check: So does a puzzle with two solutions.
// Error: E0080 singles do not solve this puzzle
const _: () = assert_singles(&TWO_WAYS);

// Check: So does a full board that breaks the rules.
// Error: E0080 singles do not solve this puzzle
const _: () = assert_singles(&BOXES_ONLY);
