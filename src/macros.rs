//! The macros that read text while compiling.
//!
//! Each expands to named items, because `cargo check` evaluates those wherever they stand, and
//! skips an inline `const { }`. Item names are not hygienic, so ours start with `__CONST_SUDOKU` or
//! `__ConstSudoku`.

/// Reads one [`Board`](crate::Board) while compiling, from any text that [`parse`](crate::parse)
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
/// [the reader's limits](crate::guide::formats#limits). It cannot mention `Self` or a generic
/// parameter. After it may come, in any order, `size = N` (9 if left out, whatever type is expected)
/// and `alphabet = ..` (an [`Alphabet`](crate::Alphabet)).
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
    ($text:expr $(,)?) => {{
        const __CONST_SUDOKU_BOARD: $crate::Board =
            $crate::__private::read_board($text, $crate::Alphabet::Detect);
        __CONST_SUDOKU_BOARD
    }};
    ($text:expr, $($arguments:tt)+) => {
        $crate::__arguments!(board($text) [] [] [] [] [] [[] []] $($arguments)+)
    };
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
/// [the guide](crate::guide::formats) lists, within [a pack's limits](crate::guide::packs). After the
/// path may come, in any order, `size = N`, `alphabet = ..`, `rules = ..` (a constant
/// [`Rules`](crate::Rules)), `min_grade = ..` and `max_grade = ..` (each a [`Grade`](crate::Grade)), and
/// `count = N`, which makes any other number of levels an error.
///
/// # Compile errors
///
/// A line that is not part of a level, a puzzle that is not unique or of the wrong grade, a wrong key and a
/// duplicate are all listed in one error, each as `path:line: headline`, and the first is drawn.
///
/// ```compile_fail
/// // examples/levels.txt:3: found a 9x9 level, expected 6x6; ..
/// let levels = const_sudoku::levels!("../examples/levels.txt", size = 6);
/// ```
#[macro_export]
macro_rules! levels {
    ($path:expr $(, $($arguments:tt)*)?) => {
        $crate::__arguments!(levels($path) [] [] [] [] [] [[] []] $($($arguments)*)?)
    };
}

/// Gives the `&'static [Level]` that [`levels!`](crate::levels) would, of a file that the package's build
/// script has proven at native speed. [The guide](crate::guide::packs#in-a-build-script) has the set-up.
///
/// ```ignore
/// // build.rs calls `const_sudoku::build::levels("levels/easy.txt")`.
/// static EASY: &[const_sudoku::Level] = const_sudoku::include_levels!("levels/easy.txt");
/// ```
///
/// The path is written exactly as in the script, which also has the size and all other arguments.
///
/// # Compile errors
///
/// A bad file gives the error of `levels!`. So does a path that the script did not prove:
///
/// ```compile_fail
/// // no build script has proven levels/easy.txt ..
/// let levels = const_sudoku::include_levels!("levels/easy.txt");
/// ```
#[macro_export]
macro_rules! include_levels {
    ($path:expr $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::__private::built::*;
        $crate::__private::include!($crate::__private::env!(
            $crate::__private::concat!("CONST_SUDOKU_LEVELS:", $path),
            $crate::__private::concat!(
                "no build script has proven ", $path, "\n\n",
                " help: in the `main` of build.rs, call `const_sudoku::build::levels(\"", $path, "\");`\n",
                "       and in Cargo.toml, add const-sudoku to [build-dependencies], with `features = [\"build\"]`",
            ),
        ))
    }};
    ($($other:tt)*) => {
        $crate::__private::compile_error!(
            "`include_levels!` takes only a path; give the size and other arguments to `build::Levels` in build.rs"
        )
    };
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
/// [a pack's limits](crate::guide::packs). After it may come, in any order, `size = N`,
/// `alphabet = ..`, `variant = ..` (a [`Variant`](crate::Variant) type), `min_grade = ..`,
/// `max_grade = ..` and `count = N`. A full board after a puzzle is that puzzle's key: it is checked, and not counted.
///
/// # Compile errors
///
/// One error lists each damaged board, [`Puzzle`](crate::Puzzle) that is not unique or of the
/// wrong grade, and wrong key, by its line in the text. A text with no board is an error too.
///
/// ```compile_fail
/// // line 2: not unique: the puzzle has more than one solution; ..
/// let levels = const_sudoku::puzzles!("1......2..4..3..\n1......2........", size = 4);
/// ```
#[macro_export]
macro_rules! puzzles {
    ($text:expr $(, $($arguments:tt)*)?) => {
        $crate::__arguments!(puzzles($text) [] [] [] [] [] [[] []] $($($arguments)*)?)
    };
}

