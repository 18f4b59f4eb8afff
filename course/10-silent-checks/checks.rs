use exercise::*;

// Step 1

// Check: A wrong `EASY` fails `cargo check`.
// Swap: EASY = FOUR_ROWS
// Error: E0080 not solved

// Check: A wrong `MEDIUM` fails `cargo check`.
// Swap: MEDIUM = FOUR_COLUMNS
// Error: E0080 not solved

// Check: A wrong `HARD` fails `cargo check`.
// Swap: HARD = FOUR_BOXES
// Error: E0080 not solved

// Step 2

// Check: Your three keys are solved.
const _: () = assert_solved(&EASY);
const _: () = assert_solved(&MEDIUM);
const _: () = assert_solved(&HARD);
