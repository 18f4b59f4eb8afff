//! The library's integration tests, as one program, so that they are linked once and share the cores.
//!
//! The files beside this one call the library at run time, as do those in [`reader`]. Those in
//! [`compiler`] give rustc a user's program, and read what it says.

#[macro_use]
mod common;

mod checks;
mod compiler;
mod game;
mod grades;
mod killer;
mod layers;
mod macro_arguments;
mod proof_types;
mod reader;
mod reports;
mod solver_costs;
mod solving;
