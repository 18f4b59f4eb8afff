//! `build::levels` and `include_levels!` in a user's crate, held against `levels!`.

use std::fs;
use std::path::PathBuf;

use const_sudoku::{as_line, parse};
use serde_json::Value;

use super::docs::block;
use super::levels_macro::puzzles;
use super::scratch::{Outcome, ROOT, Scratch};
use crate::common::boards::Rng;
use crate::common::{corpus, files};

/// A crate with this in the `main` of its build script.
fn with_script(name: &str, script: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write(
        "build.rs",
        &format!("#[allow(unused)] use const_sudoku::{{*, build::*}}; fn main() {{ {script} }}"),
    );
    scratch
}

/// A file's size and arguments, as the macro takes them.
type Call = (String, usize, &'static [(&'static str, &'static str)]);

fn samples(folder: &str) -> Vec<Call> {
    let paths = files(format!("{ROOT}/tests/levels/{folder}"));
    paths.iter().map(|path| (path.to_str().unwrap().into(), 9, &[][..])).collect()
}

/// The statement for build.rs, and the two macro calls that should agree.
fn both_ways((path, size, arguments): &Call) -> (String, [String; 2]) {
    let methods: String =
        arguments.iter().map(|(name, value)| format!(".{name}({value})")).collect();
    let named: String =
        arguments.iter().map(|(name, value)| format!(", {name} = {value}")).collect();
    let from_src = PathBuf::from("..").join(path);
    let script = format!("Levels::<{size}>::new({path:?}){methods}.prove();");
    (
        script,
        [
            format!("include_levels!({path:?})"),
            format!("levels!({from_src:?}, size = {size}{named})"),
        ],
    )
}

#[test]
fn a_pack_is_that_of_the_macro() {
    const CORNERS: &str = r#"Rules::latin().with_windows().with_cage(3, &[(0, 0), (0, 1)])
        .with_region("\"corners\" \\ \u{202e}", &[(0, 0), (0, 3), (3, 0), (3, 3)])"#;
    const CROSS: &[(&str, &str)] =
        &[("alphabet", "Alphabet::Letters"), ("rules", "Rules::classic().with_diagonals()")];
    const GRADED: &[(&str, &str)] =
        &[("min_grade", "Grade::NakedSingles"), ("max_grade", "Grade::Pairs"), ("count", "600")];
    let mut calls = samples("good");
    calls.extend([
        (format!("{ROOT}/tests/levels/letters-x.txt"), 4, CROSS),
        ("three pages é.csv".into(), 4, GRADED),
        ("own.txt".into(), 4, &[("rules", CORNERS)]),
        ("five.txt".into(), 5, &[]),
    ]);
    let (script, pairs): (String, Vec<_>) = calls.iter().map(both_ways).unzip();
    let scratch = with_script("built-packs", &script);
    let name = r#"""); panic!(); \ {x} */ é"#.to_owned() + "\u{202e}";
    let rows =
        puzzles(600).into_iter().zip(0..).map(|(board, k)| format!("\"{name}{k}\",{board},{k}\n"));
    scratch.write(
        "three pages é.csv",
        &rows.fold("name,puzzle,note\n".to_owned(), |text, row| text + &row),
    );
    scratch.write("own.txt", "1.34.3.1.1433412");
    scratch.write("five.txt", ".234523451345124512351234 AAAAABBBBBCCCCCDDDDDEEEEE");
    let checks: String =
        pairs.iter().map(|[built, proven]| format!("assert_eq!({built}, {proven});")).collect();
    let program = format!(
        r#"#![deny(warnings)] use const_sudoku::*;
        fn main() {{ {checks} print!("{{}}", include_levels!("three pages é.csv")[599].name()); }}"#
    );
    let outcome = scratch.cargo(&program, &["run"]);
    assert_eq!(outcome.assert_clean(), name.replacen("\"\"", "\"", 1) + "599");
}

#[test]
fn an_error_is_that_of_the_macro() {
    let mut calls = samples("bad");
    calls.extend([
        (format!("{ROOT}/examples/levels.txt"), 9, &[("max_grade", "Grade::Pairs")][..]),
        (format!("{ROOT}/examples/levels.txt").replace("/examples", "/./examples"), 6, &[]),
        ("many.txt".into(), 4, &[]),
        ("prose.txt".into(), 4, &[]),
        ("empty.txt".into(), 4, &[]),
    ]);
    let (script, pairs): (String, Vec<_>) = calls.iter().map(both_ways).unzip();
    let scratch = with_script("built-errors", &script);
    scratch.write("many.txt", &"1...............\n".repeat(25)).write("empty.txt", "");
    scratch.write("prose.txt", "1......2..4..3..\nand \"then\" {more}\n");
    let [built, proven] = [0, 1].map(|way| {
        let calls: String = pairs.iter().map(|pair| format!("_ = {};", pair[way])).collect();
        let program = format!("use const_sudoku::*; fn main() {{ {calls} }}");
        let outcome = scratch.cargo(&program, &["check", "--message-format=json"]);
        let lines = outcome.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let errors = lines.filter(|line| line["message"]["level"] == "error");
        let words = |line: Value| {
            line["message"]["message"].as_str().unwrap().replace("evaluation panicked: ", "")
        };
        let mut messages: Vec<String> = errors.map(words).collect();
        messages.sort();
        messages
    });
    assert_eq!(built.len(), calls.len());
    if super::scratch::is_snapshot_compiler() {
        assert_eq!(built, proven);
    }
}

#[test]
fn the_documented_lines_follow_the_file_and_never_ship_a_stale_pack() {
    let scratch = Scratch::new("built-life");
    let script = block("docs/packs.md", "rust,no_run");
    let program =
        block("docs/packs.md", "rust,ignore") + "fn main() { print!(\"{}\", EASY.len()); }";
    let run = || scratch.cargo(&program, &["run"]);
    let levels = fs::read_to_string("tests/formats/read/pairs.csv").unwrap();
    scratch.write("build.rs", &script).write("levels/easy.txt", &levels);
    assert_eq!(run().assert_clean(), "3");

    let written = || fs::metadata(out_file(&scratch, "1.rs")).unwrap().modified().unwrap();
    let before = written();
    scratch.write("levels/other.txt", "not ours");
    assert_eq!((run().assert_clean(), written()), ("3", before));

    let code = fs::read_to_string(out_file(&scratch, "1.rs")).unwrap();
    fs::write(out_file(&scratch, "1.rs"), code.replace(env!("CARGO_PKG_VERSION"), "0.0.1"))
        .unwrap();
    run().assert_one_error("build.rs uses const-sudoku 0.0.1, and the program");

    let (shorter, path) =
        (levels.trim_end().rsplit_once('\n').unwrap().0, scratch.folder.join("levels/easy.txt"));
    let utf16: Vec<u8> =
        format!("\u{FEFF}{shorter}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&path, utf16).unwrap();
    assert_eq!(run().assert_clean(), "2");
    fs::write(&path, b"# ok\n# caf\xE9\n").unwrap();
    run().assert_one_error("levels/easy.txt: line 2 is not UTF-8");
    fs::remove_file(&path).unwrap();
    run().assert_one_error("must name a file by its path from the package's root");

    scratch.write("levels/easy.txt", &levels);
    assert_eq!(run().assert_clean(), "3");
    scratch.write("build.rs", "fn main() {}");
    run().assert_one_error("call `const_sudoku::build::levels(\"levels/easy.txt\");`");
}

#[test]
fn a_wrong_call_says_what_to_do() {
    let program = "fn main() { const_sudoku::include_levels!(\"4.txt\"); }";
    for (script, message) in [
        (
            r#"Levels::<4>::new("4.txt").count(2).prove();"#,
            "4.txt: found 1 level, but build.rs says `count(2)`",
        ),
        (r#"Levels::<4>::new("4.txt").budget(0).prove();"#, "takes a larger `budget`"),
        (
            r#"Levels::<4>::new("4.txt").min_grade(Grade::Fish).max_grade(Grade::Pairs).prove();"#,
            "no level can pass",
        ),
        (r#"levels("4.txt"); levels("4.txt");"#, "build.rs proves 4.txt twice"),
        (r#"levels("4.txt\ncargo::warning");"#, "Cargo cannot pass on a path"),
    ] {
        let scratch = with_script("built-wrongly", script);
        let Outcome { passed, stderr, .. } =
            scratch.write("4.txt", "1......2..4..3..").cargo(program, &["check"]);
        assert!(!passed && stderr.contains(message), "{stderr}");
    }
    let with_a_size = program.replace("\")", "\", size = 4)");
    Scratch::new("built-with-a-size").check(&with_a_size).assert_one_error("takes only a path");
}

#[test]
fn a_hard_level_is_proven_once() {
    let hard = fs::read_to_string("tests/levels/hard-16x16.txt").unwrap();
    let scratch = with_script("built-hard", r#"Levels::<16>::new("hard.txt").prove();"#);
    let program =
        "fn main() { print!(\"{}\", const_sudoku::include_levels!(\"hard.txt\")[0].line()); }";
    let run = |text: &str| scratch.write("hard.txt", text).cargo(program, &["run"]);
    assert_eq!(run(&hard).assert_clean(), "2");
    let proof = out_file(&scratch, env!("CARGO_PKG_VERSION"));
    let (solution, written) =
        (fs::read(&proof).unwrap(), || fs::metadata(&proof).unwrap().modified().unwrap());
    let before = written();
    assert_eq!((run(&format!("\n{hard}")).assert_clean(), written()), ("3", before));

    // The level's key is still compared with the proof, and the proof with the verifier.
    let key: String =
        solution.iter().map(|&digit| b" 213456789ABCDEFG"[digit as usize] as char).collect();
    run(&format!("{} {key}", hard.trim_end())).assert_one_error("wrong key");
    fs::write(&proof, [1; 256]).unwrap();
    assert_eq!((run(&hard).assert_clean(), fs::read(&proof).unwrap()), ("2", solution));
}

#[test]
fn the_macro_shows_the_two_lines_for_a_hard_level() {
    let scratch = Scratch::new("too-hard-for-the-macro");
    scratch.write("levels/hard.txt", &fs::read_to_string("tests/levels/hard-16x16.txt").unwrap());
    let outcome =
        scratch.check(r#"fn main() { const_sudoku::levels!("../levels/hard.txt", size = 16); }"#);
    outcome.assert_one_error(r#"const_sudoku::build::levels("levels/hard.txt");"#);
    outcome.assert_one_error(r#"const_sudoku::include_levels!("levels/hard.txt")"#);
}

#[test]
#[ignore = "slow: proves 25,000 levels"]
fn there_is_no_limit_on_the_number_or_the_length_of_levels() {
    let scratch = with_script("built-many", r#"levels("many.txt");"#);
    let (mut rng, puzzle) = (
        Rng(1),
        parse::<9>(include_str!("../formats/boards.txt").lines().next().unwrap()).unwrap(),
    );
    let long_comment = "# A long preface.\n".repeat(10_000);
    let levels = (0..25_000).map(|_| format!("{}\n", as_line(&rng.disguise(&puzzle))));
    scratch.write("many.txt", &(long_comment + &levels.collect::<String>()));
    let program =
        "fn main() { print!(\"{}\", const_sudoku::include_levels!(\"many.txt\")[24_999].line()); }";
    assert_eq!(scratch.cargo(program, &["run"]).assert_clean(), "35000");
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_forum_killers_build() {
    let scratch = with_script("built-killers", r#"levels("killers.tsv");"#);
    scratch.write("killers.tsv", &corpus("killer-forum.tsv"));
    let program =
        "fn main() { print!(\"{}\", const_sudoku::include_levels!(\"killers.tsv\").len()); }";
    assert_eq!(scratch.cargo(program, &["run"]).assert_clean(), "13");
}

/// The file whose name ends like this, in the folder where a crate's script ran last. Each compiler
/// has a folder of its own, and a kept proof may be older than another's, so the code tells which.
fn out_file(scratch: &Scratch, end: &str) -> PathBuf {
    let package = scratch.folder.file_name().unwrap().to_str().unwrap();
    let builds = fs::read_dir(scratch.folder.join("../target/debug/build")).unwrap();
    let outputs = builds.map(|build| build.unwrap().path().join("out/const-sudoku"));
    let ours = outputs
        .filter(|out| out.exists() && out.to_str().unwrap().contains(&format!("build/{package}-")));
    let last = ours.max_by_key(|out| fs::metadata(out.join("1.rs")).unwrap().modified().unwrap());
    files(last.unwrap()).into_iter().find(|file| file.to_str().unwrap().ends_with(end)).unwrap()
}
