use exercise::*;

// Step 1

// Check: Row 1 of your board is 1, 2, 3, 4.
const _: () = assert!(matches!(BOARD[0], [1, 2, 3, 4]));

// Step 2

// Check: Your assertions accept another solved board.
// Swap: BOARD = FOUR

// Check: A wrong first row fails the build.
// Swap: BOARD = FOUR_ROWS
// Error: E0080 row 1 does not add up to 10

// Check: A wrong first column fails the build.
// Swap: BOARD = FOUR_COLUMNS
// Error: E0080 column 1 does not add up to 10

// Check: A wrong first column fails the build, even if the second is right.
// Swap: BOARD = FOUR_APART
// Error: E0080 column 1 does not add up to 10
