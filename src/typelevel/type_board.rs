//! Writes a board type from plain digits.

/// The type of a board, written as nine rows of nine digits. `_` or `0` is a blank.
///
/// The result is the tuple that you would write by hand. The macro checks the shape alone; the
/// rules are for [`assert_type_valid!`](crate::assert_type_valid) and the bounds.
///
/// ```
/// use const_sudoku::type_board;
/// use const_sudoku::typelevel::TypeBoard;
///
/// type Game = type_board![
///     [2, _, _, 5, _, _, _, 1, 4],
///     [_, 6, 5, 7, _, _, _, _, _],
///     [9, 4, _, _, _, 1, 6, _, _],
///     [_, _, _, _, 8, _, 9, 2, _],
///     [_, _, 2, _, _, _, _, _, _],
///     [_, _, _, 4, _, _, 7, _, _],
///     [_, _, _, _, _, _, 2, 8, 1],
///     [_, _, _, _, _, 4, _, _, _],
///     [_, 7, 9, 2, _, _, _, 6, _],
/// ];
/// assert_eq!(Game::CELLS[0], [2, 0, 0, 5, 0, 0, 0, 1, 4]);
/// ```
///
/// # Compile errors
///
/// A wrong number of rows, a row of the wrong length and a cell that is not one digit are each an
/// error. Cells are matched as tokens, so a macro of your own must pass them on as `tt`. For
/// constants and expressions, use [`lift!`](crate::lift).
#[macro_export]
macro_rules! type_board {
    ($a:tt, $b:tt, $c:tt, $d:tt, $e:tt, $f:tt, $g:tt, $h:tt, $i:tt $(,)?) => {(
        $crate::__type_row!(1 $a), $crate::__type_row!(2 $b), $crate::__type_row!(3 $c),
        $crate::__type_row!(4 $d), $crate::__type_row!(5 $e), $crate::__type_row!(6 $f),
        $crate::__type_row!(7 $g), $crate::__type_row!(8 $h), $crate::__type_row!(9 $i),
    )};
    ($($other:tt)*) => {
        $crate::__not_a_board!("it needs 9 rows, each in brackets, with commas between them")
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __type_row {
    ($row:tt [$a:tt, $b:tt, $c:tt, $d:tt, $e:tt, $f:tt, $g:tt, $h:tt, $i:tt $(,)?]) => {(
        (
            $crate::__type_cell!($a $row 1),
            $crate::__type_cell!($b $row 2),
            $crate::__type_cell!($c $row 3),
        ),
        (
            $crate::__type_cell!($d $row 4),
            $crate::__type_cell!($e $row 5),
            $crate::__type_cell!($f $row 6),
        ),
        (
            $crate::__type_cell!($g $row 7),
            $crate::__type_cell!($h $row 8),
            $crate::__type_cell!($i $row 9),
        ),
    )};
    ($row:tt $other:tt) => {
        $crate::__not_a_board!("row ", $row, " needs 9 cells in brackets, with commas between them")
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __type_cell {
    (_ $row:tt $column:tt) => {
        $crate::typelevel::U0
    };
    (0 $row:tt $column:tt) => {
        $crate::typelevel::U0
    };
    (1 $row:tt $column:tt) => {
        $crate::typelevel::U1
    };
    (2 $row:tt $column:tt) => {
        $crate::typelevel::U2
    };
    (3 $row:tt $column:tt) => {
        $crate::typelevel::U3
    };
    (4 $row:tt $column:tt) => {
        $crate::typelevel::U4
    };
    (5 $row:tt $column:tt) => {
        $crate::typelevel::U5
    };
    (6 $row:tt $column:tt) => {
        $crate::typelevel::U6
    };
    (7 $row:tt $column:tt) => {
        $crate::typelevel::U7
    };
    (8 $row:tt $column:tt) => {
        $crate::typelevel::U8
    };
    (9 $row:tt $column:tt) => {
        $crate::typelevel::U9
    };
    ($other:tt $row:tt $column:tt) => {
        $crate::__not_a_board!(
            "r",
            $row,
            "c",
            $column,
            " is `",
            $crate::typelevel::__private::stringify!($other),
            "`, and a cell is a digit or `_`"
        )
    };
}

// Where a type is expected, `compile_error!` leaves `()` behind, and the board would fail again as
// too short. An array with a broken length is a type that rustc knows it has complained about.
#[doc(hidden)]
#[macro_export]
macro_rules! __not_a_board {
    ($($why:tt)+) => {
        [(); $crate::typelevel::__private::compile_error!(
            $crate::typelevel::__private::concat!("not a board: ", $($why)+)
        )]
    };
}
