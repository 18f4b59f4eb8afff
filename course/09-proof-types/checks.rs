use exercise::*;

// Step 1

// Check: `try_new` accepts a solved board.
const _: () = assert!(Solved::try_new(GOOD).is_some());

// Check: `try_new` returns `None` for a fault in rows only.
const _: () = assert!(Solved::try_new(ROWS_ONLY).is_none());

// Check: `try_new` returns `None` for a fault in columns only.
const _: () = assert!(Solved::try_new(COLUMNS_ONLY).is_none());

// Check: `try_new` returns `None` for a fault in boxes only.
const _: () = assert!(Solved::try_new(BOXES_ONLY).is_none());

// Step 2

// Check: `new` accepts a solved board, and `board` gives it back.
const _: () = assert!(Solved::new(GOOD).board()[8][8] == GOOD[8][8]);

// Check: `new` fails the build for a wrong board.
// Error: E0080 not solved
const _: Solved = Solved::new(BOXES_ONLY);

// Step 3

// Check: Outside code cannot build a `Solved` by hand.
// Error: E0451
const _: Solved = Solved { board: [[5; 9]; 9], ..Solved::new(GOOD) };

// Check: Outside code cannot get a `Solved` out of nothing: it has no `Default`.
// Error: E0277
fn forge() -> Solved {
    Default::default()
}

// Check: Outside code cannot change a `Solved`.
// Error: E0599|E0624
fn spoil(key: &mut Solved) {
    key.board_mut()[0][0] = 0;
}

// Check: Nor can it write to the field.
// Error: E0616
fn spoil(key: &mut Solved) {
    key.board[0][0] = 0;
}

// Check: Nor can it write through `board`.
// Error: E0594
fn spoil(key: &mut Solved) {
    key.board()[0][0] = 0;
}

// Check: A `Solved` comes only from `try_new` or `new`.
// Sealed: Solved by Solved::try_new, Solved::new
