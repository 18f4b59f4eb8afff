//! The type-level engine on chosen boards. Most of these tests pass by compiling.
#![allow(dead_code)] // Rust 1.88 does not count a use inside `static_assertions`

use const_sudoku::typelevel::{
    Bands, BoxesValid, ColumnsValid, False, HasAllDigits, RowsValid, Solved, SudokuSolved,
    SudokuValid, True, TypeBoard, Valid,
};
use const_sudoku::{Board, assert_type_solved, assert_type_valid, lift, type_board};
use static_assertions::{assert_impl_all, assert_not_impl_any, assert_type_eq_all};
// The digits come from typenum itself here, as they would for a user who depends on it.
use typenum::consts::*;

const KEY: Board = [
    [1, 2, 3, 5, 6, 7, 4, 8, 9],
    [4, 8, 9, 1, 2, 3, 5, 6, 7],
    [5, 6, 7, 4, 8, 9, 1, 2, 3],
    [3, 1, 2, 8, 5, 6, 9, 7, 4],
    [7, 9, 4, 3, 1, 2, 8, 5, 6],
    [8, 5, 6, 7, 9, 4, 3, 1, 2],
    [2, 3, 1, 6, 4, 5, 7, 9, 8],
    [9, 7, 8, 2, 3, 1, 6, 4, 5],
    [6, 4, 5, 9, 7, 8, 2, 3, 1],
];

type R1 = ((U1, U2, U3), (U5, U6, U7), (U4, U8, U9));
type R2 = ((U4, U8, U9), (U1, U2, U3), (U5, U6, U7));
type R3 = ((U5, U6, U7), (U4, U8, U9), (U1, U2, U3));
type R4 = ((U3, U1, U2), (U8, U5, U6), (U9, U7, U4));
type R5 = ((U7, U9, U4), (U3, U1, U2), (U8, U5, U6));
type R6 = ((U8, U5, U6), (U7, U9, U4), (U3, U1, U2));
type R7<Last = (U7, U9, U8)> = ((U2, U3, U1), (U6, U4, U5), Last);
type R8 = ((U9, U7, U8), (U2, U3, U1), (U6, U4, U5));
type R9 = ((U6, U4, U5), (U9, U7, U8), (U2, U3, U1));

type WithRow7<R> = (R1, R2, R3, R4, R5, R6, R, R8, R9);
type WithTrio<T> = WithRow7<R7<T>>;
type Key = WithRow7<R7>;

/// Asserts that each type fails all three bounds and both questions.
macro_rules! assert_not_boards {
    ($($shape:ty),+ $(,)?) => {$(
        assert_not_impl_any!($shape: TypeBoard, Valid, Solved);
        assert_type_eq_all!(False, SudokuValid<$shape>, SudokuSolved<$shape>);
    )+};
}

#[test]
fn a_solved_board_passes_in_every_form() {
    assert_type_solved!(Key);
    assert_type_valid!(Key);
    assert_impl_all!(Key: TypeBoard, Valid, Solved);
    assert_type_eq_all!(True, RowsValid<Key>, ColumnsValid<Key>, BoxesValid<Key>);
    assert_type_eq_all!(True, SudokuSolved<Key>, SudokuValid<Key>, typenum::True);
    assert_type_eq_all!(Bands<Key>, ((R1, R2, R3), (R4, R5, R6), (R7, R8, R9)));
}

#[test]
fn a_changed_trio_fails_a_row_columns_and_a_box() {
    type B = WithTrio<(U8, U9, U4)>;
    assert_type_eq_all!(False, HasAllDigits<R7<(U8, U9, U4)>>, SudokuSolved<B>, SudokuValid<B>);
    assert_type_eq_all!(False, RowsValid<B>, ColumnsValid<B>, BoxesValid<B>);
    assert_impl_all!(B: TypeBoard);
    assert_not_impl_any!(B: Valid, Solved);
}

#[test]
fn rows_swapped_between_bands_fail_boxes_only() {
    type B = (R1, R2, R4, R3, R5, R6, R7, R8, R9);
    assert_type_eq_all!(True, RowsValid<B>, ColumnsValid<B>);
    assert_type_eq_all!(False, BoxesValid<B>, SudokuSolved<B>, SudokuValid<B>);
}

