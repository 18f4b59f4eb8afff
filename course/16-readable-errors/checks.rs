use exercise::*;
use typenum::{False, True};

// Step 1

// Check: A full row is accepted.
const _: () = require_row::<True, 8>();

// Check: The error says which row is wrong.
// Error: E0277 not solved: row 8 lacks a digit
const _: () = require_row::<False, 8>();

// Check: A row's number comes from `N`.
// Error: E0277 not solved: row 3 lacks a digit
const _: () = require_row::<False, 3>();

// Step 2

// Check: A full column is accepted.
const _: () = require_column::<True, 8>();

// Check: The error says which column is wrong.
// Error: E0277 not solved: column 8 lacks a digit
const _: () = require_column::<False, 8>();

// Check: A column's number comes from `N`.
// Error: E0277 not solved: column 3 lacks a digit
const _: () = require_column::<False, 3>();

// Step 3

// Check: A full box is accepted.
const _: () = require_box::<True, 5>();

// Check: The error says which box is wrong.
// Error: E0277 not solved: box 5 lacks a digit
const _: () = require_box::<False, 5>();

// Check: A box's number comes from `N`.
// Error: E0277 not solved: box 3 lacks a digit
const _: () = require_box::<False, 3>();

// Check: A solved board is accepted.
assert_type_solved!(Good);

// Check: On a whole board, the error says which row is wrong.
// Error: E0277 not solved: row 8 lacks a digit
assert_type_solved!(RowsOnly);

// Check: On a whole board, the error says which column is wrong.
// Error: E0277 not solved: column 8 lacks a digit
assert_type_solved!(ColumnsOnly);

// Check: On a whole board, the error says which box is wrong.
// Error: E0277 not solved: box 5 lacks a digit
assert_type_solved!(BoxesOnly);
