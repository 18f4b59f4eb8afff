//! Marking students' folders. Nothing here writes to one, or trusts the progress saved in it.

mod student;
mod table;

use std::io;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::cli::Marking;
use crate::lesson::Lesson;
use crate::page;
use crate::toolchain::Toolchain;
use student::{Mark, Student, mark, work_in};

/// Returns whether every student passed every lesson.
pub(crate) fn run(marking: &Marking, timeout: Duration) -> Result<bool> {
    let lessons = marking.lessons();
    let workshop = tempfile::tempdir()?;
    let toolchain = Toolchain::find(workshop.path().to_owned())?;
    let (mut students, mut troubles) = (Vec::new(), Vec::new());
    for folder in &marking.folders {
        let marks = match work_in(folder) {
            Ok(work) => {
                let mark = |lesson: &&'static Lesson| mark(&work, lesson, &toolchain, timeout);
                lessons.par_iter().map(mark).collect::<Result<_>>()?
            }
            Err(trouble) => {
                troubles.push(trouble.to_string());
                vec![Mark::Missing; lessons.len()]
            }
        };
        students.push(Student { name: folder.display().to_string(), marks });
    }
    if marking.csv {
        let out = io::stdout().lock();
        table::write_csv(&lessons, &students, out).context("cannot write the CSV")?;
    } else {
        table::page(&lessons, &students).print();
    }
    for student in &students {
        for (lesson, mark) in lessons.iter().zip(&student.marks) {
            let place = format!("{}, lesson {}", table::one_line(&student.name), lesson.number);
            match mark {
                Mark::Unreadable(why) => troubles.push(why.clone()),
                Mark::Failed(why) if marking.why => eprintln!("{place}: {}", page::printable(why)),
                _ => {}
            }
        }
    }
    ensure!(troubles.is_empty(), "some work was not marked:\n{}", troubles.join("\n"));
    Ok(students.iter().flat_map(|student| &student.marks).all(|mark| *mark == Mark::Passed))
}
