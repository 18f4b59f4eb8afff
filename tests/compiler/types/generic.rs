//! Code whose board is a type parameter, and what rustc tells its author about a missing bound.

use std::ops::Range;

use serde_json::Value;

use super::claims::PRELUDE;
use crate::compiler::scratch::Scratch;

/// Compiles `items`, with each bound that rustc suggests put in, until it suggests no more.
/// Returns the names of those bounds.
fn follow_suggestions(scratch: &Scratch, items: &str) -> Vec<String> {
    // rustc spells a digit out, as `UInt<..>`.
    let mut source =
        format!("{PRELUDE}use typenum::{{B0, B1, UInt, UTerm}}; {items} fn main() {{}}");
    let mut bounds = Vec::new();
    while bounds.len() < 5 {
        let outcome = scratch.rustc(&source, &["--emit=metadata", "--error-format=json"]);
        if outcome.passed {
            return bounds;
        }
        let error: Value = serde_json::from_str(outcome.stderr.lines().next().unwrap()).unwrap();
        let mut helps = error["children"].as_array().unwrap().iter().map(|help| &help["spans"][0]);
        let edit = helps.find(|span| span["suggested_replacement"].is_string());
        let edit = edit.unwrap_or_else(|| panic!("no suggestion: {}", error["rendered"]));
        let at = |key: &str| edit[key].as_u64().unwrap() as usize;
        let place: Range<usize> = at("byte_start")..at("byte_end");
        let text = edit["suggested_replacement"].as_str().unwrap();
        source.replace_range(place, text);

        let bound = text.rsplit_once(": ").map_or(text, |(_, bound)| bound);
        let path = bound.split('<').next().unwrap();
        bounds.push(path.rsplit("::").next().unwrap().to_owned());
    }
    panic!("the suggestions do not end: {bounds:?}");
}

#[test]
fn the_bounds_that_rustc_suggests_can_be_pasted_in() {
    let scratch = Scratch::with_types("type-suggestions");
    let (first, second) = ("place::<R1, C2, U8>()", "place::<R5, C5, U1>()");
    for (items, bounds) in [
        (format!("fn f<B: Valid>(game: Game<B>) {{ game.{first}; }}"), &["CanPlace"][..]),
        (format!("fn f<B>(game: Game<B>) {{ game.{first}; }}"), &["TypeBoard", "CanPlace"]),
        (
            format!("fn f<B: Valid>(game: Game<B>) {{ game.{first}.{second}.finish(); }}"),
            &["CanPlace", "CanPlace", "CanFinish"],
        ),
        (
            format!("fn f<B>(game: Game<B>) where Place<B, R1, C2, U8>: Valid {{ game.{first}; }}"),
            &["TryPlace", "TypeBoard", "CanPlace"],
        ),
        ("fn f<B>() { play::<B>(); solved::<B>(); }".to_owned(), &["Valid", "Solved"]),
        ("fn f<B>() { B::CELLS; }".to_owned(), &["TypeBoard"]),
        ("fn f<B>(_: SudokuSolved<B>) {}".to_owned(), &["ReadBoard"]),
    ] {
        assert_eq!(follow_suggestions(&scratch, &items), bounds, "{items}");
    }
}

#[test]
fn what_needs_a_known_board_says_so() {
    let scratch = Scratch::with_types("type-unknown-board");
    for (name, alias) in [("Candidates", "Candidates<B, R1, C1>"), ("Solution", "Solution<B>")] {
        let source = format!("{PRELUDE}fn f<B: Valid>(_: {alias}) {{}} fn main() {{}}");
        let stderr = scratch.check(&source).stderr;
        let expected = format!("error[E0277]: `{name}` needs a known board, and `B` is not one");
        assert!(stderr.starts_with(&expected), "{stderr}");
    }
}

#[test]
fn the_prelude_clashes_with_nothing_at_the_root() {
    let source = "#![deny(warnings)]
        use const_sudoku::{*, typelevel::prelude::*};
        const fn prove<B: typelevel::Solved>() -> Solved { Solved::new(B::CELLS) }
        fn digits<T: Digits>() -> DigitSet { T::SET }
        type Empty = lift!([[0; 9]; 9]);
        type Key = Solution<Empty>;
        fn main() { print!(\"{} {:?}\", is_solved(prove::<Key>().board()), digits::<(U1, U2)>()); }";
    assert_eq!(Scratch::with_types("type-prelude").run(source).assert_clean(), "true {1, 2}");
}

#[test]
fn a_game_can_be_copied_and_printed_with_no_bound_for_that() {
    let source = "fn both<B: CanPlace<R1, C1, U1> + CanPlace<R1, C1, U2>>(game: Game<B>) {
            let (one, two) = (game.place::<R1, C1, U1>(), game.place::<R1, C1, U2>());
            print!(\"{game:?} {} {}\", one.board()[0][0], two.board()[0][0]);
        }
        fn main() { both(play::<lift!([[0; 9]; 9])>()); }";
    let outcome = Scratch::with_types("type-game-copy").run(&format!("{PRELUDE}{source}"));
    assert_eq!(outcome.assert_clean(), "Game { .. } 1 2");
}
