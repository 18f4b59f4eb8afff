//! Lesson 6: any size, with const generics.

/// Plain `Board` means `Board<9>`.
pub type Board<const N: usize = 9> = [[u8; N]; N];

/// The set {1..size}.
pub const fn all_digits(size: usize) -> u32 {
    // Taking 1 from the bit above `size` sets all those below it. Taking
    // 2 leaves bit 0 clear.
    (2 << size) - 2
}

/// The height of a box that is as near square as can be, and no taller
/// than wide.
pub const fn box_height(size: usize) -> usize {
    // It ends at 1 if not before: the boxes of a 7x7 board are its rows.
    let mut height = size.isqrt();
    while !size.is_multiple_of(height) {
        height -= 1;
    }
    height
}

pub const fn box_cells<const N: usize>(
    board: &Board<N>,
    index: usize,
) -> [u8; N] {
    // Arithmetic on `N` is fine in a value. Only types forbid it.
    let height = box_height(N);
    let width = N / height;
    // A band holds `N / width` boxes, which is `height` of them. Square
    // boxes would hide a mix-up.
    let (top, left) = (index / height * height, index % height * width);
    let mut cells = [0; N];
    let mut k = 0;
    while k < N {
        cells[k] = board[top + k / width][left + k % width];
        k += 1;
    }
    cells
}

pub const fn has_all_digits<const N: usize>(region: &[u8; N]) -> bool {
    let mut union = 0;
    let mut k = 0;
    while k < N {
        union |= bit(region[k]);
        k += 1;
    }
    union == all_digits(N)
}

pub const BOARD: Board<6> = [
    [1, 2, 3, 4, 5, 6],
    [4, 5, 6, 1, 2, 3],
    [2, 3, 1, 5, 6, 4],
    [5, 6, 4, 2, 3, 1],
    [3, 1, 2, 6, 4, 5],
    [6, 4, 5, 3, 1, 2],
];

const _: () = assert!(
    all_digits(4) == 0b1_1110,
    "the digits of a 4x4 board are bits 1 to 4"
);
const _: () =
    assert!(box_height(6) == 2, "the boxes of a 6x6 board are 2 high");
const _: () = assert!(
    matches!(box_cells(&BOARD, 0), [1, 2, 3, 4, 5, 6]),
    "the box at index 0 should be two rows of three cells"
);
const _: () = assert!(
    matches!(box_cells(&BOARD, 3), [5, 6, 4, 2, 3, 1]),
    "the box at index 3 should start at BOARD[2][3]"
);
const _: () = assert!(is_solved(&BOARD), "the board is not solved");

// ---- Given. Nothing below needs to change. ----

// The calls name no size: each infers `N` from its argument.
pub const fn is_solved<const N: usize>(board: &Board<N>) -> bool {
    let mut index = 0;
    while index < N {
        if !has_all_digits(&board[index])
            || !has_all_digits(&column(board, index))
            || !has_all_digits(&box_cells(board, index))
        {
            return false;
        }
        index += 1;
    }
    true
}

// One `N` ties the argument to the result: a 6x6 board can only give a
// column of six.
pub const fn column<const N: usize>(
    board: &Board<N>,
    index: usize,
) -> [u8; N] {
    let mut cells = [0; N];
    let mut k = 0;
    while k < N {
        cells[k] = board[k][index];
        k += 1;
    }
    cells
}

/// The set that holds only `value`. All values above 31 share bit 31.
pub const fn bit(value: u8) -> u32 {
    if value < 31 { 1 << value } else { 1 << 31 }
}