/// Checks that every board in a text is solved while compiling, and gives a `&'static [Solved]`.
/// Its arguments, limits and errors are those of [`puzzles!`](crate::puzzles), but for the grades.
///
/// ```
/// use const_sudoku::{Solved, solved_boards};
///
/// const ANSWERS: &[Solved<4>] = solved_boards!("1234341221434321\n4321214334121234", size = 4);
/// assert_eq!(ANSWERS[1].board()[0], [4, 3, 2, 1]);
/// ```
#[macro_export]
macro_rules! solved_boards {
    ($text:expr $(, $($arguments:tt)*)?) => {
        $crate::__arguments!(solved_boards($text) [] [] [] [] [] [[] []] $($($arguments)*)?)
    };
}

/// Moves each `name = value` into the brackets for its name, which must still be empty, and then
/// makes the call. The brackets are for `size`, `alphabet`, `count`, `rules`, `variant` and the two grades.
#[doc(hidden)]
#[macro_export]
macro_rules! __arguments {
    ($call:ident $text:tt [] $a:tt $c:tt $r:tt $v:tt $g:tt size = $s:expr $(, $($rest:tt)*)?) => {
        $crate::__arguments!($call $text [$s] $a $c $r $v $g $($($rest)*)?)
    };
    ($call:ident $text:tt $s:tt [] $c:tt $r:tt $v:tt $g:tt alphabet = $a:expr $(, $($rest:tt)*)?) => {
        $crate::__arguments!($call $text $s [$a] $c $r $v $g $($($rest)*)?)
    };
    ($call:ident $text:tt $s:tt $a:tt [] $r:tt $v:tt $g:tt count = $c:expr $(, $($rest:tt)*)?) => {
        $crate::__arguments!($call $text $s $a [$c] $r $v $g $($($rest)*)?)
    };
    ($call:ident $text:tt $s:tt $a:tt $c:tt [] $v:tt $g:tt rules = $r:expr $(, $($rest:tt)*)?) => {
        $crate::__arguments!($call $text $s $a $c [$r] $v $g $($($rest)*)?)
    };
    ($call:ident $text:tt $s:tt $a:tt $c:tt $r:tt [] $g:tt variant = $v:ty $(, $($rest:tt)*)?) => {
        $crate::__arguments!($call $text $s $a $c $r [$v] $g $($($rest)*)?)
    };
    ($call:ident $text:tt $s:tt $a:tt $c:tt $r:tt $v:tt [[] $max:tt] min_grade = $min:expr $(, $($rest:tt)*)?) => {
        $crate::__arguments!($call $text $s $a $c $r $v [[$min] $max] $($($rest)*)?)
    };
    ($call:ident $text:tt $s:tt $a:tt $c:tt $r:tt $v:tt [$min:tt []] max_grade = $max:expr $(, $($rest:tt)*)?) => {
        $crate::__arguments!($call $text $s $a $c $r $v [$min [$max]] $($($rest)*)?)
    };

    (board($text:expr) [$($size:expr)?] [$($alphabet:expr)?] [] [] [] [[] []]) => {{
        const __CONST_SUDOKU_BOARD: $crate::Board<$({ $size })?> =
            $crate::__private::read_board($text, [$($alphabet,)? $crate::Alphabet::Detect][0]);
        __CONST_SUDOKU_BOARD
    }};
    (levels($path:expr) $s:tt $a:tt $c:tt [] [] $g:tt) => {
        $crate::__pack!(levels, Level, Levels, $crate::__private::include_str!($path), [$path],
            $s, $a, $c, $g, [$crate::__private::ClassicIfAny], [])
    };
    (levels($path:expr) [$($size:expr)?] $a:tt $c:tt [$rules:expr] [] $g:tt) => {{
        struct __ConstSudokuRules;
        impl $crate::Variant<$({ $size })?> for __ConstSudokuRules {
            const RULES: $crate::Rules<$({ $size })?> = $rules;
        }
        $crate::__pack!(levels, Level, Levels, $crate::__private::include_str!($path), [$path],
            [$($size)?], $a, $c, $g, [__ConstSudokuRules], [])
    }};
    (puzzles($text:expr) $s:tt $a:tt $c:tt [] $v:tt $g:tt) => {
        $crate::__pack!(puzzles, Puzzle, Puzzles, $text, [], $s, $a, $c, $g, $v, $v)
    };
    (solved_boards($text:expr) [] [] $c:tt [] [] [[] []]) => {{
        $crate::__source!(Solved, $text, [], [], $c, [[] []]);
        type __ConstSudokuLines = $crate::__private::SolvedLines<
            __ConstSudokuText,
            { $crate::__private::lines(<__ConstSudokuText as $crate::__private::Source>::TEXT) },
        >;
        static __CONST_SUDOKU_PACK: [$crate::Solved; __ConstSudokuLines::count()] =
            __ConstSudokuLines::pack();
        &__CONST_SUDOKU_PACK as &[$crate::Solved]
    }};
    (solved_boards($text:expr) $s:tt $a:tt $c:tt [] $v:tt [[] []]) => {
        $crate::__pack!(solved_boards, Solved, Solved, $text, [], $s, $a, $c, [[] []], $v, $v)
    };

    (board $($rest:tt)*) => {
        $crate::__private::compile_error!("`board!` takes `size = ..` and `alphabet = ..`, each at most once")
    };
    (levels $($rest:tt)*) => {
        $crate::__private::compile_error!(
            "`levels!` takes `size = ..`, `alphabet = ..`, `count = ..`, `rules = ..`, `min_grade = ..` and `max_grade = ..`, each at most once"
        )
    };
    (puzzles $($rest:tt)*) => {
        $crate::__private::compile_error!(
            "`puzzles!` takes `size = ..`, `alphabet = ..`, `count = ..`, `variant = ..`, `min_grade = ..` and `max_grade = ..`, each at most once"
        )
    };
    (solved_boards $($rest:tt)*) => {
        $crate::__private::compile_error!(
            "`solved_boards!` takes `size = ..`, `alphabet = ..`, `count = ..` and `variant = ..`, each at most once"
        )
    };
}

