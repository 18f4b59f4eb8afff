//! Where the const engine panics: nothing below this layer does.
//!
//! rustc leaves `#[track_caller]` frames out of a const evaluation error. Every function between
//! the user's code and [`fail`] carries that attribute, so the error points at the user's line.

use crate::check::report::Report;
use crate::display::text::{Text, room, short_room};
use crate::rules::error::RulesError;

#[cold]
#[track_caller]
pub(crate) const fn fail(message: &Text<'_>) -> ! {
    panic!("{}", message.as_str())
}

#[track_caller]
pub(crate) const fn or_report<T: Copy, const N: usize>(result: Result<T, Report<N>>) -> T {
    match result {
        Ok(value) => value,
        Err(report) => with_report(&report),
    }
}

#[cold]
#[track_caller]
const fn with_report<const N: usize>(report: &Report<N>) -> ! {
    let mut buffer = room::<N>();
    let mut text = Text::new(buffer.as_flattened_mut());
    report.draw(&mut text);
    fail(&text)
}

#[track_caller]
pub(crate) const fn or_rules_error<T: Copy>(result: Result<T, RulesError>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => fail(Text::new(&mut short_room()).rules_error(error)),
    }
}
