//! The compiler's errors: read from its JSON.

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

use crate::type_names::shortened;

pub(crate) struct CompileError {
    /// Such as `E0080`.
    pub(crate) code: Option<String>,
    pub(crate) place: Option<Place>,
    /// The headline, or what a panic said.
    pub(crate) message: String,
    /// As rustc would print it.
    pub(crate) text: String,
}

impl CompileError {
    /// One line, such as `error[E0080]: not solved`.
    pub(crate) fn headline(&self) -> String {
        let code = self.code.as_ref().map(|code| format!("[{code}]")).unwrap_or_default();
        format!("error{code}: {}", self.message.replace('\n', " "))
    }
}

/// Where an error points. For code that a macro wrote, this is the call.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    /// Counted from 1.
    pub(crate) line: usize,
    /// In bytes, from the start of the file.
    pub(crate) offset: usize,
}

/// The errors in the output of a run that failed, in which each line is one diagnostic. There is
/// at least one.
pub(crate) fn parse(output: &str) -> Vec<CompileError> {
    let errors: Vec<CompileError> = output
        .lines()
        .filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok())
        .filter(|found| matches!(found.level, DiagnosticLevel::Error | DiagnosticLevel::Ice))
        .filter(|found| !found.message.starts_with("aborting due to"))
        .map(|found| CompileError {
            message: message_of(&found),
            code: found.code.map(|code| code.code),
            place: found.spans.iter().find(|span| span.is_primary).map(place_of),
            text: found.rendered.unwrap_or(found.message),
        })
        .collect();
    // A compiler that crashes, as on a stack overflow, says so in plain text.
    if errors.is_empty() {
        vec![CompileError {
            code: None,
            place: None,
            message: output.trim().to_owned(),
            text: output.to_owned(),
        }]
    } else {
        errors
    }
}

/// A panic's words are in the headline or, in older compilers, in a label.
fn message_of(found: &Diagnostic) -> String {
    let labels = found.spans.iter().filter_map(|span| span.label.as_ref());
    let mut texts = [&found.message].into_iter().chain(labels);
    let panic = texts.find_map(|text| text.strip_prefix("evaluation panicked: "));
    shortened(panic.unwrap_or(&found.message))
}

fn place_of(span: &DiagnosticSpan) -> Place {
    match &span.expansion {
        Some(call) => place_of(&call.span),
        None => Place { line: span.line_start, offset: span.byte_start as usize },
    }
}
