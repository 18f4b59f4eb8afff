//! Feeds the reader any text. `CONTRIBUTING.md` has the command.
#![no_main]

#[path = "../../tests/common/any_text.rs"]
mod any_text;

libfuzzer_sys::fuzz_target!(|text: &str| any_text::holds_for(text));
