//! What only the cursor's own count of steps can show.

extern crate std;

use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use super::alphabet::Alphabet;
use super::const_budget::{Next, next_entry};
use super::cursor::{Bookmark, Cursor};
use super::entries::read_entry;
use super::entry::Entry;
use super::error::{ParseError, explain};
use super::fast_prose::pass_prose;
use super::line::{Kind, read_line};

fn next<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Result<Entry<N>, ParseError>> {
    read_entry(cursor).map_err(|mistake| explain(cursor, mistake)).transpose()
}

#[test]
fn the_budget_may_run_out_anywhere_and_changes_nothing_until_it_does() {
    let text = "\u{FEFF}# é\n12\n│12│..│\n----\n│..│21│\n..|..\n7 1,,,,,,,2,,,4,,,3,, ü\n\
                [[[1u8,0],[0,0],[null,0],[0,2],['',0],[4,0],[0,3],[0,0]], '1234341221434321']\n\
                <p>é</p>\"1 . . .\\n. . . 2\\n. . 4 .\\n. 3 . .\"\n\
                ,A,B,C,D\n1,1.0,,,\n2,,,,2.0\n3,,,4.0,\n4,,3.0,, [é]\nСлово и дело\nСлово и дело";
    let mut unlimited = Cursor::<4>::new(text, Alphabet::Detect);
    let expected = [(); 7].map(|()| next(&mut unlimited));
    assert!(expected[1..6].iter().all(|entry| matches!(entry, Some(Ok(_)))), "{expected:?}");
    for budget in (0..=unlimited.steps() + 1).step_by(7) {
        let mut limited = Cursor::<4>::new(text, Alphabet::Detect).with_budget(budget);
        for expected in expected {
            let entry = next(&mut limited);
            assert!(limited.is_spent() || entry == expected, "with {budget}");
        }
    }
}

fn steps<const N: usize>(text: &str) -> u64 {
    let mut cursor = Cursor::<N>::new(text, Alphabet::Detect);
    while next(&mut cursor).is_some() {}
    cursor.steps()
}

/// Four times the text may take five times the steps. Quadratic work would take sixteen.
#[track_caller]
fn assert_linear<const N: usize>(start: &str, unit: &str, end: &str) {
    let cost = |times| steps::<N>(&format!("{start}{}{end}", unit.repeat(times)));
    // Bounded look-ahead can make a short text seem worse than linear, so a longer one decides.
    let is_linear = |times: usize| cost(4 * times) <= 5 * cost(times) + 2000;
    assert!(
        is_linear(12) || is_linear(100) || is_linear(1000),
        "{start:?}, then {unit:?} repeated, then {end:?}"
    );
}

#[test]
fn any_text_costs_in_proportion_to_its_length() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "", "\n", " ", ",", "\"", "'", "[", "]", "(", ")", "{", "}", "#", "//", "|", "-", "- ", ":", "a", "1",
        "12", "1.0", "é", "<a>", "<", "\\n", "null", "____\n", "1234\n", "1,2,,\n", "| | | | |\n", "1 1...\n",
        "1......2..4..3..", "1,,,,,,,2,,,4,,,3,,", "1... ...2 ..4. .3..", "k=\"1...2\"", "Some words\n",
    ];
    let mut seed = 1u64;
    let mut piece = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        PIECES[(seed >> 33) as usize % PIECES.len()]
    };
    for (first, second) in PIECES.iter().flat_map(|a| PIECES.iter().map(move |b| (a, b))) {
        assert_linear::<4>("", &format!("{first}{second}"), "");
        let (start, third, end) = (piece(), piece(), piece());
        assert_linear::<4>(start, &format!("{first}{second}{third}"), end);
    }
    for (start, unit) in
        [("a", "(#1)"), ("", ",#(\n"), ("", "_________\n"), ("", "- - - - - - - - -\n")]
    {
        assert_linear::<9>(start, unit, "");
    }
    assert_linear::<9>("", &("---------\n".repeat(9) + "\n"), "");
}

#[test]
fn the_fast_path_passes_only_prose_that_the_grammar_takes_for_a_title() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "the ", "Puzzle ", "word", "o", "o ", "NaN ", "é", "数", "２", "1", "12 ", "0", ".", "-", ",", ", ", "|", " ",
        "  ", "\"", "(", ")", ":", "#", "x", "?", "…", "E+76", "\t",
    ];
    fn passed<const N: usize>(line: &str) -> usize {
        let text = format!("{line}\nThis is the last line of the paragraph, and it stays.\n");
        let mut fast = Cursor::<N>::new(&text, Alphabet::Detect);
        let mut slow = fast.clone();
        pass_prose(&mut fast, true);
        if fast.position().line == 1 {
            return 0;
        }
        let slow = read_line(&mut slow);
        let is_skipped = matches!(slow.kind, Kind::Title | Kind::Comment);
        assert!(is_skipped && !slow.words.is_row_like::<N>(), "{line:?} at {N}");
        1
    }
    let (mut seed, mut taken) = (1u64, vec![]);
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    for _ in 0..5000 {
        let pieces: Vec<&str> = (0..2 + below(6)).map(|_| PIECES[below(PIECES.len())]).collect();
        let line: String = (0..below(60)).map(|_| pieces[below(pieces.len())]).collect();
        taken.push(passed::<4>(&line) + passed::<9>(&line) + passed::<16>(&line));
    }
    assert!(taken.iter().sum::<usize>() > 300);
}

#[test]
fn a_constant_that_runs_out_inside_an_array_leaves_it_to_the_next() {
    let text = format!("{:#?}", vec![[[1u8; 25]; 25]; 20]);
    let (mut bookmark, mut boards, mut constants) = (Bookmark::START, 0, 1);
    let mut cursor = Cursor::<25>::limited(&text, Alphabet::Detect, bookmark);
    loop {
        match next_entry(&mut cursor) {
            Next::Entry(_) => (bookmark, boards) = (cursor.bookmark(), boards + 1),
            Next::Spent(_) => {
                (cursor, constants) =
                    (Cursor::limited(&text, Alphabet::Detect, bookmark), constants + 1)
            }
            Next::Error(error) => panic!("{error}"),
            Next::End => break,
        }
    }
    assert!(boards == 20 && constants > 1, "{boards} boards in {constants} constants");
}
