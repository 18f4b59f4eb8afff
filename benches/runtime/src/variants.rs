//! Solo's jigsaws and killers and the corpus's 25x25 puzzles, beside the first release where that
//! can take part. It has no cages, and takes too long over the large puzzles.

use std::fs;
use std::process::Command;

use const_sudoku::{LevelEntries, LevelEntry};

use crate::{ROUNDS, median, time};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");
const RELEASE: &str = "131392e";

fn levels<const N: usize>(lines: &[&str]) -> (f64, Vec<String>) {
    let read = |line| LevelEntries::<N>::new(line).next().unwrap().unwrap();
    let levels: Vec<LevelEntry<N>> = lines.iter().copied().map(read).collect();
    let rounds = (0..ROUNDS).map(|_| time(&levels, |level| level.prove(u64::MAX).is_ok()));
    (median(rounds.collect()), levels.iter().map(givens_and_blocks).collect())
}

/// A level as the baseline reads it: its givens, and a label for the block of each cell.
fn givens_and_blocks<const N: usize>(level: &LevelEntry<N>) -> String {
    let mut labels = vec!['?'; N * N];
    for ((_, cells), label) in level.rules().regions().skip(2 * N).take(N).zip('A'..) {
        cells.iter().for_each(|cell| labels[cell.row * N + cell.column] = label);
    }
    format!("{}:{}", const_sudoku::as_line(&level.givens()), String::from_iter(labels))
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The nanoseconds that the release takes for one of these jigsaws. Cargo cannot depend on a commit
/// of its own repository, so this unpacks the release and runs `baseline.rs` as its example.
fn released(jigsaws: &[String]) -> f64 {
    let (folder, archive) = (format!("{PACKAGE}/target/baseline"), "baseline.tar");
    fs::create_dir_all(&folder).unwrap();
    let mut git = Command::new("git");
    git.args(["archive", "--output", &format!("{folder}/{archive}"), RELEASE]);
    run(git.current_dir(format!("{PACKAGE}/../..")));
    run(Command::new("tar").args(["-xf", archive]).current_dir(&folder));
    let manifest = fs::read_to_string(format!("{folder}/Cargo.toml")).unwrap();
    fs::write(format!("{folder}/Cargo.toml"), manifest + "\n[workspace]\n").unwrap();
    fs::copy(format!("{PACKAGE}/baseline.rs"), format!("{folder}/examples/baseline.rs")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--release", "--example", "baseline", "--", &ROUNDS.to_string()]);
    let times = run(cargo.args(jigsaws).current_dir(&folder));
    median(times.lines().map(|time| time.parse().unwrap()).collect())
}

pub fn compare(corpus: &str) {
    let read = |file| fs::read_to_string(format!("{corpus}/{file}")).expect("the corpus");
    let (solo, large) = (read("solo-ids.tsv"), read("large.txt"));
    let ids = |parameters| -> Vec<&str> {
        let ids = solo.lines().filter_map(|line| line.split('\t').next());
        ids.filter(|id| id.starts_with(parameters)).collect()
    };
    println!("\n| Case | Ours, ns | The release, ns | Times as fast |\n|---|--:|--:|--:|");
    let (ours, jigsaws) = levels::<9>(&ids("9j:"));
    let theirs = released(&jigsaws);
    println!("| uniqueness, Solo's jigsaws | {ours:.0} | {theirs:.0} | {:.2} |", theirs / ours);
    println!("| uniqueness, Solo's killers | {:.0} | | |", levels::<9>(&ids("3x3k:")).0);
    for (number, line) in (1..).zip(large.lines().filter(|line| !line.starts_with('#'))) {
        println!("| uniqueness, 25x25 number {number} | {:.0} | | |", levels::<25>(&[line]).0);
    }
}
