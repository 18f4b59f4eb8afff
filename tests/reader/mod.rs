//! Board text and level files, read at run time.

mod any_input;
mod borderline;
mod exported;
mod levels;
mod levels_damaged;
mod losing_nothing;
mod reading;
mod refusing;
mod slips;
mod source_code;
mod stored;
mod tables;
mod tricky;
