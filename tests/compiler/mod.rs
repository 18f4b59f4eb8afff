//! The tests that run a compiler. They take the `rustc` and `cargo` that they find when they run, so
//! one build of them can try any version of Rust.

mod build_script;
mod docs;
mod errors;
mod examples;
mod grades;
mod levels_macro;
mod macros;
mod published;
mod scratch;
mod types;
