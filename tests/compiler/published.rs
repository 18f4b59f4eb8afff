//! The corpus's puzzles with other rules and sizes: Solo's, the forums' killers, and two of 25x25.

use std::collections::BTreeMap;

use const_sudoku::{DEFAULT_BUDGET, LevelEntries, parse};

use crate::common::corpus;
use crate::compiler::scratch::Scratch;

/// The lines of a file of the corpus, without its comments.
fn lines(file: &str) -> Vec<String> {
    corpus(file).lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_solo_ids_are_proven_while_compiling() {
    // For each size, its ids and their solutions, as the program below prints them.
    let mut sizes: BTreeMap<usize, (String, String)> = BTreeMap::new();
    for line in lines("solo-ids.tsv") {
        let (id, solution) = line.split_once('\t').unwrap();
        let (ids, solutions) = sizes.entry(solution.split(',').count().isqrt()).or_default();
        *ids += &format!("{id}\n");
        *solutions += &format!("[{}]\n", solution.replace(',', ", "));
    }
    let scratch = Scratch::new("solo-ids");
    let (mut body, mut expected) = (String::new(), String::new());
    for (size, (ids, solutions)) in sizes {
        scratch.write(&format!("src/{size}.txt"), &ids);
        body += &format!(
            "for level in const_sudoku::levels!(\"{size}.txt\", size = {size}) {{
                println!(\"{{:?}}\", level.solution().as_flattened());
            }}"
        );
        expected += &solutions;
    }
    assert_eq!(expected.lines().count(), 89);
    assert_eq!(scratch.run(&format!("fn main() {{ {body} }}")).assert_clean(), expected);
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_forum_killers_are_proven_at_run_time() {
    let mut fit_the_default = vec![];
    for (number, line) in (1..).zip(lines("killer-forum.tsv")) {
        let (killer, solution) = line.split_once('\t').unwrap();
        let level = LevelEntries::<9>::new(killer).next().unwrap().unwrap();
        assert_eq!(level.prove(u64::MAX).unwrap(), parse::<9>(solution).unwrap(), "{killer}");
        if level.prove(DEFAULT_BUDGET).is_ok() {
            fit_the_default.push(number);
        }
    }
    // More may come to fit, but none may drop out.
    assert!(
        [2, 3, 4, 8].iter().all(|number| fit_the_default.contains(number)),
        "{fit_the_default:?}"
    );
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_large_puzzles_are_proven_while_compiling() {
    let scratch = Scratch::new("large");
    scratch.write("src/large.txt", &corpus("large.txt"));
    let program =
        "fn main() { print!(\"{}\", const_sudoku::levels!(\"large.txt\", size = 25).len()); }";
    assert_eq!(scratch.run(program).assert_clean(), "2");
}
