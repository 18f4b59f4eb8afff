//! The command, run as a user runs it.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const ONE: &str = "1......2..4..3..";
const ONE_KEY: &str = "1234341221434321";
const TWO: &str = "..4.1.......42..";
const TWO_KEY: &str = "2341143231244213";
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_const-sudoku"));
    command.args(arguments.split(' ').filter(|word| !word.is_empty()));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/levels"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = command(arguments).spawn().unwrap();
    // After a bad call nobody reads it.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|out| String::from_utf8(out).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

#[test]
fn good_files_print_only_a_summary() {
    let expected = (0, "15 good, 0 bad\n".to_owned(), String::new());
    assert_eq!(run("check good/pairs.csv good/solo-ids.txt", ""), expected);
}

#[test]
fn each_fault_starts_with_its_file_and_line_and_the_first_is_drawn() {
    let (status, stdout, _) = run("check bad/three-bad.txt good/pretty.json bad/duplicate.txt", "");
    let faults: Vec<&str> = stdout.lines().filter(|line| line.starts_with("bad/")).collect();
    let expected = [
        "bad/three-bad.txt:2: not unique",
        "bad/three-bad.txt:4: not unique",
        "bad/three-bad.txt:5: not valid: row 1 has 1 twice",
        "bad/duplicate.txt:4: duplicate: line 4 has the same givens and rules as line 1",
    ];
    assert_eq!((status, faults.len()), (1, expected.len()), "{stdout}");
    assert!(faults.iter().zip(expected).all(|(fault, start)| fault.starts_with(start)), "{stdout}");
    assert_eq!(stdout.matches("help: ").count(), 1, "{stdout}");
    assert!(
        stdout.ends_with("\n8 good, 4 bad, 5 warnings\n") && !stdout.contains('\u{1B}'),
        "{stdout}"
    );
}

#[test]
fn the_options_name_the_size_the_alphabet_and_the_rules() {
    let (x, seven) =
        ("123.....4.......", "7j:zw,fffffff__________________________________________a");
    for (options, text, status) in [
        ("", ONE, 1),
        ("--size 4", ONE, 0),
        ("--boxes 2x2", ONE, 0),
        ("--size 4 --boxes 1x4", ONE, 1),
        ("--size 4", x, 1),
        ("--size 4 --diagonals", x, 0),
        ("--size 4 --windows", ONE, 1),
        ("--size 4", "A......B..D..C..", 1),
        ("--size 4 --alphabet letters", "A......B..D..C..", 0),
        ("--size 4 --alphabet from-zero", "0......1..3..2..", 0),
        ("--size 7", seven, 1),
    ] {
        assert_eq!(run(&format!("check {options} -"), text).0, status, "{options} {text}");
    }
}

#[test]
fn loose_and_solved_read_as_the_other_macros_do() {
    let text = format!("{ONE}\nSee you tomorrow!\n{ONE}\n{ONE_KEY}\n");
    assert_eq!(run("check --size 4 --loose -", &text).1, "2 good, 0 bad\n");
    assert!(run("check --size 4 -", &text).1.ends_with("1 good, 2 bad\n"));
    let (status, stdout, _) = run("check --size 4 --solved -", &text);
    assert!(
        status == 1 && stdout.starts_with("-:1: not solved") && stdout.ends_with("1 good, 2 bad\n")
    );
    assert!(run("check --loose -", "# nothing").1.starts_with("-:1: empty pack"));
}

