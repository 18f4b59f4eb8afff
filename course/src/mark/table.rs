//! The marks, as a table for a terminal or as CSV for a spreadsheet.

use std::io;

use textwrap::core::display_width;

use super::student::{Mark, Student};
use crate::lesson::Lesson;
use crate::page::{self, HEADING, Page};

impl Mark {
    /// Its sign in the table, and its word in the CSV.
    fn spelling(&self) -> (char, &'static str) {
        match self {
            Self::Passed => ('+', "passed"),
            Self::Failed(_) => ('x', "failed"),
            Self::TimedOut => ('t', "timed out"),
            Self::NotStarted => ('.', "not started"),
            Self::Missing => ('?', "missing"),
            Self::Unreadable(_) => ('!', "unreadable"),
        }
    }
}

pub(super) fn page(lessons: &[&Lesson], students: &[Student]) -> Page {
    let names: Vec<String> = students.iter().map(|student| one_line(&student.name)).collect();
    let widest = names.iter().map(|name| display_width(name)).fold("folder".len(), usize::max);
    let padded = |name: &str| name.to_owned() + &" ".repeat(widest - display_width(name));

    let mut page = Page::default();
    let numbers: String = lessons.iter().map(|lesson| format!("{:3}", lesson.number)).collect();
    page.styled(HEADING, format!("{}{numbers}  passed", padded("folder")));
    let mut legend = Vec::new();
    for (name, student) in names.iter().zip(students) {
        let mut line = padded(name);
        for (sign, word) in student.marks.iter().map(Mark::spelling) {
            line += &format!("{sign:>3}");
            legend.push(format!("{sign} {word}"));
        }
        let total = format!("{}/{}", student.count_passed(), lessons.len());
        let is_missing = student.marks.iter().all(|mark| *mark == Mark::Missing);
        page.plain(format!("{line} {:>7}", if is_missing { "missing" } else { &total }));
    }
    legend.sort();
    legend.dedup();
    page.plain("").plain(legend.join("   "));
    page
}

pub(super) fn write_csv(
    lessons: &[&Lesson],
    students: &[Student],
    out: impl io::Write,
) -> csv::Result<()> {
    // Quotes keep a name such as `a;=1` in one cell where the separator is a semicolon.
    let mut csv =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    let names = lessons.iter().map(|lesson| lesson.name);
    csv.write_record(["folder", "passed"].into_iter().chain(names))?;
    for student in students {
        let (name, total) = (as_text(&student.name), student.count_passed().to_string());
        let marks = student.marks.iter().map(|mark| mark.spelling().1);
        csv.write_record([&*name, &*total].into_iter().chain(marks))?;
    }
    Ok(csv.flush()?)
}

pub(super) fn one_line(name: &str) -> String {
    page::printable(name).replace('\n', "\\n")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(name: &str) -> String {
    let name = one_line(name);
    let is_like_a_formula =
        name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_like_a_formula { format!("'{name}") } else { name }
}
