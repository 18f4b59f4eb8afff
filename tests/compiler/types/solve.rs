//! Solves seeded puzzles in types, and holds the outcome to the const engine's `solve`.
//!
//! Answers are printed and compared at run time. Compared as types, the expected one could leak
//! into inference and solve the puzzle.

use std::fs;

use const_sudoku::{Board, Solutions, as_grid, candidates, check_solves, solve};

use super::claims::{Claim, PRELUDE, assert_claims};
use crate::common::boards::{Rng, from_digits};
use crate::compiler::scratch::Scratch;

with_each_solver! {
    a_unique_puzzle_of_each_grade_gets_its_solution,
    a_puzzle_with_several_solutions_gets_one,
    a_wrong_given_leaves_no_solution,
    inference_solves_the_puzzles_that_need_no_guess,
}

/// From qqwing: simple, easy, intermediate and expert.
const GRADES: [&str; 4] = [
    "6.742.3....3...4......5........7.6.4....32.895....872.49......7.3.......7.8......",
    "....92.4..4...375.......9.17.5.1....29.7...8...138..........8......7..9.....2..74",
    ".9.4.......12.....6.......8..8...9.637..........92.47..4.3.....9...1.8...17.4..62",
    ".391....7......5...6.....9.8..9....6....1.7.....35.98.491..7.....78.5...35.......",
];

fn solution(puzzle: &Board) -> Board {
    let Solutions::One(solution) = solve(puzzle) else { panic!("{}", as_grid(puzzle)) };
    solution
}

/// What `Solution` makes of each puzzle.
fn solve_in_types(scratch: &Scratch, puzzles: &[Board]) -> Vec<Board> {
    let items: String = puzzles
        .iter()
        .map(|puzzle| {
            format!("{{ const KEY: Board = Solution::<type_board!{puzzle:?}>::CELLS; KEY }},")
        })
        .collect();
    let source = format!(
        "{PRELUDE}fn main() {{ for key in [{items}] {{ println!(\"{{}}\", const_sudoku::as_line(&key)); }} }}"
    );
    let boards: Vec<Board> = scratch.run(&source).assert_clean().lines().map(from_digits).collect();
    assert_eq!(boards.len(), puzzles.len());
    boards
}

fn assert_same_solutions(scratch: &Scratch, puzzles: &[Board]) {
    assert_eq!(solve_in_types(scratch, puzzles), puzzles.iter().map(solution).collect::<Vec<_>>());
}

fn a_unique_puzzle_of_each_grade_gets_its_solution(scratch: &Scratch) {
    let mut rng = Rng(18);
    let puzzles = [0, 1, 2, 3, 3, 3].map(|grade| rng.disguise(&from_digits(GRADES[grade])));
    assert_same_solutions(scratch, &[&puzzles[..], &[rng.solved()]].concat());
}

fn a_puzzle_with_several_solutions_gets_one(scratch: &Scratch) {
    let mut rng = Rng(19);
    let solved = rng.solved();
    // The empty board takes the most guesses in a row, and so has the deepest stack.
    let puzzles = [70, 80, 100].map(|percent| rng.thinned(&solved, percent));
    for (puzzle, found) in puzzles.iter().zip(solve_in_types(scratch, &puzzles)) {
        assert!(matches!(solve(puzzle), Solutions::Many(..)));
        assert!(check_solves(&found, puzzle).is_ok(), "{}", as_grid(&found));
    }
}

fn a_wrong_given_leaves_no_solution(scratch: &Scratch) {
    let mut rng = Rng(20);
    let claims = [0, 1, 2, 3, 3, 3, 3, 3].map(|grade| {
        let mut puzzle: Board = rng.disguise(&from_digits(GRADES[grade]));
        let (key, marks) = (solution(&puzzle), candidates(&puzzle));
        let wrong = rng.order(81).into_iter().find_map(|k| {
            let (row, column) = (k / 9, k % 9);
            Some((row, column, marks[row][column].iter().find(|&digit| digit != key[row][column])?))
        });
        let (row, column, digit) = wrong.unwrap();
        puzzle[row][column] = digit;
        assert!(matches!(solve(&puzzle), Solutions::None));
        let code = format!("assert_type_solved!(Solution<type_board!{puzzle:?}>);");
        Claim { code, error: Some("no solution: ".to_owned()) }
    });
    assert_claims(scratch, &claims);
}

#[test]
#[ignore = "needs the corpus, and takes a minute or two"]
fn the_first_diabolical_puzzles_of_the_corpus_are_solved() {
    let list = crate::common::corpus("exchange-diabolical.txt");
    let puzzles: Vec<Board> =
        list.lines().take(50).map(|line| from_digits(line.split(' ').nth(1).unwrap())).collect();
    assert_same_solutions(&Scratch::with_types("type-diabolical"), &puzzles);
    assert_same_solutions(&Scratch::with_next_solver("type-diabolical"), &puzzles[..10]);
}

fn inference_solves_the_puzzles_that_need_no_guess(scratch: &Scratch) {
    let example = fs::read_to_string("examples/solve_by_inference.rs").unwrap();
    let (before, rest) = example.split_once("solve::<").unwrap();
    let (written, after) = rest.split_once(", _, _, _>()").unwrap();
    let with = |puzzle: &Board| {
        let cell = |&digit: &u8| if digit == 0 { "_".to_owned() } else { format!("D{digit}") };
        let mut parts: Vec<String> = puzzle.as_flattened().iter().map(cell).collect();
        while parts.len() > 1 {
            parts = parts.chunks(3).map(|three| format!("({})", three.join(", "))).collect();
        }
        // A puzzle need not give every digit.
        format!("#![allow(unused)]\n{before}solve::<{}, _, _, _>(){after}", parts[0])
    };
    let assert_solves = |source: &str, puzzle: &Board| {
        assert_eq!(scratch.run(source).assert_clean(), format!("{}\n", as_grid(&solution(puzzle))));
    };

    assert_solves(&example, &from_digits(&written.replace(['D', '(', ')', ',', ' ', '\n'], "")));
    let mut rng = Rng(21);
    for grade in [0, 0, 1, 1] {
        let puzzle = rng.disguise(&from_digits(GRADES[grade]));
        assert_solves(&with(&puzzle), &puzzle);
    }
    // Were the answer leaking in, this would compile.
    let outcome = scratch.check(&with(&from_digits(GRADES[3])));
    assert!(outcome.stderr.contains("type annotations needed"), "{}", outcome.stderr);
}
