use exercise::*;
use static_assertions::{assert_type_eq_all, const_assert};
use typenum::{U0, U3, U7, U9};

// Step 1

// Check: A trio comes down as its three values.
const_assert!(matches!(<(U3, U0, U9) as Trio>::VALUES, [3, 0, 9]));

// Check: A board comes down as its array.
const_assert!(matches!(Good::CELLS[8], [4, 1, 8, 6, 3, 9, 2, 5, 7]));

// Step 2

// Check: A value goes up as its number.
assert_type_eq_all!((Lift<0>, Lift<7>, Lift<9>), (U0, U7, U9));

// Check: A board goes up as its type.
assert_type_eq_all!(lift!(PUZZLE), Puzzle);

// Step 3

// Check: Your assertion accepts another solved board.
// Swap: BOARD = GOOD

// Check: Your assertion fails the build for a fault in rows only.
// Swap: BOARD = ROWS_ONLY
// Error: E0308|E0271

// Check: Your assertion fails the build for a fault in boxes only.
// Swap: BOARD = BOXES_ONLY
// Error: E0308|E0271
