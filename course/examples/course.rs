//! The runner in a clone: `cargo run --example course`.

fn main() -> std::process::ExitCode {
    sudoku_course::main(sudoku_course::Launch::FromClone)
}
