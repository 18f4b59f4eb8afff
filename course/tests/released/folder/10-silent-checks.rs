//! Lesson 10: when a check does not run.

pub type Board = [[u8; 4]; 4];

#[rustfmt::skip]
pub const EASY: Board = [
    [1, 2, 3, 4],
    [3, 4, 1, 2],
    [2, 1, 4, 3],
    [4, 3, 2, 1],
];

#[rustfmt::skip]
pub const MEDIUM: Board = [
    [4, 1, 2, 3],
    [2, 3, 4, 1],
    [3, 4, 2, 2],
    [1, 2, 3, 4],
];

#[rustfmt::skip]
pub const HARD: Board = [
    [3, 2, 4, 1],
    [1, 4, 2, 3],
    [4, 1, 3, 2],
    [2, 3, 1, 4],
];

pub fn easy_key() -> Board {
    assert_solved(&EASY); // TODO: Make this run in `cargo check`.
    EASY
}

pub fn medium_key<T: From<Board>>() -> T {
    const { assert_solved(&MEDIUM) }; // TODO: Make this run in `cargo check`.
    T::from(MEDIUM)
}

pub struct HardLevel;

impl HardLevel {
    pub const CHECK: () = assert_solved(&HARD); // TODO: Make this run in `cargo check`.
}

// ---- Given. Nothing below needs to change. ----

#[track_caller]
pub const fn assert_solved(board: &Board) {
    let mut index = 0;
    while index < 4 {
        let (mut row, mut column, mut square) = (0, 0, 0);
        let mut k = 0;
        while k < 4 {
            row |= bit(board[index][k]);
            column |= bit(board[k][index]);
            square |= bit(board[index / 2 * 2 + k / 2][index % 2 * 2 + k % 2]);
            k += 1;
        }
        assert!(row & column & square == 0b1_1110, "not solved");
        index += 1;
    }
}

/// The set that holds only `value`. Everything above 31 shares the top bit.
pub const fn bit(value: u8) -> u32 {
    if value < 31 { 1 << value } else { 1 << 31 }
}
