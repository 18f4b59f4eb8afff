//! What users stored with release 0.1 reads as it did, unless it cannot be told from a lost level.

use const_sudoku::__private::judge::Mode;

use super::levels::{ONE, ONE_KEY, TWO, grid};
use crate::common::built;

/// Puts in the two puzzles for `@1` and `@2`, and the key of the first for `$1`.
fn filled(text: &str) -> String {
    text.replace("@1", ONE).replace("@2", TWO).replace("$1", ONE_KEY).replace("&1", &grid(ONE))
}

/// These are the rows of the changelog's table.
#[test]
fn what_is_now_refused_reads_after_its_one_line_fix() {
    let dashes =
        format!("{}\n{}\n", ONE.replace('.', "-"), "-".repeat(16)) + &TWO.replace('.', "-");
    for (mode, text, [from, to]) in [
        (Mode::Levels, "A,@1\n#9,1...2...3...4...\nB,@2", ["#9", "# 9"]),
        (Mode::Levels, "@1\n# was: 1...2...3...4...\n@2", ["was: ", "was:\n# "]),
        (Mode::Levels, "@1\n/* @2 */", ["/* @2 */", "@2"]),
        (Mode::Levels, "@1\n#N/A\n@2", ["#N/A", "# N/A"]),
        (Mode::Levels, r#"{"rules": "Fill it", "all": ["@1", "@2"]}"#, ["rules", "text"]),
        (Mode::Levels, "Alpha,,easy\nA,@1,easy\nB,@2,easy", ["Alpha", "# Alpha"]),
        (Mode::Levels, &dashes, ["\n----------------", "\n================"]),
        (Mode::Levels, "@1\n1234341221434.21\n@2", ["\n1234341221434.21", "\n$1"]),
        (
            Mode::Levels,
            "[Puzzle]\n&1[State]\n12..\n...2\n..4.\n.3..\nNext\n..4.\n1...\n....\n42..",
            ["[State]\n12..\n...2\n..4.\n.3..\n", ""],
        ),
        (
            Mode::Levels,
            r#"[{"puzzle": "@1", "rules": "The usual"}, "@2"]"#,
            ["\"rules\"", "\"text\""],
        ),
        (Mode::Levels, r#"{"puzzle": "@1", "more": ["@2"]}"#, ["\"puzzle\"", "\"first\""]),
        (Mode::Levels, r#"[{"puzzle": "@1", "arrows": [3]}, "@2"]"#, ["arrows", "signs"]),
        (Mode::Puzzles, "<<<<<<< HEAD\n@1\n@2", ["<<<<<<< HEAD\n", ""]),
        (Mode::Puzzles, "A,@1,easy\nAlpha,,easy\nB,@2,easy", ["Alpha", "# Alpha"]),
        (Mode::Puzzles, "@1\n$1\n$1\n@2", ["$1\n$1", "$1"]),
        (Mode::Puzzles, "@1\n12.\n@2", ["12.", "# 12."]),
        (Mode::Puzzles, "Garden @1\nHard\nMeadow @2", ["Hard", "# Hard"]),
        (Mode::Puzzles, "100\n@1\n@2", ["100", "2"]),
        (Mode::Puzzles, "$1\n@1\n@2", ["$1\n@1", "@1\n$1"]),
        (Mode::Puzzles, "@1\n@2\n$1", ["@2\n$1", "$1\n@2"]),
        (Mode::Puzzles, r#"["@1", "", "@2"]"#, ["\"\", ", ""]),
    ] {
        let (broken, mended) = (filled(text), filled(&text.replacen(from, to, 1)));
        assert!(built::<4>(&broken, mode).is_err(), "{broken}");
        assert_eq!(
            built::<4>(&mended, mode),
            Ok(vec![ONE.to_owned(), TWO.to_owned()]),
            "\n{mended}"
        );
    }
}

#[test]
fn text_that_only_looks_like_damage_is_still_read() {
    for (mode, text) in [
        (Mode::Levels, "Sad :( @1\nHappy :) @2"),
        (Mode::Levels, "@1\n----------------\n@2"),
        (Mode::Levels, "@1,$1\n@2,7.1"),
        (Mode::Levels, "20240301 @1\n20240302 @2"),
        (Mode::Levels, "'90s,@1\n'Tis @2"),
        (Mode::Levels, "@1 (easy\n@2 hard)"),
        (Mode::Levels, "puzzle,solution\n@1,$1\n@2,-"),
        (Mode::Levels, r#"[{"puzzle": "@1", "solutions": ["$1"]}, {"puzzle": "@2"}]"#),
        (Mode::Puzzles, ",0\n0,@1\n1,@2"),
        (Mode::Puzzles, "[easy]\n1=@1\n[hard]\n1=@2"),
        (Mode::Puzzles, "9x9\n@1\n9x9\n@2"),
        (Mode::Puzzles, "@1\n1. Round: 1 - Mark given\n@2"),
        (Mode::Puzzles, "My pack\n2\n@1\n@2"),
        (Mode::Puzzles, "0,1\n0,@1\n1,@2"),
        (Mode::Puzzles, "1,@1,2,@2"),
        (Mode::Puzzles, "Easy: @1\nHave fun!\nHard: @2"),
        (Mode::Puzzles, r#"["Spring pack", "@1", {"by": "us"}, "@2"]"#),
        (
            Mode::Puzzles,
            "<p>Easy\n<table><tr><td>1</td><td>@1</td><tr><td>2</td><td>@2</td></table>",
        ),
        (Mode::Puzzles, "@1.svg\n@2.svg"),
    ] {
        let found = built::<4>(&filled(text), mode);
        assert_eq!(found, Ok(vec![ONE.to_owned(), TWO.to_owned()]), "\n{}", filled(text));
    }
}