#[test]
fn json_has_a_record_for_each_level() {
    let text = format!("\"A\u{1B}\u{9B}\u{202E}\",{ONE},easy\n2 oops\nB {TWO} {ONE_KEY}\n");
    let (status, stdout, stderr) = run("check --size 4 --json -", text);
    let records: Vec<Value> =
        stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, records.len(), &*stderr), (1, 3, "1 good, 2 bad\n"));
    let first = json!({ "file": "-", "line": 1, "ok": true, "name": "A\u{1B}\u{9B}\u{202E}", "note": "easy",
        "givens": ONE, "solution": ONE_KEY, "error": null, "warning": null });
    assert_eq!(records[0], first);
    assert!(stdout.is_ascii() && !stdout.contains('\u{1B}'), "{stdout:?}");
    assert_eq!([&records[1]["ok"], &records[1]["givens"]], [&json!(false), &Value::Null]);
    assert!(records[2]["error"].as_str().unwrap().starts_with("wrong key: "));
}

#[test]
fn solve_prints_solutions_in_order_and_faults_apart() {
    let text = format!("{ONE}\n{TWO}\n").repeat(3000) + "1...............\n";
    let (status, stdout, stderr) = run("solve --size 4 -", text);
    assert_eq!((status, stdout), (1, format!("{ONE_KEY}\n{TWO_KEY}\n").repeat(3000)));
    assert!(stderr.starts_with("-:6001: not unique"), "{stderr}");
}

#[test]
fn a_bad_call_or_file_has_status_two_and_the_other_files_are_still_checked() {
    for (arguments, input, cause) in [
        ("", &b""[..], "Usage"),
        ("check", b"", "<FILE>"),
        ("check --size 3 -", b"", "4..=25"),
        ("check --boxes 3 -", b"", "such as 2x3"),
        ("check --boxes 6x6 -", b"", "sizes run from 4 to 25"),
        ("check --size 9 --boxes 2x3 -", b"", "do not hold 9 cells"),
        ("check --size 6 --windows -", b"", "6x6 has no windows"),
        ("check --size 7 --loose -", b"", "7x7 cannot be divided into boxes"),
        ("solve good", b"", "error: good: "),
        ("check -", b"# one\n# caf\xE9", "-: line 2 is not UTF-8"),
        ("check a\u{1B}b", b"", "error: a b: "),
    ] {
        let (status, _, stderr) = run(arguments, input);
        assert!(status == 2 && stderr.contains(cause), "{arguments}: {status}\n{stderr}");
    }
    let (status, stdout, _) = run("check absent.txt good/pairs.csv", "");
    assert_eq!((status, &*stdout), (2, "3 good, 0 bad, 1 unread file\n"));
}

#[test]
fn what_is_right_but_would_not_build_is_a_warning() {
    let utf16 = format!("\u{FEFF}Café {ONE}\r\n");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<u8> = utf16.encode_utf16().flat_map(bytes).collect();
        let (status, stdout, stderr) = run("check --size 4 --json -", file);
        assert!(
            status == 0 && stdout.contains("\"Café\"") && stderr.contains("the file is UTF-16")
        );
    }
    let (status, _, stderr) =
        run("check --size 4 --solved -", format!("{ONE_KEY}\n").repeat(20_001));
    assert!(status == 0 && stderr.contains("a macro takes at most 20000 levels"), "{stderr}");
}

#[test]
fn a_closed_pipe_is_no_panic_and_hides_no_bad_level() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{ONE}\n").repeat(10_000) + "1...............").unwrap();
    for (arguments, status) in [("solve", 1), ("check", 1), ("check --loose --json", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments)
            .args(["--size", "4"])
            .arg(file.path())
            .stdout(writer)
            .output()
            .unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && !stderr.contains("pipe"), "{stderr}");
    }
}

