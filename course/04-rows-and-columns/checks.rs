use exercise::*;

// Step 1

// Check: `line` gathers a row, with a step of 1.
const _: () =
    assert!(matches!(line(&GOOD, 9, 1), [8, 6, 5, 3, 9, 1, 7, 4, 2]));

// Check: `line` gathers the falling diagonal, with a step of 10.
const _: () =
    assert!(matches!(line(&GOOD, 0, 10), [3, 6, 1, 4, 2, 5, 6, 9, 7]));

// Step 2

// Check: `column` gathers a column from top to bottom.
const _: () =
    assert!(matches!(column(&SHIFTED, 0), [1, 2, 3, 4, 5, 6, 7, 8, 9]));
const _: () =
    assert!(matches!(column(&SHIFTED, 8), [9, 1, 2, 3, 4, 5, 6, 7, 8]));

// Check: `column` gathers a column, not a row.
const _: () = assert!(
    column(&GOOD, 2)[7] == GOOD[7][2]
        && column(&GOOD, 5)[0] == GOOD[0][5]
);

// Step 3

// Check: `lines_valid` accepts the rows of a solved board, and its columns.
const _: () =
    assert!(lines_valid(&GOOD, 9, 1) && lines_valid(&GOOD, 1, 9));

// Check: `lines_valid` looks at the first line.
const _: () = assert!(!lines_valid(&HUGE_CELL, 9, 1));

// Check: `lines_valid` looks at the very last line.
const _: () = assert!(!lines_valid(&LAST_BLANK, 9, 1));

// Check: `lines_valid` tells the spacing from the step.
const _: () = assert!(lines_valid(&SAME_ROWS, 9, 1));
const _: () = assert!(!lines_valid(&SAME_ROWS, 1, 9));

// Step 4

// Check: A solved board is accepted.
const _: () = assert!(rows_valid(&GOOD) && columns_valid(&GOOD));

// Check: A fault in the first columns is rejected.
const _: () = assert!(!columns_valid(&LEFT_COLUMNS));

// Check: A fault in the last columns is rejected.
const _: () = assert!(!columns_valid(&COLUMNS_ONLY));

// Check: A blank in the very last column is rejected.
const _: () = assert!(!columns_valid(&LAST_BLANK));

// Check: A fault in rows only is for `rows_valid` to reject, not `columns_valid`.
const _: () =
    assert!(!rows_valid(&ROWS_ONLY) && columns_valid(&ROWS_ONLY));

// Check: Nine identical rows pass as rows, and fail as columns.
const _: () =
    assert!(rows_valid(&SAME_ROWS) && !columns_valid(&SAME_ROWS));