/// The body of the pack macros. A `static` keeps one copy of the pack in the binary.
#[doc(hidden)]
#[macro_export]
macro_rules! __pack {
    ($gather:ident, $proof:ident, $mode:ident, $text:expr, $path:tt, $s:tt, $a:tt, $c:tt, $g:tt, [], []) => {
        $crate::__pack!($gather, $proof, $mode, $text, $path, $s, $a, $c, $g, [$crate::Classic], [], classic)
    };
    (
        $gather:ident, $proof:ident, $mode:ident, $text:expr, $path:tt, [$($size:expr)?], $a:tt, $c:tt,
        $g:tt, [$rules:ty], [$($variant:ty)?] $(, $classic:ident)?
    ) => {{
        $crate::__source!($mode, $text, $path, $a, $c, $g);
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

/// Defines a type that carries a call's arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! __source {
    (
        $mode:ident, $text:expr, [$($path:expr)?], [$($alphabet:expr)?], [$($count:expr)?],
        [[$($min:expr)?] [$($max:expr)?]]
    ) => {
        struct __ConstSudokuText;
        impl $crate::__private::Source for __ConstSudokuText {
            const TEXT: &'static $crate::__private::str = $text;
            const MODE: $crate::__private::Mode = $crate::__private::Mode::$mode;
            $(const ALPHABET: $crate::Alphabet = $alphabet;)?
            $(const COUNT: $crate::__private::Option<$crate::__private::usize> =
                $crate::__private::Option::Some($count);)?
            $(const MIN_GRADE: $crate::__private::Option<$crate::Grade> =
                $crate::__private::Option::Some($min);)?
            $(const MAX_GRADE: $crate::__private::Option<$crate::Grade> =
                $crate::__private::Option::Some($max);)?
            $(const PATH: $crate::__private::Option<$crate::__private::Included<'static>> =
                $crate::__private::Option::Some($crate::__private::Included {
                    path: $path,
                    caller: $crate::__private::file!(),
                    package: $crate::__private::option_env!("CARGO_MANIFEST_DIR"),
                });)?
        }
    };
}
