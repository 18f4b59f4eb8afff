//! The installed runner.

fn main() -> std::process::ExitCode {
    sudoku_course::main(sudoku_course::Launch::Installed)
}
