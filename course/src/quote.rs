//! Fitting a line of source that an error quotes, and the marks under it, to a narrow screen.
//!
//! ```text
//! 12 | ...= assert!(is_solved(&BOARD), "the board is...
//!    |              ^^^^^^^^^^^^^^^^^ a label
//! ```
//!
//! Wrapped, the line would part from its carets. So it is cut, around the carets.

use std::ops::Range;

use textwrap::core::display_width;

use crate::page;

const CUT: &str = "...";

/// How much of the line stays in view before its first caret.
const CONTEXT: usize = 8;

/// What rustc draws with, under a line.
const MARKS: [char; 7] = [' ', '|', '^', '-', '_', '+', '~'];

/// One quoted line, and the part of it that is in view.
pub(crate) struct Quote {
    /// The width of `12 | `.
    gutter: usize,
    /// How many columns are cut from the left.
    shift: usize,
    width: usize,
}

impl Quote {
    /// Recognises a quoted line, and chooses the part to show from the line `below` it.
    pub(crate) fn of(line: &str, below: &str, width: usize) -> Option<Self> {
        let gutter = gutter_of(line).filter(|gutter| gutter + CUT.len() * 2 + CONTEXT < width)?;
        let mut quote = Self { gutter, shift: 0, width };
        if let Some((marks, _)) = quote.marks_and_label(below)
            && let Some(first) = marks.find('^').or_else(|| marks.find(['-', '+', '~']))
            && display_width(line) > width
        {
            let hidden = (marks.trim_end().len() + CUT.len()).saturating_sub(width);
            quote.shift = hidden.min(first.saturating_sub(gutter + CUT.len() + CONTEXT));
        }
        Some(quote)
    }

    pub(crate) fn source(&self, line: &str) -> String {
        let mut line = line.to_owned();
        if self.shift > 0 {
            let rest = columns(&line, self.gutter + self.shift + CUT.len()..usize::MAX);
            line = format!("{}{CUT}{rest}", &line[..self.gutter]);
        }
        if display_width(&line) > self.width {
            line = columns(&line, 0..self.width - CUT.len()) + CUT;
        }
        line
    }

    /// A line of marks, moved as the source was. A label that does not fit goes below them.
    pub(crate) fn marks(&self, line: &str) -> Option<String> {
        let (marks, label) = self.marks_and_label(line)?;
        let margin = columns(marks, 0..self.gutter);
        let start = self.gutter + self.shift;
        let marks = margin.clone() + &columns(marks, start..self.shift + self.width);
        if marks.len() + display_width(label) <= self.width {
            return Some(marks + label);
        }
        let carets = marks.find(['^', '-']).unwrap_or(marks.len());
        let column = carets.min(self.width.saturating_sub(display_width(label)));
        let indent = format!("{margin:column$}");
        let label = page::fill(label, &indent, &indent, self.width);
        Some(if marks.trim() == "|" { label } else { format!("{}\n{label}", marks.trim_end()) })
    }

    fn marks_and_label<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let marks = line.len() - line.trim_start_matches(MARKS).len();
        (line.find(|c| c != ' ') == Some(self.gutter - 2) && line.trim_start().starts_with('|'))
            .then(|| line.split_at(marks))
    }
}

/// The width of the `12 | ` that starts a quoted line. A suggestion has `+`, `-` or `~` for `|`.
pub(crate) fn gutter_of(line: &str) -> Option<usize> {
    let (number, rest) = line.trim_start_matches(' ').split_once(' ')?;
    let rest = rest.trim_start_matches(' ');
    let is_quoted = number.parse::<usize>().is_ok()
        && ["| ", "+ ", "- ", "~ "].iter().any(|bar| rest.starts_with(bar));
    is_quoted.then(|| line.len() - rest.len() + 2)
}

/// The characters that lie wholly in these columns of a screen.
fn columns(line: &str, wanted: Range<usize>) -> String {
    let mut end = 0;
    let is_wanted = |character: &char| {
        let start = end;
        end += display_width(&character.to_string());
        wanted.start <= start && end <= wanted.end
    };
    line.chars().filter(is_wanted).collect()
}