#[test]
fn a_warning_that_cannot_be_written_hides_no_bad_level_either() {
    let mut warned = tempfile::NamedTempFile::new().unwrap();
    let text =
        format!("\u{FEFF}{}", fs::read_to_string("../tests/levels/good/count-first.txt").unwrap());
    warned.write_all(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = command("check");
    check.arg(warned.path()).arg("bad/three-bad.txt").stdout(writer.try_clone().unwrap());
    assert_eq!(check.stderr(writer).status().unwrap().code(), Some(1));
}

#[test]
fn a_level_that_two_files_hold_is_a_warning_which_may_be_denied() {
    let files = "good/count-first.txt good/pairs.csv";
    let (status, stdout, stderr) = run(&format!("check {files}"), "");
    assert_eq!((status, &*stdout), (0, "6 good, 0 bad, 3 warnings\n"));
    let first = "warning: good/pairs.csv:2: the same level is at good/count-first.txt:2\n";
    assert!(stderr.starts_with(first), "{stderr}");
    assert_eq!(run(&format!("check --deny-warnings {files}"), "").0, 1);
    assert_eq!(run("check --deny-warnings good/pairs.csv", "").0, 0);
    // A level that an earlier file has is still a duplicate within its own.
    let (_, stdout, _) = run("check good/count-first.txt bad/duplicate.txt", "");
    assert!(stdout.starts_with("bad/duplicate.txt:4: duplicate: line 4 has the same"), "{stdout}");
    assert!(run("check --help", "").1.contains("a file with warnings will not build in `levels!`"));
}

#[test]
fn a_fault_is_shown_while_harder_levels_are_still_being_searched() {
    // These cages make a search that takes far longer than the compiler's budget allows.
    let cages: String = (0..256).map(|k| format!("{}:", 256 * 34 + k / 4)).collect();
    let mut child = command("check --size 16 -").spawn().unwrap();
    let text = format!("4x4::k:{cages}\n1,1,16{}\n", ",.".repeat(253));
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let mut first = String::new();
    std::io::BufRead::read_line(
        &mut std::io::BufReader::new(child.stdout.take().unwrap()),
        &mut first,
    )
    .unwrap();
    let is_still_searching = child.try_wait().unwrap().is_none();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.starts_with("-:2: not valid") && is_still_searching, "{first}");
}

#[test]
fn an_error_says_which_flag_would_read_the_file() {
    for (flags, text, advice) in [
        ("--size 4", format!("{ONE}\nSee you tomorrow!\n{TWO}"), "`puzzles!` and `--loose`"),
        ("--size 4", format!("{ONE_KEY}\n{TWO_KEY}"), "`solved_boards!` and `--solved`"),
        ("--size 4 --solved", format!("{ONE}\n{TWO}"), "`puzzles!` and `--loose`"),
        ("--size 4 --loose", "2x2:1f2b4b3b".to_owned(), "`levels!`"),
        ("--loose", "1.3.5.7.9.B.D.G.\n".repeat(16), "`size = 16`, `--size 16`"),
    ] {
        let (status, stdout, _) = run(&format!("check {flags} -"), &text);
        assert!(status == 1 && stdout.lines().next().unwrap().contains(advice), "{stdout}");
    }
    // Where a level was lost, no flag reads the file.
    let (_, stdout, _) = run("check --size 4 -", format!("{ONE}\n1...\n{TWO}"));
    assert!(!stdout.contains("--loose"), "{stdout}");
}

