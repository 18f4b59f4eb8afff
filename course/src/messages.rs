//! What the learner reads: a lesson's pages, and its verdict. What matters most comes first, since
//! watch mode shows the top of a page.

use std::path::Path;

use anyhow::Error;

use crate::boards::Board;
use crate::checks::{Check, Expected};
use crate::compiler::Stop;
use crate::course::Course;
use crate::diagnostics::{self, CompileError};
use crate::files::short;
use crate::folder::Folder;
use crate::grade::{Shortfall, Verdict};
use crate::hints::{Hint, Hints};
use crate::lesson::Lesson;
use crate::markdown;
use crate::page::{CODE, ERROR, GOOD, HEADING, NOT_YET, PLAIN, Page};
use crate::sealed::{Breach, Sealed};
use crate::textbook::TEXTBOOK;

const ENDLESS: &str = "\
Look for a loop that never ends: a `while` whose counter stays the same,
or a `continue` that jumps over the step.";

const OWN_FILE: &str = "\
A lesson is graded on its own file alone. Write what you need there, in place
of the `mod` or `include!` that reads this one.";

const EACH_SET_DIFFERS: &str = "\
Only `A` is added to `Set`. `B` is added to `With<Set, A>`, which the compiler
spells `<A as AddTo<Set>>::Output`. So no two of the bounds are alike.";

/// Words of the compiler's that puzzle or mislead, and what to make of them.
const ADVICE: [(&str, &str); 6] = [
    ("long_running_const_eval", ENDLESS),
    ("const_sudoku", "Exercises cannot use `const_sudoku`: it is what you are building."),
    (
        "conditionally-const",
        "On stable Rust, read \"conditionally-const\" as \"not const\".\n\
         Lesson 2 has a table of what to write instead.",
    ),
    ("parameter `A` with trait `AddTo`", EACH_SET_DIFFERS),
    ("AddTo<<A as AddTo<Set>>::Output>", EACH_SET_DIFFERS),
    ("did not contain valid UTF-8", "Rust source must be UTF-8. Save the file again as that."),
];

/// The lesson itself. Its links into the repository become paths in the learner's folder.
pub(crate) fn text(lesson: &Lesson, width: usize) -> Page {
    let text = lesson.read("README.md").replace("](../../", &format!("]({TEXTBOOK}/"));
    markdown::render(&text, width)
}

/// The hints that the learner has asked for so far.
pub(crate) fn hints(hints: &Hints, width: usize) -> Page {
    let (lesson, mut page) = (hints.lesson, Page::default());
    for Hint { step, number, text } in hints.shown() {
        let count = lesson.hints.iter().filter(|hint| hint.step == *step).count();
        let heading = format!("Lesson {}, step {step}: hint {number} of {count}", lesson.number);
        page.styled(HEADING, heading).append(markdown::render(text, width)).plain("");
    }
    page
}

/// What asking again would give.
pub(crate) fn next_hint(hints: &Hints) -> Option<String> {
    let Hint { step, number, .. } = hints.next()?;
    Some(format!("{} hint on step {step}", if *number == 1 { "the first" } else { "another" }))
}

pub(crate) fn solution(lesson: &Lesson) -> Page {
    Page::from(lesson.read("solution.rs").trim_end())
}

pub(crate) fn solution_question(lesson: &Lesson) -> String {
    format!("Lesson {} has not passed. Show its solution anyway? (y/n)", lesson.number)
}

/// What `n` does, once the current lesson has passed.
pub(crate) fn way_on(course: &Course) -> String {
    let way = match course.next() {
        Some(next) if next.number > course.current().number => "for the next lesson".to_owned(),
        Some(skipped) => format!("to go back to lesson {}", skipped.number),
        None => "to finish the course".to_owned(),
    };
    format!("n {way}, or stay and experiment.")
}

pub(crate) fn list(course: &Course, selected: Option<&Lesson>) -> Page {
    let (current, mut page) = (course.current(), Page::default());
    for lesson @ Lesson { name, title, minutes, .. } in Lesson::all() {
        let pointer = if lesson == current { ">" } else { " " };
        let state = if course.is_done(lesson) { "done" } else { "" };
        let style = if selected == Some(lesson) { PLAIN.invert() } else { PLAIN };
        page.styled(style, format!("{pointer} {state:4}  {name:24}  {title:38}  {minutes:2} min"));
    }
    page
}

pub(crate) fn heading(course: &Course, lesson: &Lesson) -> Page {
    let mark = |lesson| if course.is_done(lesson) { '#' } else { '.' };
    let bar: String = Lesson::all().iter().map(mark).collect();
    let (count, Lesson { number, title, .. }) = (bar.matches('#').count(), lesson);
    let mut page = Page::default();
    page.styled(
        HEADING,
        format!("Lesson {number}: {title}  [{bar}] {count} of {} done", bar.len()),
    )
    .plain(format!("  Read  {}", shown(&course.folder.lesson_file(lesson, "README.md"))))
    .plain(format!("  Edit  {}", shown(&course.folder.exercise(lesson))));
    page
}

