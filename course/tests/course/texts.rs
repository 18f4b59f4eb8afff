//! What the lessons say is so: their samples compile or fail as marked, and their links lead on.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::learner::{Learner, ROOT, Run, built, lesson_file, lessons, read};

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

fn check_sample(folder: &Path, code: &str) -> Run {
    fs::write(folder.join("sample.rs"), code).unwrap();
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "--error-format=short"]);
    rustc.args(["-Dwarnings", "-Adead_code", "sample.rs"]).current_dir(folder);
    for name in ["typenum", "static_assertions"] {
        let library = built(&format!("lib{name}-"), ".rmeta");
        rustc
            .arg("--extern")
            .arg(OsString::from_iter([format!("{name}=").as_ref(), library.as_os_str()]));
    }
    Run::of(&mut rustc)
}

#[test]
fn samples_compile_or_fail_as_marked() {
    let folder = Learner::new("samples").folder;
    for lesson in lessons() {
        let text = lesson_file(&lesson, "README.md");
        assert!(samples(&text).next().is_some(), "{lesson} has no example");
        let mut errors = String::new();
        for (attributes, code) in samples(&text) {
            println!("{lesson}\n{code}");
            let run = check_sample(&folder, code);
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

#[test]
fn every_lesson_points_into_src_at_names_that_are_there() {
    for lesson in lessons() {
        let text = lesson_file(&lesson, "README.md");
        let links = links(&text);
        assert!(links.iter().any(|(_, target)| target.starts_with("../../src/")), "{lesson}");
        for (label, target) in links {
            let file = read(Path::new(ROOT).join("course").join(&lesson).join(target));
            let name = label.trim_matches('`');
            assert!(file.contains(name), "{lesson}: no `{name}` in {target}");
        }
    }
}

#[test]
fn the_front_page_lists_every_lesson_and_its_links_lead_somewhere() {
    let course = Path::new(ROOT).join("course");
    let page = read(course.join("README.md"));
    for (_, target) in links(&page) {
        assert!(course.join(target).exists(), "{target}");
    }
    for (number, lesson) in (1..).zip(lessons()) {
        assert!(lesson.starts_with(&format!("{number:02}-")), "{lesson}");
        let text = lesson_file(&lesson, "README.md");
        let title = text.lines().next().unwrap().strip_prefix(&format!("# {number}. ")).unwrap();
        assert!(page.contains(&format!("| {number} | [{title}]({lesson}/README.md)")), "{lesson}");
        assert_eq!(lesson_file(&lesson, "hints.md").matches("\n## Hint ").count(), 3, "{lesson}");
    }
}
