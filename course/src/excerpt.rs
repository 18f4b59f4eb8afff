//! As much of the compiler's output as fits a screen. The first error is the one to read, and it
//! should not scroll away.

use crate::diagnostics::CompileError;
use crate::page::{Page, WIDTH};
use crate::type_names::shortened;

pub(crate) struct Excerpt {
    pub(crate) text: String,
    /// Whether an error or a note was left out for lack of room.
    pub(crate) has_more: bool,
}

impl Excerpt {
    /// The first error, with those of its notes that fit in `room` lines. Whole errors follow
    /// while they fit too.
    pub(crate) fn of(errors: &[CompileError], room: usize) -> Self {
        let mut errors = errors.iter().map(|error| parts(&error.text));
        let first = errors.next().unwrap_or_default();
        let mut text = fitting(&first, room);
        let mut has_more = text != first.concat();
        for error in errors {
            let longer = format!("{text}\n{}", error.concat());
            has_more |= height(&longer) > room;
            if has_more {
                break;
            }
            text = longer;
        }
        Self { text, has_more }
    }
}

/// The first part, and each other that fits. Where a panic happened comes before the way there.
fn fitting(parts: &[String], room: usize) -> String {
    let mut by_worth: Vec<usize> = (0..parts.len()).collect();
    by_worth.sort_by_key(|&index| index > 0 && !parts[index].contains("failure occurred here"));
    let (mut kept, mut used) = (vec![""; parts.len()], 0);
    for index in by_worth {
        let needed = used + height(&parts[index]);
        if index == 0 || needed <= room {
            (kept[index], used) = (&parts[index], needed);
        }
    }
    kept.concat()
}

fn height(text: &str) -> usize {
    Page::from(text.trim_end()).wrapped(WIDTH).lines.len()
}

/// An error's headline with its source, and then each note or help that is of any use.
fn parts(error: &str) -> Vec<String> {
    let starts_part = |line: &str| {
        line.starts_with("note: ") || line.starts_with("help: ") || line.trim().starts_with("= ")
    };
    let lines = without_standard_library(error.trim());
    let mut parts = Vec::new();
    for part in lines.chunk_by(|_, next| !starts_part(next)) {
        let end = part.iter().rposition(|line| line.trim() != "|").map_or(0, |last| last + 1);
        if !is_noise(part) {
            parts.push(part[..end].iter().map(|line| shortened(line) + "\n").collect());
        }
    }
    parts
}

/// The insides of macros, and the list of every impl that does not fit.
fn is_noise(part: &[&str]) -> bool {
    let title = part[0];
    let is_about_the_macro = part.iter().any(|line| line.contains("assert_type_eq_all"));
    title.contains("= note: this error originates in")
        || title.contains("help: the following other types implement")
        || (title.starts_with("note: ") && is_about_the_macro)
}

/// An error in `todo!()` or the like points into `core`, and then after `:::` at the call.
fn without_standard_library(error: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = error.lines().collect();
    let is_in_core = |line: &&str| line.replace('\\', "/").contains("/library/core/src/");
    if let Some(start) = lines.iter().position(is_in_core)
        && let Some(length) = lines[start..].iter().position(|line| line.trim().starts_with(":::"))
    {
        lines.drain(start..start + length);
    }
    lines
}
