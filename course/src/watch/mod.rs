//! Watch mode: grade on every save.

mod keys;
mod piped;
mod saves;
mod screen;
mod terminal;
mod view;

use std::env;
use std::io::{self, IsTerminal};

use anyhow::Result;

use crate::course::Course;

pub(crate) fn run(course: &Course) -> Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
        terminal::run(course)
    } else {
        piped::run(course)
    }
}
