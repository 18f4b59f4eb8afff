//! The compiler's errors: read from its JSON, and made easier for a person to read.

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

/// The first error is the one to read, and it should not scroll away.
const MOST_LINES: usize = 30;

/// A band of three rows is shown whole, and a board is not.
const LONGEST_TUPLE: usize = 200;

pub(crate) struct CompileError {
    /// Such as `E0080`.
    pub(crate) code: Option<String>,
    pub(crate) place: Option<Place>,
    /// As rustc would print it.
    pub(crate) text: String,
}

/// Where an error points. For code that a macro wrote, this is the call.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    /// Counted from 1.
    pub(crate) line: usize,
    /// In bytes, from the start of the file.
    pub(crate) offset: usize,
}

/// The errors in the output of a run that failed, in which each line is one diagnostic.
pub(crate) fn parse(output: &str) -> Vec<CompileError> {
    let errors: Vec<CompileError> = output
        .lines()
        .filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok())
        .filter(|found| matches!(found.level, DiagnosticLevel::Error | DiagnosticLevel::Ice))
        .filter(|found| !found.message.starts_with("aborting due to"))
        .map(|found| CompileError {
            code: found.code.map(|code| code.code),
            place: found.spans.iter().find(|span| span.is_primary).map(place_of),
            text: found.rendered.unwrap_or(found.message),
        })
        .collect();
    // A compiler that crashes, as on a stack overflow, says so in plain text.
    if errors.is_empty() {
        vec![CompileError { code: None, place: None, text: output.to_owned() }]
    } else {
        errors
    }
}

fn place_of(span: &DiagnosticSpan) -> Place {
    match &span.expansion {
        Some(call) => place_of(&call.span),
        None => Place { line: span.line_start, offset: span.byte_start as usize },
    }
}

/// As many whole errors as fit, with typenum's types under their usual names.
pub(crate) fn readable(errors: &[CompileError]) -> String {
    let mut shown = String::new();
    for error in errors.iter().map(|error| trimmed(&error.text)) {
        if !shown.is_empty() && shown.lines().count() + error.lines().count() > MOST_LINES {
            shown += "There are more errors. Mend this first: the others may follow from it.";
            break;
        }
        shown += &format!("{error}\n\n");
    }
    shown.trim_end().lines().map(|line| shortened(line) + "\n").collect()
}

/// An error without its notes on the insides of macros or its list of every impl that does not fit.
/// Either can be longer than the rest.
fn trimmed(error: &str) -> String {
    let (mut is_in_note, mut is_in_list) = (false, false);
    let is_kept = |line: &&str| {
        if line.starts_with(char::is_alphabetic) {
            is_in_note = line.starts_with("note: required by a bound in")
                && line.ends_with("assert_type_eq_all`");
        }
        is_in_list = line.contains("= help: the following other types implement")
            || (is_in_list && line.starts_with("         "));
        !is_in_note && !is_in_list && !line.contains("= note: this error originates in")
    };
    error.trim().lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

fn shortened(line: &str) -> String {
    let is_quoted_source = line.trim_start().starts_with(|c: char| c.is_ascii_digit());
    if is_quoted_source && line.contains(" | ") {
        return line.to_owned();
    }
    without_whole_boards(&with_aliases(line))
}

/// Cuts each very long tuple down to its first part: a board becomes `(ROW, ..)`.
fn without_whole_boards(line: &str) -> String {
    let mut kept = String::new();
    // For each bracket that is open: where it is in `kept`, and where its first part ends.
    let mut open: Vec<(usize, Option<usize>)> = Vec::new();
    for character in line.chars() {
        match (character, open.last_mut()) {
            ('(', _) => open.push((kept.len(), None)),
            (',', Some((_, first_end @ None))) => *first_end = Some(kept.len()),
            (')', Some(&mut (start, first_end))) => {
                if let Some(end) = first_end.filter(|_| kept.len() - start > LONGEST_TUPLE) {
                    kept.replace_range(end.., ", ..");
                }
                open.pop();
            }
            _ => {}
        }
        kept.push(character);
    }
    kept
}

/// `UInt<UInt<UTerm, B1>, B0>` becomes `U2`, and a `B1` on its own becomes `True`.
fn with_aliases(line: &str) -> String {
    let mut line = line.replace("typenum::", "").replace("exercise::", "").replace("UTerm", "U0");
    // From the right, an inner number is done before the one around it.
    let starts: Vec<usize> = line.rmatch_indices("UInt<").map(|(start, _)| start).collect();
    for start in starts {
        if let Some((number, rest)) = number_at(&line[start..]) {
            line = format!("{}U{number}{rest}", &line[..start]);
        }
    }
    if line.contains("UInt") {
        return line;
    }
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let alias = |piece: &str| match piece.trim_end_matches(|c| !is_word(c)) {
        "B0" => piece.replace("B0", "False"),
        "B1" => piece.replace("B1", "True"),
        _ => piece.to_owned(),
    };
    line.split_inclusive(|c| !is_word(c)).map(alias).collect()
}

/// Reads `UInt<U3, B1>`, which is 7, and returns what follows it too.
fn number_at(text: &str) -> Option<(u64, &str)> {
    let (half, rest) = text.strip_prefix("UInt<U")?.split_once(", B")?;
    let (bit, rest) = rest.split_once('>')?;
    Some((half.parse::<u64>().ok()?.checked_mul(2)?.checked_add(bit.parse().ok()?)?, rest))
}
