//! The macros that read text while compiling.
//!
//! Each expands to named items, because `cargo check` evaluates those wherever they stand, and
//! skips an inline `const { }`. Item names are not hygienic, so ours start with `__CONST_SUDOKU` or
//! `__ConstSudoku`.

/// Reads one [`Board`](crate::Board) while compiling, from any text that [`parse`](fn@crate::parse)
/// takes. It runs under `cargo check` too, wherever it stands. The board is not checked.
///
/// ```
/// use const_sudoku::{Alphabet, Board, board};
///
/// const LEVEL: Board = board!("
///     2 . . | 5 . . | . 1 4
///     . 6 5 | 7 . . | . . .
///     9 4 . | . . 1 | 6 . .
///     ------+-------+------
///     . . . | . 8 . | 9 2 .
///     . . 2 | . . . | . . .
///     . . . | 4 . . | 7 . .
///     ------+-------+------
///     . . . | . . . | 2 8 1
///     . . . | . . 4 | . . .
///     . 7 9 | 2 . . | . 6 .
/// ");
/// let small = board!("A... ...B ..D. .C..", size = 4, alphabet = Alphabet::Letters);
/// assert_eq!((LEVEL[0][3], small[2][2]), (5, 4));
/// ```
///
/// The text is any constant `&str`, such as `include_str!("level1.sdk")`, within
/// [the reader's limits](crate::guide::formats#limits). It cannot mention `Self` or a generic parameter. After it may come, in this order, `size = N` (9 if left
/// out, whatever type is expected) and `alphabet = ..` (an [`Alphabet`](crate::Alphabet)).
///
/// # Compile errors
///
/// Any [`ParseError`](crate::ParseError) is one error at the macro call.
///
/// ```compile_fail
/// // line 1, column 16: found 15 cells, expected 16
/// let short = const_sudoku::board!("1......2..4..3.", size = 4);
/// ```
#[macro_export]
macro_rules! board {
    ($text:expr $(, size = $size:expr)? $(, alphabet = $alphabet:expr)? $(,)?) => {{
        const __CONST_SUDOKU_BOARD: $crate::Board<$({ $size })?> =
            $crate::__private::read_board($text, [$($alphabet,)? $crate::Alphabet::Detect][0]);
        __CONST_SUDOKU_BOARD
    }};
}

/// Reads a level file while compiling, proves every level unique under its own rules, and gives a
/// `&'static [Level]`. If it builds, every level in the file is there and right. The binary holds the
/// [`Level`](crate::Level)s, and neither the file's text nor a reader or a solver.
///
/// ```
/// use const_sudoku::{Level, levels};
///
/// static LEVELS: &[Level] = levels!("../examples/levels.txt");
/// assert!(LEVELS.iter().any(|level| level.rules().cages().count() > 0));
/// ```
///
/// The path is one that `include_str!` takes, and the file has levels in the forms that
/// [the guide](crate::guide::levels) lists, within [a pack's limits](crate::guide::packs). After the path may come, in this order, `size = N`,
/// `alphabet = ..` and `rules = ..` (a constant [`Rules`](crate::Rules)).
///
/// # Compile errors
///
/// A line that is not part of a level, a puzzle that is not unique, a wrong key and a duplicate are
/// all listed in one error, each as `path:line: headline`, and the first is drawn.
///
/// ```compile_fail
/// // examples/levels.txt:3: found a 9x9 level, expected 6x6; ..
/// let levels = const_sudoku::levels!("../examples/levels.txt", size = 6);
/// ```
#[macro_export]
macro_rules! levels {
    ($path:expr $(, size = $size:expr)? $(, alphabet = $alphabet:expr)? $(,)?) => {
        $crate::__pack!(levels, Level, $crate::__private::include_str!($path), Levels($path, $crate::__private::file!()),
            [$($size)?], [$($alphabet)?], [$crate::__private::ClassicIfAny], [])
    };
    ($path:expr $(, size = $size:expr)? $(, alphabet = $alphabet:expr)?, rules = $rules:expr $(,)?) => {{
        struct __ConstSudokuRules;
        impl $crate::Variant<$({ $size })?> for __ConstSudokuRules {
            const RULES: $crate::Rules<$({ $size })?> = $rules;
        }
        $crate::__pack!(levels, Level, $crate::__private::include_str!($path), Levels($path, $crate::__private::file!()),
            [$($size)?], [$($alphabet)?], [__ConstSudokuRules], [])
    }};
}

