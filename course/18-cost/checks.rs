use exercise::*;

// Step 1

// Check: Row 1 of the puzzle holds blanks, 4, 6, 8 and 9.
const _: () = assert!(unions(&PUZZLE).rows[0] == 0b11_0101_0001);

// Check: Column 2 of the puzzle holds blanks, 2, 6 and 8.
const _: () = assert!(unions(&PUZZLE).columns[1] == 0b01_0100_0101);

// Check: Box 6 of the puzzle holds blanks, 3 and 7.
const _: () = assert!(unions(&PUZZLE).boxes[5] == 0b00_1000_1001);

// Check: A solved board is accepted.
const _: () = assert!(is_solved(&GOOD));

// Check: So is another.
const _: () = assert!(is_solved(&ALSO_GOOD));

// Check: A fault in rows only is rejected.
const _: () = assert!(!is_solved(&ROWS_ONLY));

// Check: A fault in columns only is rejected.
const _: () = assert!(!is_solved(&COLUMNS_ONLY));

// Check: A fault in boxes only is rejected.
const _: () = assert!(!is_solved(&BOXES_ONLY));

// Check: Shifted rows are rejected.
const _: () = assert!(!is_solved(&SHIFTED));

// Check: A blank in the last cell is rejected.
const _: () = assert!(!is_solved(&LAST_BLANK));

// Check: A cell far above 9 is rejected.
const _: () = assert!(!is_solved(&HUGE_CELL));