pub(crate) fn verdict(course: &Course, lesson: &Lesson, verdict: &Verdict) -> Page {
    let mut page = Page::default();
    let mut not_yet = |reason: &str| {
        page.styled(NOT_YET, format!("Not yet: {reason}"));
        if course.source(lesson) == Some(lesson.starter()) {
            page.plain("This first failure is expected. Read the lesson, then look for TODO.");
        }
    };
    match verdict {
        Verdict::Passed => {
            let solution = shown(&course.folder.lesson_file(lesson, "solution.rs"));
            page.styled(GOOD, "Passed.").plain(format!("Compare yours with {solution}"));
            if lesson.name == "18-cost" {
                page.plain(format!("Now see what it costs: {}", course.rerun.line("measure")));
            }
        }
        Verdict::Broken(errors) => {
            not_yet("your file does not compile.");
            compiler_output(&mut page, errors);
        }
        Verdict::Unmet(check, shortfall) => {
            not_yet(&format!(
                "your file compiles, but in step {} this check is not met.",
                check.step
            ));
            unmet(&mut page, check, shortfall);
        }
        Verdict::Stopped(Stop::OtherFile(file)) => {
            not_yet("your file brings in another.");
            page.plain(format!("\n  {}\n", shown(file))).plain(OWN_FILE);
        }
        Verdict::Stopped(Stop::TimedOut) => {
            not_yet(&format!("the compiler was stopped after {} s.", course.timeout.as_secs()));
            page.plain(ENDLESS).plain("On a slow machine, allow more time with --timeout.");
        }
    }
    page
}

pub(crate) fn finished(folder: &Folder) -> Page {
    let start = shown(&folder.textbook("src/check/definition.rs"));
    let mut page = Page::default();
    page.styled(GOOD, "\nThat is the whole course: you have built the verifier twice, and a game.")
        .plain(format!("The crate's own source should now read easily. Start with\n  {start}"));
    page
}

/// An error that watch mode outlives.
pub(crate) fn trouble(error: &Error) -> Page {
    let mut page = Page::default();
    page.styled(ERROR, format!("error: {error:#}"));
    page
}

fn unmet(page: &mut Page, check: &Check, shortfall: &Shortfall) {
    page.styled(HEADING, format!("\n  {}", check.claim));
    if let Some(swap) = &check.swap {
        let (board, constant) = (&swap.board, &swap.constant);
        page.plain(format!("\nA copy of your file was compiled with {board} as its {constant}."));
    } else if let Shortfall::Compiled | Shortfall::OtherErrors(_) = shortfall {
        page.plain("").styled(CODE, textwrap::indent(check.code.trim(), "    "));
    }
    let wanted = check.error.as_ref().map(describe).unwrap_or_default();
    match shortfall {
        Shortfall::Errors(errors) => compiler_output(page, errors),
        Shortfall::Compiled => {
            page.plain(format!("\nThat should fail with {wanted}, but it compiled."));
        }
        Shortfall::OtherErrors(errors) => {
            page.plain(format!("\nThat should fail with {wanted}, but the compiler said:"));
            compiler_output(page, errors);
        }
        Shortfall::NoConstant(name) => {
            let start = format!("pub const {name}:");
            page.plain(format!("That needs a line that starts `{start}`. Please put it back."));
        }
        Shortfall::Unsealed(sealed, breach) => unsealed(page, sealed, breach),
    }
    let swapped_in = check.swap.as_ref().map_or("", |swap| &swap.board);
    let is_used = |board: &&Board| board.name == swapped_in || board.is_named_in(&check.code);
    Board::all().iter().filter(is_used).for_each(|board| draw(page, board));
}

fn unsealed(page: &mut Page, Sealed { name, makers }: &Sealed, breach: &Breach) {
    match breach {
        Breach::Redeclared => {
            page.plain(format!("\nPlease declare `struct {name}` once, with its one field."));
        }
        Breach::Forbidden(errors) => {
            page.plain(format!("\nThis could hide a way to forge a `{name}`, so do without it."));
            compiler_output(page, errors);
        }
        Breach::At { number, line } => {
            let makers = makers.join("` or `");
            page.plain(format!(
                "\nThis builds or changes a `{name}`, itself or through a helper:\n"
            ))
            .styled(CODE, format!("{number} | {line}"))
            .plain(format!("\nIt proves nothing unless it comes from `{makers}`."));
        }
    }
}

fn describe(Expected { codes, words }: &Expected) -> String {
    let code = codes.join(" or ");
    if words.is_empty() { format!("error {code}") } else { format!("\"{words}\" (error {code})") }
}

fn draw(page: &mut Page, board: &Board) {
    page.plain(format!("\n  {}: {}", board.name, board.about));
    let width = board.rows.iter().flatten().max().map_or(0, |cell| cell.to_string().len()) + 1;
    for row in &board.rows {
        let cells: String = row.iter().map(|cell| format!("{cell:width$}")).collect();
        page.plain(format!("   {cells}"));
    }
}

fn compiler_output(page: &mut Page, errors: &[CompileError]) {
    let errors = diagnostics::readable(errors);
    if let Some((_, advice)) = ADVICE.iter().find(|(words, _)| errors.contains(words)) {
        page.plain(advice);
    }
    page.plain("");
    for line in errors.lines() {
        page.styled(if line.starts_with("error") { ERROR } else { PLAIN }, line);
    }
}

fn shown(path: &Path) -> String {
    short(path).display().to_string()
}
