//! Measures compile cost, and prints the table of `docs/performance.md`, which has the method.
//!
//! Arguments, if any, keep only the cases whose names contain one of them. If `BASELINE` names another
//! checkout of the library, that is measured beside this one.

#[allow(dead_code)]
#[path = "../../../tests/common/boards.rs"]
mod boards;
mod cases;
mod compilers;
mod process;
mod whole_builds;

use std::process::{Command, Stdio};

use cases::{Case, Language};
use compilers::{Compilers, Library};
use process::{Cost, measure, median};

const ROUNDS: usize = 9;
/// For the cases of 10,000 boards, which are long enough to even themselves out.
const LONG_ROUNDS: usize = 3;

/// A case's two commands, and what they cost in each round.
struct Series {
    boards: usize,
    without_boards: Command,
    with_boards: Command,
    seconds_per_board: Vec<f64>,
    floors: Vec<f64>,
    megabytes: Vec<f64>,
}

impl Series {
    fn new(compilers: &Compilers, library: Library, number: usize, case: &Case) -> Option<Self> {
        let command = |name: String, source: &str| match (&case.language, library) {
            (Language::Rust, _) => compilers.rust(library, &name, source),
            (Language::TypeScript, Library::Ours) => compilers.typescript(&name, source),
            (Language::TypeScript, Library::Baseline) => None,
        };
        let body = match (library, &case.older_body) {
            (Library::Baseline, Some(body)) => body,
            _ => &case.body,
        };
        let number = format!("{number}{}", library.target());
        let with_boards = command(format!("case{number}"), &(case.preamble.clone() + body))?;
        Some(Self {
            boards: case.boards,
            without_boards: command(format!("empty{number}"), &case.preamble)?,
            with_boards,
            seconds_per_board: vec![],
            floors: vec![],
            megabytes: vec![],
        })
    }

    /// Runs both commands, and returns the seconds for one board.
    fn run(&mut self) -> f64 {
        let (empty, full) = (cost(&mut self.without_boards), cost(&mut self.with_boards));
        let seconds = (full.seconds - empty.seconds) / self.boards as f64;
        self.seconds_per_board.push(seconds);
        self.megabytes.push(full.peak_megabytes);
        seconds
    }
}

fn cost(command: &mut Command) -> Cost {
    measure(command).unwrap_or_else(|| panic!("this must compile: {command:?}"))
}

fn main() {
    let filters: Vec<String> = std::env::args().skip(1).collect();
    let is_wanted = |name: &str| filters.is_empty() || filters.iter().any(|f| name.contains(f));
    let compilers = Compilers::prepare();
    println!("{}", compilers.versions());
    let wrong_board = cases::typescript_item(0, &boards::patterned(1, 9));
    if let Some(mut tsc) = compilers.typescript("wrong", &wrong_board) {
        assert!(measure(tsc.stderr(Stdio::null())).is_none(), "the peer accepts a wrong board");
    }
    let [diabolical, solo_ids] = ["exchange-diabolical.txt", "solo-ids.tsv"].map(|file| {
        let folder = std::env::var("SUDOKU_CORPUS").ok()?;
        Some(std::fs::read_to_string(format!("{folder}/{file}")).expect("the corpus"))
    });
    if diabolical.is_none() {
        println!("The diabolical puzzles and the killers are left out: SUDOKU_CORPUS is not set");
    }

    let cases = cases::all(diabolical.as_deref(), solo_ids.as_deref());
    let series = |library, number: usize| Series::new(&compilers, library, number, &cases[number]);
    let mut floor = series(Library::Ours, 0).unwrap();
    let wanted = (1..cases.len()).filter(|&number| is_wanted(cases[number].name));
    let mut rows: Vec<(&str, Series, Option<Series>)> = wanted
        .filter_map(|k| {
            Some((cases[k].name, series(Library::Ours, k)?, series(Library::Baseline, k)))
        })
        .collect();
    // Each run stands between two of the floor, so that a machine whose speed drifts cancels out.
    let mut before = floor.run();
    for round in 0..ROUNDS {
        eprintln!("round {} of {ROUNDS}", round + 1);
        for series in rows.iter_mut().flat_map(|(_, ours, other)| [ours].into_iter().chain(other)) {
            if series.boards <= 1000 || round < LONG_ROUNDS {
                let (seconds, after) = (series.run(), floor.run());
                series.floors.push(2.0 * seconds / (before + after));
                before = after;
            }
        }
    }
    floor.floors.push(1.0);

    println!("\n| Case | Boards | ms a board | Floors | Peak MB | Against the baseline |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, ours, baseline) in [("floor", floor, None)].into_iter().chain(rows) {
        // The two ran one after the other in each round.
        let baseline = baseline.map_or(String::new(), |other| {
            let pairs = ours.seconds_per_board.iter().zip(other.seconds_per_board);
            format!("{:.2}", median(pairs.map(|(ours, theirs)| ours / theirs).collect()))
        });
        let [seconds, floors, mb] =
            [ours.seconds_per_board, ours.floors, ours.megabytes].map(median);
        println!(
            "| {name} | {} | {:.2} | {floors:.2} | {mb:.0} | {baseline} |",
            ours.boards,
            1e3 * seconds
        );
    }
    if is_wanted("library") {
        library(&compilers);
    }
    if is_wanted("cargo") {
        println!(
            "\n| Work, done in two ways | CPU seconds | CPU seconds | Ratio |\n|---|--:|--:|--:|"
        );
        if let Some(diabolical) = diabolical {
            whole_builds::rebuild(&diabolical, ROUNDS);
        }
        whole_builds::install(LONG_ROUNDS);
    }
}

fn library(compilers: &Compilers) {
    println!("\n| The library itself | CPU seconds | Peak MB |\n|---|--:|--:|");
    for (name, with_typelevel, emit) in [
        ("check, without `typelevel`", false, "metadata"),
        ("check, with `typelevel`", true, "metadata"),
        ("debug build, without `typelevel`", false, "link"),
    ] {
        let mut command = compilers.library(with_typelevel, emit);
        let costs: Vec<Cost> = (0..ROUNDS).map(|_| cost(&mut command)).collect();
        let seconds = median(costs.iter().map(|cost| cost.seconds).collect());
        println!("| {name} | {seconds:.2} | {:.0} |", costs[0].peak_megabytes);
    }
}
