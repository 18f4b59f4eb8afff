//! Measures the command beside qqwing, and prints the table of `docs/performance.md`.

#[allow(dead_code)]
#[path = "../../../tests/common/boards.rs"]
mod boards;
#[path = "../../compile/src/process.rs"]
mod process;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use const_sudoku::{Board, as_line, entries};
use process::{measure, median, output};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// Prints a row of medians. The file is the command's standard input.
fn row(name: &str, command: &mut Command, file: &Path, count: usize, rounds: usize) {
    let (mut elapsed, mut cpu, mut peak) = (vec![], vec![], vec![]);
    for _ in 0..rounds {
        let start = Instant::now();
        let cost = measure(command.stdin(File::open(file).unwrap())).expect("every puzzle is good");
        elapsed.push(start.elapsed().as_secs_f64());
        cpu.push(cost.seconds);
        peak.push(cost.peak_megabytes);
    }
    let [elapsed, cpu, peak] = [elapsed, cpu, peak].map(median);
    println!("| {name} | {count} | {elapsed:.2} | {cpu:.2} | {peak:.0} |");
}

fn main() {
    let corpus = std::env::var("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the corpus's folder");
    let text = fs::read_to_string(format!("{corpus}/exchange-diabolical.txt")).unwrap();
    let puzzles: Vec<Board> = entries(&text).map(|entry| entry.unwrap().board()).collect();

    let folder = Path::new(PACKAGE).join("target/work");
    let mut install = Command::new(env!("CARGO"));
    install.args(["install", "--quiet", "--locked", "--force", "--path", "../../cli", "--root"]);
    output(install.arg(&folder).current_dir(PACKAGE)).expect("the command installs");
    let command = |program: &Path, arguments: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split(' '));
        command
    };
    let (ours, qqwing) = (&folder.join("bin/const-sudoku"), Path::new("qqwing"));
    let file = &folder.join("puzzles.txt");
    // Each copy of a puzzle is disguised in its own way, so that none is a duplicate.
    let write = |puzzles: &[Board], count| {
        let (mut rng, mut writer) = (boards::Rng(1), BufWriter::new(File::create(file).unwrap()));
        for puzzle in puzzles.iter().cycle().take(count) {
            writeln!(writer, "{}", as_line(&rng.disguise(puzzle))).unwrap();
        }
        writer.flush().unwrap();
    };

    println!("| Program | Puzzles | Seconds | CPU seconds | Peak MB |\n|---|--:|--:|--:|--:|");
    write(&puzzles, 100_000);
    let counting = &mut command(qqwing, "--solve --count-solutions --one-line");
    row("`qqwing --solve --count-solutions`", counting, file, 100_000, 1);
    row("`const-sudoku check`", &mut command(ours, "check -"), file, 100_000, 3);
    write(&puzzles, 1_000_000);
    row("`const-sudoku check`", &mut command(ours, "check -"), file, 1_000_000, 3);

    let generated = output(&mut command(qqwing, "--generate 500 --one-line")).expect("qqwing");
    let generated: Vec<Board> = entries(&generated).map(|entry| entry.unwrap().board()).collect();
    for (kind, puzzles) in [("generated", generated), ("diabolical", puzzles)] {
        write(&puzzles, 20_000);
        let stats = &mut command(qqwing, "--solve --stats --one-line");
        row(&format!("`qqwing --solve --stats`, {kind}"), stats, file, 20_000, 3);
        row(
            &format!("`const-sudoku grade`, {kind}"),
            &mut command(ours, "grade -"),
            file,
            20_000,
            3,
        );
    }
}
