//! What `grade` and `explain` print.

use std::collections::{BTreeMap, BTreeSet};

use comfy_table::{CellAlignment, Table, presets};
use const_sudoku::__private::judge::{Verdict, Walkthrough, printable};
use const_sudoku::Grade;

fn name(grade: Option<Grade>) -> String {
    grade.map_or("none".into(), |grade| grade.to_string())
}

/// "easy.txt:3: HiddenSingles  First steps (simple)".
pub(crate) fn line(place: &str, verdict: &Verdict) -> String {
    let [title, note] = [&verdict.name, &verdict.note].map(|text| text.as_deref().unwrap_or(""));
    let note = if note.is_empty() { String::new() } else { format!("({note})") };
    let label = printable(format!("{title} {note}").trim());
    format!("{place}:{}: {:16}  {label}", verdict.line, name(verdict.grade)).trim_end().to_owned()
}

pub(crate) fn walkthrough(place: &str, verdict: &Verdict) -> String {
    let Some(Walkthrough { before, steps, after }) = &verdict.walkthrough else { unreachable!() };
    let steps = (1..).zip(steps).map(|(k, (grade, words))| format!("{k:3}. {grade:16}  {words}\n"));
    let end = if verdict.grade.is_some() { "Solved" } else { "No technique goes further" };
    let (heading, steps) = (line(place, verdict), steps.collect::<String>());
    format!("{heading}\n\n{before}\n\n{steps}\n{end}:\n\n{after}\n")
}

/// For each note, how many levels have each grade.
#[derive(Default)]
pub(crate) struct Tally(BTreeMap<String, BTreeMap<Option<Grade>, usize>>);

impl Tally {
    pub(crate) fn add(&mut self, verdict: &Verdict) {
        let note = printable(verdict.note.as_deref().unwrap_or(""));
        *self.0.entry(note).or_default().entry(verdict.grade).or_default() += 1;
    }

    /// A row for each note and a column for each grade that occurs, unless there are no levels.
    pub(crate) fn table(&self) -> Option<String> {
        let seen: BTreeSet<_> = self.0.values().flat_map(BTreeMap::keys).collect();
        let grades = Grade::ALL.iter().copied().map(Some).chain([None]);
        let grades: Vec<Option<Grade>> = grades.filter(|grade| seen.contains(grade)).collect();
        let mut table = Table::new();
        table.load_style(presets::NOTHING);
        table.set_header(["note".into()].into_iter().chain(grades.iter().copied().map(name)));
        for (note, counts) in &self.0 {
            let note = if note.is_empty() { "(no note)" } else { note };
            let count = |grade| counts.get(grade).map_or(".".into(), usize::to_string);
            table.add_row([note.to_owned()].into_iter().chain(grades.iter().map(count)));
        }
        table.column_iter_mut().skip(1).for_each(|c| c.set_cell_alignment(CellAlignment::Right));
        (!grades.is_empty()).then(|| table.trim_fmt())
    }
}