#[test]
fn identical_rows_fail_columns_and_boxes_only() {
    type B = (R1, R1, R1, R1, R1, R1, R1, R1, R1);
    assert_type_eq_all!(True, HasAllDigits<R1>, RowsValid<B>);
    assert_type_eq_all!(False, ColumnsValid<B>, BoxesValid<B>, SudokuSolved<B>, SudokuValid<B>);
}

#[test]
fn blanks_are_valid_but_not_solved() {
    type B = WithTrio<(U0, U0, U0)>;
    assert_type_valid!(B);
    assert_type_valid!(lift!([[0; 9]; 9]));
    assert_impl_all!(B: Valid);
    assert_not_impl_any!(B: Solved);
    assert_type_eq_all!(SudokuValid<B>, True);
    assert_type_eq_all!(SudokuSolved<B>, False);
}

#[test]
fn no_number_above_nine_is_a_cell() {
    type With<N> = WithTrio<(U7, U9, N)>;
    assert_not_boards!(With<U10>, With<U11>, With<U12>, With<U13>, With<U14>, With<U15>);
    assert_not_boards!(With<U16>, With<U24>, With<U256>, With<U264>, With<U1000000>);
}

#[test]
fn no_tuple_of_the_wrong_length_is_part_of_a_board() {
    type T = (U0, U0, U0);
    assert_not_boards!(WithTrio<()>, WithTrio<(U7,)>, WithTrio<(U7, U9, U8, U0)>);
    assert_not_boards!(WithRow7<(T, T)>, WithRow7<(T, T, T, T)>);
    assert_not_boards!(WithRow7<(U2, U3, U1, U6, U4, U5, U7, U9, U8)>);
    assert_not_boards!((), Bands<Key>, (R1, R2, R3, R4, R5, R6, R7, R8));
    assert_not_boards!((R1, R2, R3, R4, R5, R6, R7, R8, R9, R1));
}

#[test]
fn no_foreign_type_is_part_of_a_board() {
    type PaddedZero = typenum::UInt<U0, B0>;
    assert_not_impl_any!(WithTrio<(U7, U9, P8)>: TypeBoard, Valid, Solved);
    assert_not_impl_any!(WithTrio<(U7, U9, PaddedZero)>: TypeBoard, Valid, Solved);
    assert_not_impl_any!(WithTrio<[U7; 3]>: TypeBoard, Valid, Solved);
    assert_not_impl_any!(&Key: TypeBoard, Valid, Solved);
}

#[test]
fn the_bridges_agree_with_a_board_written_by_hand() {
    type Written = type_board![
        [1, 2, 3, 5, 6, 7, 4, 8, 9],
        [4, 8, 9, 1, 2, 3, 5, 6, 7],
        [5, 6, 7, 4, 8, 9, 1, 2, 3],
        [3, 1, 2, 8, 5, 6, 9, 7, 4],
        [7, 9, 4, 3, 1, 2, 8, 5, 6],
        [8, 5, 6, 7, 9, 4, 3, 1, 2],
        [2, 3, 1, 6, 4, 5, _, 0, 8],
        [9, 7, 8, 2, 3, 1, 6, 4, 5],
        [6, 4, 5, 9, 7, 8, 2, 3, 1,]
    ];
    assert_type_eq_all!(Written, WithTrio<(U0, U0, U8)>, lift!(Written::CELLS));
    assert_type_eq_all!(Key, lift!(KEY), lift!(&KEY));
    assert_eq!(Key::CELLS, KEY);
}

#[test]
fn generic_code_can_weaken_a_bound_and_ask_questions() {
    fn publish<B: Solved>() -> (Board, bool) {
        save::<B>()
    }
    fn save<B: Valid>() -> (Board, bool) {
        inspect::<B>()
    }
    fn inspect<B: TypeBoard>() -> (Board, bool) {
        (B::CELLS, <SudokuSolved<B> as typenum::Bit>::BOOL)
    }
    assert_eq!(publish::<Key>(), (KEY, true));
    assert!(!save::<WithTrio<(U0, U9, U8)>>().1);
}
