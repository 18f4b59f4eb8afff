use exercise::*;

// Check: A solved board is accepted.
assert_type_solved!(Good);

// Check: The error says which row is wrong.
// Error: E0277 not solved: row 8 lacks a digit
assert_type_solved!(RowsOnly);

// Check: The error says which column is wrong.
// Error: E0277 not solved: column 8 lacks a digit
assert_type_solved!(ColumnsOnly);

// Check: The error says which box is wrong.
// Error: E0277 not solved: box 5 lacks a digit
assert_type_solved!(BoxesOnly);

// Check: A row's number comes from `N`.
// Error: E0277 not solved: row 3 lacks a digit
const _: () = require_row::<typenum::False, 3>();

// Check: A column's number comes from `N`.
// Error: E0277 not solved: column 3 lacks a digit
const _: () = require_column::<typenum::False, 3>();

// Check: A box's number comes from `N`.
// Error: E0277 not solved: box 3 lacks a digit
const _: () = require_box::<typenum::False, 3>();
