//! What another crate sees: hygienic macros and sealed bounds.

use const_sudoku::Board;

use super::claims::PRELUDE;
use crate::common::boards::Rng;
use crate::compiler::scratch::Scratch;

/// Items that take every name the macros mention, and a trait that offers their methods to all.
const NAMESAKES: &str = "
    mod core {}
    mod typenum {}
    mod typelevel {}
    mod const_sudoku {}
    struct U1; struct Require; struct CellOf; struct PhantomData; struct Pass; struct usize;
    macro_rules! compile_error { () => {} }
    macro_rules! __type_row { () => {} }
    macro_rules! __type_cell { () => {} }
    macro_rules! __lift_rows { () => {} }
    trait Meddler: ::core::marker::Sized {
        fn sudoku_verdict(self) {}
        fn require(self) {}
    }
    impl<T> Meddler for T {}
";

#[test]
fn the_macros_work_in_any_surroundings() {
    let key: Board = Rng(1).solved();
    let source = format!(
        "#![deny(warnings)]
        #![forbid(unsafe_code)]

        #[forbid(dead_code)]
        #[no_implicit_prelude]
        mod no_imports {{
            type Key = ::renamed::type_board!{key:?};
            const KEY: ::renamed::Board = {key:?};
            ::renamed::assert_type_solved!(Key);
            ::renamed::assert_type_solved!(Key,);
            ::renamed::assert_type_valid!(Key);
            ::renamed::assert_type_valid!(::renamed::lift!(KEY));
        }}

        #[allow(dead_code, unused_macros, non_camel_case_types, non_upper_case_globals)]
        mod namesakes {{
            {NAMESAKES}
            type Assertion = ::renamed::type_board!{key:?};
            const value_at: ::renamed::Board = {key:?};
            const board: ::renamed::Board = value_at;
            const claim: ::renamed::Board = board;
            ::renamed::assert_type_solved!(Assertion);
            ::renamed::assert_type_valid!(Assertion);
            ::renamed::assert_type_solved!(::renamed::lift!(value_at));
            ::renamed::assert_type_solved!(::renamed::lift!(board));
            ::renamed::assert_type_valid!(::renamed::lift!(claim));
        }}

        fn generic<'a, B, const N: usize>(_: &'a [B; N]) -> renamed::Board {{
            use renamed::typelevel::TypeBoard;
            const KEY: renamed::Board = {key:?};
            renamed::assert_type_solved!(renamed::type_board!{key:?});
            renamed::assert_type_valid!(renamed::lift!(KEY));
            assert_eq!(<renamed::type_board!{key:?}>::CELLS, KEY);
            <renamed::lift!(KEY)>::CELLS
        }}

        const fn constant() {{
            use typenum::{{U0, U7}};
            type O = ((U0, U0, U0), (U0, U0, U0), (U0, U0, U0));
            type R = ((U0, U0, U0), (U0, U7, U0), (U0, U0, U0));
            renamed::assert_type_valid!((O, O, O, O, R, O, O, O, O));
        }}

        fn main() {{
            constant();
            print!(\"{{:?}}\", generic(&[()]));
        }}"
    );
    assert_eq!(
        Scratch::with_types("type-hygiene").renaming().run(&source).assert_clean(),
        format!("{key:?}")
    );
}

#[test]
fn no_surroundings_let_a_wrong_board_pass() {
    let scratch = Scratch::with_types("type-wrong-board").renaming();
    let claim = "::renamed::assert_type_valid!(::renamed::lift!([[5; 9]; 9]));";
    scratch
        .check(&format!("fn never_called<T>() {{ {claim} }} fn main() {{}}"))
        .assert_one_error("not valid: row 1 repeats digit 5");
    scratch
        .check(&format!("#![allow(warnings)] {NAMESAKES} {claim} fn main() {{}}"))
        .assert_one_error("mismatched types");
}

#[test]
fn the_assertions_refuse_whatever_is_not_a_board() {
    let scratch = Scratch::with_types("type-not-a-board").renaming();
    let last_cell = |cell: &str| format!("(O, O, O, O, O, O, O, O, (T, T, (U0, U0, {cell})))");
    for (board, message) in [
        (last_cell("U10"), "row 9 has a number above 9 at r9c9"),
        (last_cell("U1024"), "row 9 has a number above 9 at r9c9"),
        (last_cell("U0, U0"), "the trio at r9c7 needs 3 cells and has 4"),
        (last_cell("UInt<U0, B0>"), "expected nine rows of three trios"),
        (last_cell("P1"), "expected nine rows of three trios"),
        (last_cell("_"), "type annotations needed"),
        ("(O, O, O, O, O, O, O, O, T)".to_owned(), "expected nine rows of three trios"),
        ("(O, O, O, O, O, O, O, O, O, O)".to_owned(), "it needs 9 rows and has 10"),
        ("renamed::Board".to_owned(), "expected nine rows of three trios"),
    ] {
        let source = format!(
            "use typenum::*; type T = (U0, U0, U0); type O = (T, T, T);
            renamed::assert_type_valid!({board});
            fn main() {{}}"
        );
        scratch.check(&source).assert_one_error(message);
    }
}

#[test]
fn no_outside_type_can_claim_a_bound() {
    let scratch = Scratch::with_types("type-sealed");
    let type_board = "impl TypeBoard for Mine { const CELLS: [[u8; 9]; 9] = [[0; 9]; 9]; }";
    for (claim, message) in [
        ("impl Solved for Mine {}".to_owned(), "`Mine` is not a valid board"),
        ("impl Valid for Mine {}".to_owned(), "`Mine` is not a board"),
        (
            format!("{type_board} impl Valid for Mine {{}} impl Solved for Mine {{}}"),
            "`Mine` is not a tuple of nine rows",
        ),
        ("impl Solved for (Mine, Mine) {}".to_owned(), "E0117"),
        ("impl CanFinish for Mine {}".to_owned(), "`Mine` is not a board"),
        ("impl CanPlace<Mine, C1, U1> for (u8,) {}".to_owned(), "E0119"),
        ("impl TryPlace<Mine, C1, U1> for (u8,) { type Board = (); }".to_owned(), "E0119"),
        ("impl ReadBoard for Mine {}".to_owned(), "`SEAL`"),
        ("use const_sudoku::typelevel::shape::Seal;".to_owned(), "`shape` is private"),
    ] {
        let source = format!("{PRELUDE}struct Mine; {claim} fn main() {{}}");
        let outcome = scratch.check(&source);
        assert!(!outcome.passed && outcome.stderr.contains(message), "{claim}\n{}", outcome.stderr);
    }
}
