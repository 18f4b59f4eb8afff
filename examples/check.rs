//! Reports on every board in a file: `cargo run --example check -- FILE`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use const_sudoku::{Alphabet, Entry, Fault, Puzzle, Report, check_solves};

const USAGE: &str = "\
usage: check [--size N] [--alphabet from-one|from-zero|letters] FILE

Reports on every board in FILE, under the classic rules. A board is good if it is solved, or is a
puzzle with exactly one solution. Exits with 0 if all are good, 1 if not, and 2 if FILE is unusable.";

/// A few seconds of work on one board. Nothing limits run time as rustc limits a constant.
const BUDGET: u64 = 1_000_000;

struct Options {
    file: String,
    size: usize,
    alphabet: Alphabet,
}

fn main() -> ExitCode {
    if std::env::args_os().any(|argument| argument == "--help" || argument == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    match options().and_then(|options| run(&options)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}

fn options() -> Result<Options, String> {
    let mut arguments = std::env::args_os().skip(1).map(|a| a.to_string_lossy().into_owned());
    let (mut file, mut size, mut alphabet) = (None, 9, Alphabet::Detect);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--size" => {
                let number = arguments.next().and_then(|number| number.parse().ok());
                size = number.ok_or("--size needs a number")?;
            }
            "--alphabet" => {
                alphabet = match arguments.next().as_deref() {
                    Some("from-one") => Alphabet::FromOne,
                    Some("from-zero") => Alphabet::FromZero,
                    Some("letters") => Alphabet::Letters,
                    _ => return Err("--alphabet needs from-one, from-zero or letters".into()),
                }
            }
            _ if file.is_none() && !argument.starts_with("--") => file = Some(argument),
            _ => return Err(format!("unexpected argument `{argument}`\n\n{USAGE}")),
        }
    }
    Ok(Options { file: file.ok_or(format!("no file given\n\n{USAGE}"))?, size, alphabet })
}

/// Whether every board in the file is good.
fn run(options: &Options) -> Result<bool, String> {
    let in_file = |message: String| format!("{}: {message}", options.file);
    let bytes = std::fs::read(&options.file).map_err(|error| in_file(error.to_string()))?;
    let text = decode(&bytes).map_err(in_file)?;
    macro_rules! at_size {
        ($($size:literal)+) => {
            match options.size {
                $($size => check::<$size>(text, options.alphabet),)+
                other => return Err(format!("no classic boxes at size {other}; use one of {:?}", [$($size),+])),
            }
        };
    }
    match at_size!(4 6 8 9 10 12 14 15 16 18 20 21 22 24 25) {
        Ok((0, 0)) => Err(in_file(format!("no {0}x{0} board found", options.size))),
        Ok((_, bad)) => Ok(bad == 0),
        Err(error) => Err(format!("cannot write the report: {error}")),
    }
}

fn decode(bytes: &[u8]) -> Result<&str, String> {
    if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] | [1..=0x7F, 0, ..])
    {
        return Err("the file is UTF-16; save it as UTF-8".into());
    }
    str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        format!("line {line} is not UTF-8; save the file as UTF-8")
    })
}

/// Prints a verdict for each entry, and returns how many were good and how many bad.
fn check<const N: usize>(text: &str, alphabet: Alphabet) -> io::Result<(usize, usize)> {
    let mut out = io::stdout().lock();
    let (mut good, mut bad) = (0, 0);
    let (lines, mut last_progress) = (text.lines().count(), Instant::now());
    for entry in alphabet.entries::<N>(text) {
        let verdict = entry.map_err(|error| error.to_string()).and_then(|entry| judge(&entry));
        match &verdict {
            Ok(verdict) => writeln!(out, "{verdict}")?,
            Err(fault) => writeln!(out, "{fault}\n")?,
        }
        *if verdict.is_ok() { &mut good } else { &mut bad } += 1;
        let is_due = last_progress.elapsed() > Duration::from_secs(1) || (good + bad) % 5000 == 0;
        if let (true, Ok(entry)) = (is_due, entry) {
            eprintln!("progress: {} boards, at line {} of {lines}", good + bad, entry.line());
            last_progress = Instant::now();
        }
    }
    if good + bad > 0 {
        writeln!(out, "{good} good, {bad} bad")?;
    }
    Ok((good, bad))
}

fn judge<const N: usize>(entry: &Entry<N>) -> Result<String, String> {
    let (board, line) = (entry.board(), entry.line());
    let explain = |report: Report<N>| match report.fault() {
        Fault::NoSolution | Fault::Ambiguous { .. } | Fault::Undecided => {
            format!("line {line}: valid, but {report}")
        }
        _ => format!("line {line}: {report}"),
    };
    let puzzle = Puzzle::<N>::try_prove_within(board, BUDGET).map_err(explain)?;
    if let Some(stored) = entry.solution() {
        let wrong = |report| format!("line {line}: the stored solution is wrong: {report}");
        check_solves(&stored, &board).map_err(wrong)?;
    }
    let verdict = if *puzzle.solution() == board { "solved" } else { "valid, unique" };
    Ok(format!("line {line}: {verdict}"))
}