#[test]
fn a_page_may_end_anywhere_in_a_long_file() {
    // The command reads within the compiler's limits too, and these levels use up a page's steps early.
    let json = |k: usize| {
        format!(r#"{{"notes":[{}],"puzzle":"{ONE}"}}"#, vec!["\"one\""; 300 + k].join(","))
    };
    let titled =
        |k: usize| format!("{}T\n1...\n...2\n..4.\n.3..\n{ONE_KEY}\n", "\n".repeat(5000 + k));
    let (json, titled): (Vec<String>, String) =
        ((0..200).map(json).collect(), (0..200).map(titled).collect());
    for text in [format!("[{}]", json.join(",")), titled] {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        let output = command("solve --size 4").arg(file.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(output.stdout, format!("{ONE_KEY}\n").repeat(200).as_bytes());
    }
    let (_, stdout, _) = run("check --size 4 -", format!("{ONE}\n#{}\n{TWO}", "-".repeat(70_000)));
    assert!(stdout.starts_with("-:2: found too much text"), "{stdout}");
}

#[test]
#[ignore = "reads the corpus"]
fn the_hardest_killers_of_the_corpus_are_good_with_a_warning() {
    let corpus = std::env::var("SUDOKU_CORPUS").expect("set SUDOKU_CORPUS to the corpus's folder");
    let killers = fs::read_to_string(format!("{corpus}/killer-forum.tsv")).unwrap();
    let killer = |line: &&str| {
        let entry = const_sudoku::LevelEntries::<9>::new(line).next().unwrap();
        let proofs =
            [1, 4].map(|k| entry.and_then(|entry| entry.prove(k * const_sudoku::DEFAULT_BUDGET)));
        proofs[0].is_err() && proofs[1].is_ok()
    };
    let (status, stdout, stderr) = run("check -", killers.lines().find(killer).unwrap());
    assert_eq!((status, &*stdout), (0, "1 good, 0 bad, 1 warning\n"));
    assert!(stderr.starts_with("warning: -:1: the level is good, but too hard for the compiler"));
}

const LEVELS: &str = "../../examples/levels.txt";

#[test]
fn check_holds_levels_to_their_grades() {
    let limits = "--min-grade hidden-singles --max-grade RuleOf45";
    let (status, stdout, _) = run(&format!("check {limits} {LEVELS}"), "");
    let faults: Vec<&str> = stdout.lines().filter_map(|line| line.strip_prefix(LEVELS)).collect();
    let expected = [
        ":3: too easy: NakedSingles solves it, and the least allowed is HiddenSingles",
        ":6: too hard: it takes Wings, and the most allowed is RuleOf45",
    ];
    assert_eq!((status, faults), (1, expected.to_vec()));
    assert_eq!(run(&format!("check --max-grade wings {LEVELS}"), "").0, 0);
    assert_eq!(run(&format!("check --min-grade fish --max-grade pairs {LEVELS}"), "").0, 2);
}

#[test]
fn every_grade_has_its_option() {
    for grade in const_sudoku::Grade::ALL {
        let (_, stdout, _) = run(&format!("check --max-grade {grade} -"), INKALA);
        assert!(stdout.contains(&format!("the most allowed is {grade}\n")), "{stdout}");
    }
}

#[test]
fn grade_lists_the_levels_and_sets_their_notes_against_their_grades() {
    let file =
        format!("name,puzzle,note\nA,{ONE},\"hard\u{1B}[2J\"\nB,{TWO},easy\nC,11{:.<14},easy", "");
    let (status, stdout, stderr) = run("grade --size 4 -", &file);
    let expected = "\
-:2: NakedSingles      A (hard [2J)
-:3: NakedSingles      B (easy)

 note      NakedSingles
 easy                 1
 hard [2J             1

";
    assert_eq!((status, stdout.as_str()), (1, expected));
    assert!(stderr.starts_with("-:4: not valid"), "{stderr}");

    let grade = |text| serde_json::from_str::<Value>(&run("grade --json -", text).1).unwrap();
    let grades = [INKALA, &INKALA.replacen("8........", "812753649", 1)].map(grade);
    assert_eq!(
        (grades[0].get("grade"), grades[1]["grade"].is_string()),
        (Some(&Value::Null), true)
    );
}

#[test]
fn explain_gives_each_step_of_a_level() {
    let (status, stdout, _) = run(&format!("explain --line 6 {LEVELS}"), "");
    assert_eq!((status, stdout.matches("Solved:").count()), (0, 1));
    assert!(stdout.contains("Wings             r8c5 cannot be 5: whichever digit"), "{stdout}");
    assert!(run("explain -", INKALA).1.contains("No technique goes further"));
    let (status, _, stderr) = run(&format!("explain --line 7 {LEVELS}"), "");
    assert!(status == 2 && stderr.contains("no level is on line 7"), "{stderr}");
}
