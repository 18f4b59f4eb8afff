use exercise::*;

// Check: `column` gathers a column from top to bottom.
const _: () = assert!(matches!(column(&SHIFTED, 0), [1, 2, 3, 4, 5, 6, 7, 8, 9]));
const _: () = assert!(matches!(column(&SHIFTED, 8), [9, 1, 2, 3, 4, 5, 6, 7, 8]));

// Check: `column` gathers a column, not a row.
const _: () = assert!(column(&GOOD, 2)[7] == GOOD[7][2] && column(&GOOD, 5)[0] == GOOD[0][5]);

// Check: A solved board is accepted.
const _: () = assert!(rows_valid(&GOOD) && columns_valid(&GOOD));

// Check: A fault in the first columns is rejected.
const _: () = assert!(!columns_valid(&LEFT_COLUMNS));

// Check: A fault in the last columns is rejected.
const _: () = assert!(!columns_valid(&COLUMNS_ONLY));

// Check: A blank in the very last column is rejected.
const _: () = assert!(!columns_valid(&LAST_BLANK));

// Check: A fault in rows only is for `rows_valid` to reject, not `columns_valid`.
const _: () = assert!(!rows_valid(&ROWS_ONLY) && columns_valid(&ROWS_ONLY));

// Check: Nine identical rows pass as rows, and fail as columns.
const _: () = assert!(rows_valid(&SAME_ROWS) && !columns_valid(&SAME_ROWS));
