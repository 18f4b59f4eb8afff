//! What the lessons say is so: their samples compile or fail as marked, and their links lead on.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use cargo_metadata::Message;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::learner::{Learner, ROOT, RUSTC, Run, lesson_file, lessons, read, snapshot};

/// The attributes and the code of each block that is marked `rust`.
fn samples(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = text.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix("rust")?.split_once('\n'))
}

/// The text and the target of each link.
fn links(text: &str) -> Vec<(&str, &str)> {
    let link = |(middle, _)| {
        let (before, after): (&str, &str) = text.split_at(middle);
        (before.rsplit_once('[').unwrap().1, after[2..].split_once(')').unwrap().0)
    };
    text.match_indices("](").map(link).collect()
}

/// Compiles code with typenum and static_assertions at hand.
pub(crate) struct Samples {
    learner: Learner,
    externs: Vec<String>,
}

impl Samples {
    pub(crate) fn new(name: &str) -> Self {
        let learner = Learner::new(name);
        learner.run(&["list"]).assert_status(0);
        let build = learner.cargo(&["check", "-ptypenum", "-pstatic_assertions"]);
        let library = |message| {
            let Ok(Message::CompilerArtifact(built)) = message else { return None };
            let file = built.filenames.iter().find(|file| file.extension() == Some("rmeta"))?;
            Some(format!("--extern={}={file}", built.target.name))
        };
        let messages = Message::parse_stream(build.assert_status(0).stdout.as_bytes());
        Self { externs: messages.filter_map(library).collect(), learner }
    }

    pub(crate) fn rustc(&self, code: &str, emit: &str) -> Command {
        self.learner.write("sample", code);
        let mut rustc = Command::new(&*RUSTC);
        rustc.args(["--edition=2024", "--crate-type=lib", "--error-format=short", "--emit", emit]);
        rustc.args(["-Dwarnings", "-Adead_code", "sample.rs"]).args(&self.externs);
        rustc.current_dir(&self.learner.folder);
        rustc
    }
}

#[test]
fn samples_compile_or_fail_as_marked() {
    let compiler = Samples::new("samples");
    for lesson in lessons() {
        let text = lesson_file(&lesson, "README.md");
        assert!(samples(&text).next().is_some(), "{lesson} has no example");
        let mut errors = String::new();
        for (attributes, code) in samples(&text) {
            println!("{lesson}\n{code}");
            let run = Run::of(&mut compiler.rustc(code, "metadata"));
            match attributes.strip_prefix(",compile_fail,") {
                Some(code) => run.assert_status(1).assert_says(&format!("error[{code}]")),
                None => run.assert_status(0),
            };
            errors += &run.stderr;
        }
        // Of an error that the text quotes, the part after the last colon is our own wording.
        for quoted in text.lines().filter(|line| line.starts_with("error[")) {
            assert!(errors.contains(quoted.rsplit(": ").next().unwrap()), "{quoted}\n{errors}");
        }
    }
}

/// Each row of lesson 10's table, with programs that show it.
const WHERE_CHECKS_RUN: [(&str, &[&str]); 5] = [
    ("in `cargo check`", &["const _: () = fail();", "fn f<T>() { const _: () = fail(); }"]),
    (
        "in `cargo check`",
        &[
            "const _: () = Level::CHECK;",
            "const _: () = const { fail() };",
            "pub const fn f() { Level::CHECK }",
            "pub const fn f() { const { fail() } }",
        ],
    ),
    (
        "in `cargo build`",
        &[
            "pub fn f() { Level::CHECK }",
            "pub fn f() { const { fail() } }",
            "const fn f<T>() { const { fail() } } pub fn g() { f::<u8>() }",
        ],
    ),
    ("**never**", &[""]),
    ("**at run time**", &["pub fn f() { fail() }"]),
];

#[test]
fn checks_run_where_lesson_10_says() {
    let text = lesson_file("10-silent-checks", "README.md");
    let rows: Vec<&str> = text.lines().filter(|line| line.starts_with('|')).skip(2).collect();
    assert_eq!(rows.len(), WHERE_CHECKS_RUN.len());
    let compiler = Samples::new("where");
    for (row, (claim, programs)) in rows.iter().zip(WHERE_CHECKS_RUN) {
        assert!(row.split(" | ").nth(1).unwrap().starts_with(claim), "{row}");
        for program in programs {
            let code = format!(
                "const fn fail() {{ panic!(\"it ran\") }}
                 pub struct Level; impl Level {{ pub const CHECK: () = fail(); }} {program}"
            );
            let fails = |emit| {
                let run = Run::of(compiler.rustc(&code, emit).arg("-Clink-dead-code"));
                assert_eq!(run.status != Some(0), run.stderr.contains("it ran"), "{}", run.stderr);
                run.status != Some(0)
            };
            let expected = (claim == "in `cargo check`", claim.starts_with("in `cargo"));
            assert_eq!((fails("metadata"), fails("link")), expected, "{program}");
        }
    }
}

#[test]
fn lesson_2_is_right_about_vec() {
    let compiler = Samples::new("vec");
    let check = |body: &str| {
        let code = format!("const fn f() -> Vec<u8> {{ {body} }}");
        Run::of(&mut compiler.rustc(&code, "metadata"))
    };
    check("Vec::new()").assert_status(0);
    check("vec![1]").assert_status(1);
    check("let mut cells = Vec::new(); cells.push(1); cells").assert_status(1).assert_says("push");
}

