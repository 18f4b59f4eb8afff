use exercise::*;

// Step 1

// Check: `all_digits` has one bit for each digit, from bit 1 up.
const _: () = assert!(
    all_digits(9) == 0b11_1111_1110 && all_digits(16) == 0x1_fffe
);

// Step 2

// Check: Boxes are 3 high at 12x12, 2 high at 10x10, and 1 high at 7x7.
const _: () = assert!(
    box_height(12) == 3 && box_height(10) == 2 && box_height(7) == 1
);

// Check: Boxes are 2 high at 4x4 and 6x6, 3 high at 9x9, and 4 high at 16x16.
const _: () = assert!(box_height(4) == 2 && box_height(6) == 2);
const _: () = assert!(box_height(9) == 3 && box_height(16) == 4);

// Step 3

// Check: On a 6x6 board, the box at index 2 is at the left of the middle band.
const _: () =
    assert!(matches!(box_cells(&NUMBERED, 2), [31, 32, 33, 41, 42, 43]));

// Check: On a 6x6 board, the box at index 5 is at the bottom right.
const _: () =
    assert!(matches!(box_cells(&NUMBERED, 5), [54, 55, 56, 64, 65, 66]));

// Check: `box_cells` serves other sizes too.
const _: () =
    assert!(matches!(box_cells(&GOOD, 5), [8, 2, 1, 4, 7, 5, 9, 3, 6]));
const _: () = assert!(box_cells(&SIXTEEN, 14)[6] == SIXTEEN[13][10]);

// Step 4

// Check: A solved 4x4 board is accepted.
const _: () = assert!(is_solved(&FOUR));

// Check: A solved 6x6 board is accepted.
const _: () = assert!(is_solved(&SIX));

// Check: A solved 16x16 board is accepted.
const _: () = assert!(is_solved(&SIXTEEN));

// Check: The digits of a 4x4 board stop at 4.
const _: () = assert!(!is_solved(&FOUR_FIVES));

// Check: Wrong 2x2 boxes are rejected.
const _: () = assert!(!is_solved(&FOUR_BOXES));

// Check: The boxes of a 6x6 board are 2 high and 3 wide.
const _: () = assert!(!is_solved(&SIX_TURNED));

// Check: A fault beyond row 9 is rejected.
const _: () = assert!(!is_solved(&SIXTEEN_ROWS));

// Check: A fault beyond column 9 is rejected.
const _: () = assert!(!is_solved(&SIXTEEN_COLUMNS));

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
