//! Finding the students' folders among those that the teacher named.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fs_err as fs;

use crate::folder::DEFAULT_NAME;
use crate::lesson::Lesson;

/// How far down to look: far enough for `class/group/student/my-course`.
const DEEPEST: usize = 3;

/// The folder itself if it is one student's, or else the students' folders in it, by name.
pub(super) fn students_in(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?;
    Ok(search(folder, DEEPEST))
}

/// Beside a student's folder, one with no work is a student's too, so that nobody is overlooked.
fn search(folder: &Path, depth: usize) -> Vec<PathBuf> {
    if depth > 0 && !has_exercises(folder) {
        let below: Vec<PathBuf> =
            subfolders(folder).iter().flat_map(|below| search(below, depth - 1)).collect();
        let is_a_student =
            |path: &PathBuf| *path != folder.join(DEFAULT_NAME) && has_exercises(&work_in(path));
        if below.iter().any(is_a_student) {
            return below;
        }
    }
    vec![folder.to_owned()]
}

/// Leaves out hidden ones, and `__MACOSX`, which comes out of a zip file.
fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let is_hidden = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        name.to_string_lossy().starts_with('.') || name == "__MACOSX"
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = entries.filter(|entry| !is_hidden(entry)).map(|entry| entry.path());
    let mut folders: Vec<PathBuf> = paths.filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}

/// Where a student's exercises are: in their folder, or else in its `my-course`.
pub(super) fn work_in(student: &Path) -> PathBuf {
    if has_exercises(student) { student.to_owned() } else { student.join(DEFAULT_NAME) }
}

fn has_exercises(folder: &Path) -> bool {
    Lesson::all().iter().any(|lesson| folder.join(lesson.file_name()).symlink_metadata().is_ok())
}
