//! The marks, as a table for a terminal or as CSV for a spreadsheet.

use std::collections::BTreeSet;
use std::io;

use comfy_table::{Cell, CellAlignment, Table, presets};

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

/// A lesson's column is one sign wide, with the tens of its number above the units, so that the
/// whole course fits a terminal.
pub(super) fn page(lessons: &[&Lesson], students: &[Student]) -> Page {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    if lessons.iter().any(|lesson| lesson.number >= 10) {
        let tens = lessons.iter().map(|lesson| format!("{:2}", lesson.number).remove(0));
        table.add_row(row("", tens, ["", "", ""]));
    }
    let units = lessons.iter().map(|lesson| format!("{:2}", lesson.number).remove(1));
    table.add_row(row("folder", units, ["passed", "hints", "solutions"]));
    for student in students {
        let passed = if student.marks().all(|mark| *mark == Mark::Missing) {
            "missing".to_owned()
        } else {
            format!("{}/{}", student.count_passed(), lessons.len())
        };
        let (hints, solutions) = (student.count_hints(), student.count_solutions());
        let signs = student.marks().map(|mark| mark.spelling().0);
        table.add_row(row(
            &student.name,
            signs,
            [&passed, &hints.to_string(), &solutions.to_string()],
        ));
    }
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 1)));
    let marks = students.iter().flat_map(Student::marks).map(Mark::spelling);
    let legend: BTreeSet<String> = marks.map(|(sign, word)| format!("{sign} {word}")).collect();
    let mut page = Page::default();
    page.plain(table.trim_fmt()).plain("").plain(Vec::from_iter(legend).join("   "));
    page.plain("Hints, and solutions viewed before a pass, are as each folder records them.");
    page
}

fn row(name: &str, signs: impl Iterator<Item = char>, totals: [&str; 3]) -> Vec<Cell> {
    let totals = totals.map(|total| Cell::new(total).set_alignment(CellAlignment::Right));
    [Cell::new(one_line(name))].into_iter().chain(signs.map(Cell::new)).chain(totals).collect()
}

pub(super) fn write_csv(
    lessons: &[&Lesson],
    students: &[Student],
    out: impl io::Write,
) -> csv::Result<()> {
    // Quotes keep a name such as `a;=1` in one cell where the separator is a semicolon.
    let mut csv =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    let mut header = vec!["folder".to_owned(), "passed".to_owned()];
    header.extend(lessons.iter().map(|lesson| lesson.name.to_owned()));
    header.extend(["hints".to_owned(), "solutions".to_owned()]);
    for Lesson { name, .. } in lessons {
        header.extend([format!("{name} hints"), format!("{name} solution")]);
    }
    csv.write_record(header)?;
    for student in students {
        let mut cells = vec![as_text(&student.name), student.count_passed().to_string()];
        cells.extend(student.marks().map(|mark| mark.spelling().1.to_owned()));
        cells.extend([student.count_hints(), student.count_solutions()].map(|n| n.to_string()));
        for record in &student.records {
            cells.extend([record.hints, record.saw_solution.into()].map(|n| n.to_string()));
        }
        csv.write_record(cells)?;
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