/// Whether `source` declares `name`, or calls a macro of that name. A mere mention is not enough.
fn has_item(source: &str, name: &str) -> bool {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '!';
    let words: Vec<&str> = code.flat_map(|line| line.split(|c| !is_in_word(c))).collect();
    let keywords = ["fn", "struct", "enum", "trait", "type", "const", "macro_rules!"];
    words.windows(2).any(|pair| keywords.contains(&pair[0]) && pair[1] == name)
        || words.contains(&&*format!("{name}!"))
}

/// Followed in a learner's textbook, so that each file must be built into the runner too.
#[test]
fn every_lesson_points_into_src_at_items_that_are_there() {
    let learner = Learner::new("pointers");
    learner.run(&["list"]).assert_status(0);
    let mut faults = Vec::new();
    for lesson in lessons() {
        let text = lesson_file(&lesson, "README.md");
        let (body, reading) = text.split_once("## Read more").expect(&lesson);
        assert!(links(body).iter().any(|(_, target)| target.starts_with("../../src/")), "{lesson}");
        for (label, target) in links(body) {
            let file = learner.folder.join("textbook/course").join(&lesson).join(target);
            if !file.exists() || !has_item(&read(file), label.trim_matches('`')) {
                faults.push(format!("{lesson}: no {label} in {target}"));
            }
        }
        assert!(matches!(links(reading).len(), 1..=2), "{lesson}");
        for (_, target) in links(reading) {
            let sites = ["https://doc.rust-lang.org/reference/", "https://docs.rs/typenum/"];
            assert!(sites.iter().any(|site| target.starts_with(site)), "{target}");
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_guides_list_every_lesson_and_their_links_lead_somewhere() {
    let course = Path::new(ROOT).join("course");
    let (page, teaching) = (read(course.join("README.md")), read(course.join("TEACHING.md")));
    for (_, target) in [links(&page), links(&teaching)].concat() {
        assert!(course.join(target).exists(), "{target}");
    }
    for (number, lesson) in (1..).zip(lessons()) {
        assert!(lesson.starts_with(&format!("{number:02}-")), "{lesson}");
        let text = lesson_file(&lesson, "README.md");
        let title = text.lines().next().unwrap().strip_prefix(&format!("# {number}. ")).unwrap();
        assert!(page.contains(&format!("| {number} | [{title}]({lesson}/README.md)")), "{lesson}");
        let minutes = text.split_once("*About ").unwrap().1.split_once(' ').unwrap().0;
        assert!(teaching.contains(&format!("\n| {number} | {minutes} | ")), "{lesson}");
    }
}

#[test]
fn read_shows_every_word_of_a_lesson_in_80_columns() {
    let learner = Learner::new("read");
    let words = |text: &str| -> BTreeSet<String> {
        text.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect()
    };
    for lesson in lessons() {
        let (text, run) = (lesson_file(&lesson, "README.md"), learner.run(&["read", &lesson]));
        let prose: Vec<&str> = text.lines().filter(|line| !line.starts_with("```")).collect();
        let shown = words(&run.assert_status(0).assert_omits("```").stdout);
        let lost: Vec<_> = words(&prose.join("\n")).difference(&shown).cloned().collect();
        assert!(lost.is_empty(), "{lesson}: {lost:?}");
        for line in run.stdout.lines() {
            assert!(line.chars().count() <= 80, "{lesson}: {line}");
        }
        // An address may break before its `#`, and nowhere else.
        for (_, target) in links(&text) {
            for piece in target.trim_start_matches("../..").split('#') {
                run.assert_says(piece);
            }
        }
        for code in prose.iter().flat_map(|line| line.split('`').skip(1).step_by(2)) {
            if code.len() <= 20 && !code.contains('\\') {
                run.assert_says(&format!("`{code}`"));
            }
        }
    }
}

#[test]
fn sources_are_narrow_enough_for_a_screen_with_the_compilers_gutter() {
    for lesson in lessons() {
        for (file, width) in [("exercise.rs", 74), ("solution.rs", 80)] {
            for line in lesson_file(&lesson, file).lines() {
                assert!(line.chars().count() <= width, "{lesson}/{file}: {line}");
            }
        }
    }
}

#[test]
fn no_link_in_the_textbook_is_dead() {
    let learner = Learner::new("textbook-links");
    learner.run(&["list"]).assert_status(0);
    let textbook = learner.folder.join("textbook");
    let mut dead = Vec::new();
    for path in snapshot(&textbook).into_keys() {
        // What `src` holds in Markdown is for rustdoc, whose links are Rust paths.
        if path.extension() != Some("md".as_ref()) || path.starts_with("src") {
            continue;
        }
        let page = textbook.join(&path);
        for event in Parser::new_ext(&read(&page), Options::ENABLE_TABLES) {
            let Event::Start(Tag::Link { dest_url, .. }) = event else { continue };
            let file = dest_url.split('#').next().unwrap();
            if !file.contains("://") && !page.parent().unwrap().join(file).exists() {
                dead.push(format!("{}: {dest_url}", path.display()));
            }
        }
    }
    assert!(dead.is_empty(), "{dead:#?}");
}
