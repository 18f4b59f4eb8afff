//! What each key does in a terminal.

use anyhow::Result;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::view::{Question, Tab, View};
use crate::course::Course;
use crate::lesson::Lesson;

/// What watch mode should do next.
pub(super) enum Task {
    CarryOn,
    /// Grade this lesson, and show its verdict.
    Grade(&'static Lesson),
    /// Grade this lesson for the list, and stay there.
    Check(&'static Lesson),
    Quit,
    Finish,
}

pub(super) fn press(key: KeyEvent, course: &Course, view: &mut View) -> Result<Task> {
    view.notice = None;
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        let is_quit = matches!(key.code, KeyCode::Char('c' | 'd'));
        return Ok(if is_quit { Task::Quit } else { Task::CarryOn });
    }
    let code = key.code.as_char().map_or(key.code, |c| KeyCode::Char(c.to_ascii_lowercase()));
    let (lesson, page) = (view.lesson, view.page_height());
    let (question, is_in_list) = (view.question.take(), view.tab == Tab::List);
    match code {
        KeyCode::Char('q') => return Ok(Task::Quit),
        KeyCode::Char('y') => question.map_or(Ok(()), |question| agree(question, course, view))?,
        _ if question.is_some() => {}

        KeyCode::Char('v') | KeyCode::Esc => view.open(Tab::Verdict),
        KeyCode::Char('r') => view.open(Tab::Text),
        KeyCode::Char('l') => view.open(Tab::List),
        KeyCode::Char('s') if course.is_done(lesson) => view.open(Tab::Solution),
        KeyCode::Char('s') => view.question = Some(Question::Solution),
        KeyCode::Char('h') => {
            if let (Tab::Hints, Some(hints)) = (view.tab, view.hints) {
                hints.reveal()?;
            }
            view.open(Tab::Hints);
        }
        KeyCode::Char('n') if !course.is_done(lesson) => {
            view.notice = Some("This lesson does not pass yet. To skip it, press l.".to_owned());
        }
        KeyCode::Char('n') if !course.advance()? => return Ok(Task::Finish),
        KeyCode::Enter if view.tab == Tab::Verdict => return Ok(Task::Grade(lesson)),

        KeyCode::Enter if is_in_list => {
            course.progress.set_current(view.selected)?;
            view.open(Tab::Verdict);
        }
        KeyCode::Char('c') if is_in_list => return Ok(Task::Check(view.selected)),
        KeyCode::Char('x') if is_in_list => view.question = Some(Question::Reset),

        KeyCode::Down | KeyCode::Char('j') => view.scroll(1),
        KeyCode::Up | KeyCode::Char('k') => view.scroll(-1),
        KeyCode::PageDown | KeyCode::Char(' ') => view.scroll(page),
        KeyCode::PageUp | KeyCode::Char('b') => view.scroll(-page),
        KeyCode::Home => view.scroll(isize::MIN),
        KeyCode::End => view.scroll(isize::MAX),
        _ => {}
    }
    Ok(Task::CarryOn)
}

fn agree(question: Question, course: &Course, view: &mut View) -> Result<()> {
    match question {
        Question::Solution => {
            course.progress.set_saw_solution(view.lesson)?;
            view.open(Tab::Solution);
        }
        Question::Reset => {
            let backup = course.folder.reset(view.selected)?;
            view.report(match backup.as_ref().and_then(|path| path.file_name()) {
                Some(name) => format!("Reset. Your version is backups/{}", name.display()),
                None => format!("Lesson {} is already as it started.", view.selected.number),
            });
        }
    }
    Ok(())
}
