//! Lesson 10: when a check does not run.

pub type Board = [[u8; 4]; 4];

#[rustfmt::skip]
pub const EASY: Board = [
    [1, 2, 3, 4],
    [3, 4, 1, 2],
    [2, 1, 4, 3],
    [4, 3, 2, 1],
];

// The typo was at r3c3, a second 2 where the 1 belongs.
#[rustfmt::skip]
pub const MEDIUM: Board = [
    [4, 1, 2, 3],
    [2, 3, 4, 1],
    [3, 4, 1, 2],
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
    // An item may stand in a function. It is evaluated whether or not the
    // function is called.
    const _: () = assert_solved(&EASY);
    EASY
}

pub fn medium_key<T: From<Board>>() -> T {
    // An inline block may use `T`, so it waits until `T` is known. An
    // item may not, so it has nothing to wait for. That is the trade: a
    // check that needs `T` has to be a late one.
    const _: () = assert_solved(&MEDIUM);
    T::from(MEDIUM)
}

pub struct HardLevel;

impl HardLevel {
    pub const CHECK: () = assert_solved(&HARD);
}

// A free item that uses the associated constant forces it. Moving the
// call out here works too.
const _: () = HardLevel::CHECK;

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
            square |=
                bit(board[index / 2 * 2 + k / 2][index % 2 * 2 + k % 2]);
            k += 1;
        }
        assert!(row & column & square == 0b1_1110, "not solved");
        index += 1;
    }
}

/// The set that holds only `value`. All values above 31 share bit 31.
pub const fn bit(value: u8) -> u32 {
    if value < 31 { 1 << value } else { 1 << 31 }
}
