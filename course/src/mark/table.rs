//! The marks, as a table for a terminal or as CSV for a spreadsheet.

use std::collections::BTreeSet;
use std::io;

use comfy_table::{Table, presets};

use super::student::{Mark, Student};
use crate::lesson::Lesson;
use crate::page::{self, Page};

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
    let mut table = Table::new();
    let numbers = lessons.iter().map(|lesson| format!("{:2}", lesson.number));
    table.load_style(presets::NOTHING).set_header(row("folder", numbers, "passed"));
    for student in students {
        let signs = student.marks.iter().map(|mark| format!("{:>2}", mark.spelling().0));
        let total = format!("{}/{}", student.count_passed(), lessons.len());
        let is_missing = student.marks.iter().all(|mark| *mark == Mark::Missing);
        table.add_row(row(&student.name, signs, if is_missing { "missing" } else { &total }));
    }
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 1)));
    let marks = students.iter().flat_map(|student| &student.marks).map(Mark::spelling);
    let legend: BTreeSet<String> = marks.map(|(sign, word)| format!("{sign} {word}")).collect();
    let mut page = Page::default();
    page.plain(table.trim_fmt()).plain("").plain(Vec::from_iter(legend).join("   "));
    page
}

fn row(name: &str, marks: impl Iterator<Item = String>, total: &str) -> Vec<String> {
    [one_line(name)].into_iter().chain(marks).chain([format!("{total:>7}")]).collect()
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
