//! Marking students' folders. Nothing here writes to one, or trusts the passes saved in it.

mod class;
mod student;
mod table;

use std::io;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::cli::Marking;
use crate::page;
use crate::toolchain::Toolchain;
use student::{Mark, Student};

/// Returns whether every student passed every lesson.
pub(crate) fn run(marking: &Marking, timeout: Duration) -> Result<bool> {
    let lessons = marking.lessons();
    let workshop = tempfile::tempdir()?;
    let toolchain = Toolchain::find(workshop.path().to_owned())?;
    let (mut students, mut troubles) = (Vec::new(), Vec::new());
    for named in &marking.folders {
        let folders = class::students_in(named).unwrap_or_else(|trouble| {
            troubles.push(trouble.to_string());
            vec![named.clone()]
        });
        for folder in folders {
            students.push(Student::mark(&folder, &lessons, &toolchain, timeout)?);
        }
    }
    if marking.csv {
        let out = io::stdout().lock();
        table::write_csv(&lessons, &students, out).context("cannot write the CSV")?;
    } else {
        table::page(&lessons, &students).print();
    }
    for student in &students {
        for (lesson, mark) in lessons.iter().zip(student.marks()) {
            let place = format!("{}, lesson {}", table::one_line(&student.name), lesson.number);
            match mark {
                Mark::Unreadable(why) => troubles.push(why.clone()),
                Mark::Failed(why) if marking.why => eprintln!("{place}: {}", page::printable(why)),
                _ => {}
            }
        }
    }
    ensure!(troubles.is_empty(), "some work was not marked:\n{}", troubles.join("\n"));
    Ok(students.iter().flat_map(Student::marks).all(|mark| *mark == Mark::Passed))
}
