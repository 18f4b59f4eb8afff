//! Graded proofs in a user's crate: their budget, and their stack at run time.

use std::fs;

use const_sudoku::{Board, Rules};

use crate::common::boards::Rng;
use crate::common::corpus;
use crate::compiler::docs::stated_stacks;
use crate::compiler::scratch::Scratch;

/// The figures in `docs/grades.md`, in a debug build. A thread that overflows ends the program.
#[test]
fn the_steps_fit_in_the_stack_that_the_docs_state() {
    let [small, large] = stated_stacks("docs/grades.md");
    let source = format!(
        r#"use const_sudoku::*;
        fn walk<const N: usize>(kibibytes: usize, rules: &'static Rules<N>, board: &'static Board<N>) {{
            let walk = || rules.steps(board).map(|step| step.to_string()).count();
            let thread = std::thread::Builder::new().stack_size(kibibytes * 1024).spawn(walk);
            assert!(thread.unwrap().join().unwrap() > 0);
        }}
        fn main() {{
            for level in levels!("levels.txt") {{
                walk({small}, Box::leak(level.rules().into()), Box::leak(level.givens().into()));
            }}
            walk({small}, const {{ &Rules::classic() }}, &{hard:?});
            walk({large}, const {{ &Rules::classic().with_cage(3, &[(0, 0), (0, 1)]) }}, &[[0; 25]; 25]);
        }}"#,
        hard = (0..)
            .map(|seed| Rng(seed).puzzle(&Rules::<9>::classic(), &Rng(seed).solved()))
            .find(|board| const_sudoku::grade(board) == Some(const_sudoku::Grade::Trial))
            .unwrap(),
    );
    let levels = fs::read_to_string("examples/levels.txt").unwrap();
    Scratch::new("steps-stack").write("src/levels.txt", &levels).run(&source).assert_clean();
}

#[test]
#[ignore = "slow: spends the whole budget at several sizes"]
fn a_graded_proof_ends_before_the_step_lint() {
    fn call<const N: usize>(rules: &str, cage: usize, percent: usize) -> String {
        let mut rng = Rng(1);
        let solved: Board<N> = rng.solved();
        let cages = rng.cages(&solved, cage.max(1), if cage == 0 { 100 } else { 0 });
        let cages: String =
            cages.iter().map(|(sum, cells)| format!(".with_cage({sum}, &{cells:?})")).collect();
        let board = rng.thinned(&solved, percent);
        format!(
            "const RULES: const_sudoku::Rules<{N}> = const_sudoku::Rules::{rules}{cages};
            const _: () = RULES.assert_solvable_by(&{board:?}, const_sudoku::Grade::Trial);
            fn main() {{}}"
        )
    }
    let scratch = Scratch::new("graded-budget");
    for source in [
        call::<9>("classic()", 9, 100),
        call::<12>("latin()", 0, 65),
        call::<16>("classic()", 0, 66),
        call::<16>("classic()", 4, 100),
        call::<16>("classic()", 16, 100),
        call::<25>("classic()", 0, 58),
        call::<25>("classic().with_diagonals().with_windows()", 0, 100),
        call::<25>("classic()", 3, 100),
    ] {
        let outcome = scratch.check(&source);
        outcome.assert_one_error("evaluation panicked: ");
        assert!(!outcome.stderr.contains("long time"), "{}", outcome.stderr);
    }
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_gets_its_grades_while_compiling() {
    let (scratch, rows) = (Scratch::new("graded-corpus"), corpus("grades.tsv"));
    let rows = rows.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    let is_9x9 = |text: &str| const_sudoku::LevelEntries::<9>::new(text).all(|level| level.is_ok());
    let mut source = String::from("use const_sudoku::*; fn main() {}");
    for grade in const_sudoku::Grade::ALL.iter().map(ToString::to_string) {
        let rows = rows.clone().filter(|&(text, its)| its == grade && is_9x9(text));
        let levels: Vec<&str> = rows.map(|(text, _)| text).take(6).collect();
        scratch.write(&format!("src/{grade}.txt"), &levels.join("\n"));
        source += &format!(
            "const _: &[Level] = levels!(\"{grade}.txt\", min_grade = Grade::{grade}, max_grade = Grade::{grade});"
        );
    }
    scratch.check(&source).assert_clean();
}