/// Proves every board in a text unique while compiling, and gives a `&'static [Puzzle]`. The binary
/// holds the givens and the solutions, and no solver.
///
/// ```
/// use const_sudoku::{Puzzle, puzzles};
///
/// static LEVELS: &[Puzzle] = puzzles!("
///     2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6.
///     .7...........1.3...29....8..1.........87.129.......67.......7.6.6.2...13...8.35..
/// ");
/// assert_eq!(LEVELS[1].solution()[0], [1, 7, 6, 3, 8, 2, 9, 5, 4]);
/// ```
///
/// The text is any constant `&str` that [`entries`](crate::entries) reads, within
/// [a pack's limits](crate::guide::packs). After it may come, in this order, `size = N`, `alphabet = ..` and `variant = ..` (a
/// [`Variant`](crate::Variant) type).
///
/// # Compile errors
///
/// One error lists each damaged board, [`Puzzle`](crate::Puzzle) that is not unique and wrong
/// key, by its line in the text. A text with no board is an error too.
///
/// ```compile_fail
/// // line 2: not unique: the puzzle has more than one solution; ..
/// let levels = const_sudoku::puzzles!("1......2..4..3..\n1......2........", size = 4);
/// ```
#[macro_export]
macro_rules! puzzles {
    ($text:expr $(, size = $size:expr)? $(, alphabet = $alphabet:expr)? $(, variant = $variant:ty)? $(,)?) => {
        $crate::__pack!(puzzles, Puzzle, $text, Puzzles, [$($size)?], [$($alphabet)?], [$($variant)?], [$($variant)?])
    };
}

/// Checks that every board in a text is solved while compiling, and gives a `&'static [Solved]`.
/// Its arguments, limits and errors are those of [`puzzles!`](crate::puzzles).
///
/// ```
/// use const_sudoku::{Solved, solved_boards};
///
/// const ANSWERS: &[Solved<4>] = solved_boards!("1234341221434321\n4321214334121234", size = 4);
/// assert_eq!(ANSWERS[1].board()[0], [4, 3, 2, 1]);
/// ```
#[macro_export]
macro_rules! solved_boards {
    ($text:expr $(, size = $size:expr)? $(, alphabet = $alphabet:expr)? $(, variant = $variant:ty)? $(,)?) => {
        $crate::__pack!(solved_boards, Solved, $text, SolvedBoards, [$($size)?], [$($alphabet)?], [$($variant)?], [$($variant)?])
    };
}

/// The body of the pack macros. A `static` keeps one copy of the pack in the binary.
#[doc(hidden)]
#[macro_export]
macro_rules! __pack {
    ($gather:ident, $proof:ident, $text:expr, $kind:ident, $size:tt, $alphabet:tt, [], []) => {
        $crate::__pack!($gather, $proof, $text, $kind, $size, $alphabet, [$crate::Classic], [], classic)
    };
    (
        $gather:ident, $proof:ident, $text:expr, $kind:ident $(($($paths:expr),*))?,
        [$($size:expr)?], [$($alphabet:expr)?], [$rules:ty], [$($variant:ty)?] $(, $classic:ident)?
    ) => {{
        struct __ConstSudokuText;
        impl $crate::__private::Source for __ConstSudokuText {
            const TEXT: &'static $crate::__private::str = $text;
            const ALPHABET: $crate::Alphabet = [$($alphabet,)? $crate::Alphabet::Detect][0];
            const KIND: $crate::__private::Kind = $crate::__private::Kind::$kind $(($($paths),*))?;
        }
        const __CONST_SUDOKU_SIZE: $crate::__private::usize = [$($size,)? 9][0];
        const __CONST_SUDOKU_COUNT: $crate::__private::usize =
            $crate::__private::count::<__CONST_SUDOKU_SIZE, __ConstSudokuText>();
        static __CONST_SUDOKU_PACK: [$crate::$proof<__CONST_SUDOKU_SIZE $(, $variant)?>; __CONST_SUDOKU_COUNT] = {
            // A size with no classic boxes is then reported here, and not inside the library.
            $(let _ = $crate::Rules::<__CONST_SUDOKU_SIZE>::$classic();)?
            $crate::__private::$gather::<__CONST_SUDOKU_SIZE, __ConstSudokuText, $rules, __CONST_SUDOKU_COUNT>()
        };
        // After an error in the text's expression, a method call would add an error of its own.
        &__CONST_SUDOKU_PACK as &[$crate::$proof<__CONST_SUDOKU_SIZE $(, $variant)?>]
    }};
}
