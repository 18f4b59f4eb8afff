//! A verdict, in words. What matters most comes first, since watch mode shows the top of a page.

use crate::boards::Board;
use crate::checks::{Check, Expected};
use crate::compiler::Stop;
use crate::course::Course;
use crate::diagnostics::CompileError;
use crate::excerpt::Excerpt;
use crate::files::shown;
use crate::grade::{Shortfall, Verdict};
use crate::lesson::Lesson;
use crate::page::{self, CODE, ERROR, GOOD, HEADING, NOT_YET, PLAIN, Page, WIDTH};
use crate::sealed::{Breach, Sealed};

/// What watch mode has room for on a screen of 24 lines.
const VERDICT_LINES: usize = 20;

const ENDLESS: &str = "\
Look for a loop that never ends: a `while` whose counter stays the same,
or a `continue` that jumps over the step.";

const NOT_CONST: &str = "\
On stable Rust, \"conditionally-const\" and \"not yet stable as a const fn\" mean
\"not const\". Lesson 2 has a table of what to write instead.";

const OWN_FILE: &str = "\
A lesson is graded on its own file alone. Write what you need there, in place
of the `mod` or `include!` that reads this one.";

const EACH_SET_DIFFERS: &str = "\
Only `A` is added to `Set`. `B` is added to `With<Set, A>`, which the compiler
spells `<A as AddTo<Set>>::Output`. So no two of the bounds are alike.";

/// Words of the compiler's that puzzle or mislead, and what to make of them.
const ADVICE: [(&str, &str); 7] = [
    ("long_running_const_eval", ENDLESS),
    ("const_sudoku", "Exercises cannot use `const_sudoku`: it is what you are building."),
    ("conditionally-const", NOT_CONST),
    ("not yet stable as a const", NOT_CONST),
    ("parameter `A` with trait `AddTo`", EACH_SET_DIFFERS),
    ("AddTo<<A as AddTo<Set>>::Output>", EACH_SET_DIFFERS),
    ("did not contain valid UTF-8", "Rust source must be UTF-8. Save the file again as that."),
];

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
            if compiler_output(&mut page, errors) {
                let command = format!("cargo check --example {}", lesson.name);
                page.styled(PLAIN.dimmed(), format!("Mend this first. For the rest: {command}"));
            }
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

fn unmet(page: &mut Page, check: &Check, shortfall: &Shortfall) {
    page.styled(HEADING, format!("\n  {}", check.claim));
    if let Some(swap) = &check.swap {
        let (board, constant) = (&swap.board, &swap.constant);
        page.plain(format!("\nA copy of your file was compiled with {board} as its {constant}."));
    } else if let Shortfall::Unlike(..) = shortfall {
        page.plain("").styled(CODE, textwrap::indent(check.code.trim(), "    "));
    }
    match shortfall {
        Shortfall::Errors(errors) => failed(page, check, errors),
        Shortfall::Unlike(expected, errors) => unlike(page, expected, errors),
        Shortfall::NoConstant(name) => {
            let start = format!("pub const {name}:");
            page.plain(format!("That needs a line that starts `{start}`. Please put it back."));
        }
        Shortfall::Unsealed(sealed, breach) => unsealed(page, sealed, breach),
    }
    let swapped_in = check.swap.as_ref().map_or("", |swap| &swap.board);
    for board in Board::all() {
        if let Some(name) = board.name_in(&check.code).or_else(|| board.name_in(swapped_in)) {
            draw(page, &name, board);
        }
    }
}

/// A failed `assert!` of the check's own says it all in one line.
fn failed(page: &mut Page, check: &Check, errors: &[CompileError]) {
    let squeezed = |code: &str| code.replace(char::is_whitespace, "");
    match errors[0].message.strip_prefix("assertion failed: ") {
        Some(test) if squeezed(&check.code).contains(&squeezed(test)) => {
            let test = test.split_whitespace().collect::<Vec<_>>().join(" ");
            page.plain("\nThis should be true, and is false:").styled(CODE, format!("  {test}"));
        }
        _ => _ = compiler_output(page, errors),
    }
}

/// The error that was wanted, above what came instead.
fn unlike(page: &mut Page, expected: &Expected, errors: &[CompileError]) {
    let wanted = format!("error[{}]: {}", expected.codes.join(" or "), expected.words);
    let error = errors.iter().find(|error| !expected.has_code(error)).or(errors.first());
    let got = error.map_or("no error: it compiled".to_owned(), CompileError::headline);
    let indent = "          ";
    page.plain("")
        .plain(page::fill(wanted.trim_end_matches(": "), "  wanted: ", indent, WIDTH))
        .plain(page::fill(&got, "  got:    ", indent, WIDTH));
}

fn unsealed(page: &mut Page, Sealed { name, makers }: &Sealed, breach: &Breach) {
    match breach {
        Breach::Redeclared => {
            page.plain(format!("\nPlease declare `struct {name}` once, as the starter does."));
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

fn draw(page: &mut Page, name: &str, board: &Board) {
    page.plain(format!("\n  {name}: {}", board.about));
    let width = board.rows.iter().flatten().max().map_or(0, |cell| cell.to_string().len()) + 1;
    for row in &board.rows {
        let cells: String = row.iter().map(|cell| format!("{cell:width$}")).collect();
        page.plain(format!("   {cells}"));
    }
}

/// Fills the rest of the screen but for one line, and returns whether there was more to show.
fn compiler_output(page: &mut Page, errors: &[CompileError]) -> bool {
    let opening = Excerpt::of(errors, VERDICT_LINES).text;
    if let Some((_, advice)) = ADVICE.iter().find(|(words, _)| opening.contains(words)) {
        page.plain(advice);
    }
    let used = page.plain("").wrapped(WIDTH).lines.len() + 1;
    let Excerpt { text, has_more } = Excerpt::of(errors, VERDICT_LINES.saturating_sub(used));
    for line in text.lines() {
        page.styled(if line.starts_with("error") { ERROR } else { PLAIN }, line);
    }
    has_more
}
