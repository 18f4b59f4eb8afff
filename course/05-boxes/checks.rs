use exercise::*;

// Step 1

// Check: The box at index 0 is at the top left, and its cells come in reading order.
const _: () =
    assert!(matches!(box_cells(&GOOD, 0), [3, 7, 9, 8, 6, 5, 2, 4, 1]));

// Check: The box at index 5 is at the right of the middle band.
const _: () =
    assert!(matches!(box_cells(&GOOD, 5), [8, 2, 1, 4, 7, 5, 9, 3, 6]));

// Check: The box at index 7 is in the middle of the bottom band.
const _: () =
    assert!(matches!(box_cells(&GOOD, 7), [1, 4, 7, 5, 8, 2, 6, 3, 9]));

// Step 2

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
