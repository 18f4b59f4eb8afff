use exercise::*;
use static_assertions::assert_type_eq_all;
use typenum::{False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

// Step 1

// Check: `BoxAt` finds box 6, in the middle band and the last stack.
assert_type_eq_all!(
    BoxAt<Good, U1, U2>,
    ((U8, U2, U1), (U4, U7, U5), (U9, U3, U6))
);

// Step 2

// Check: `ColumnAt` finds column 7, the first of the last stack.
assert_type_eq_all!(
    ColumnAt<Good, U2, U0>,
    ((U5, U7, U3), (U8, U4, U9), (U6, U1, U2))
);

// Step 3

// Check: A solved board is accepted.
assert_type_eq_all!(SudokuSolved<Good>, True);

// Check: A fault in rows only is rejected.
assert_type_eq_all!(SudokuSolved<RowsOnly>, False);

// Check: A fault in columns only is rejected.
assert_type_eq_all!(SudokuSolved<ColumnsOnly>, False);

// Check: A fault in boxes only is rejected.
assert_type_eq_all!(SudokuSolved<BoxesOnly>, False);
