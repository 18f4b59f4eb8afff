//! Checks and proofs of single boards, under each kind of rules.

use const_sudoku::{Board, LevelEntries, Rules, Solutions, parse};

use super::{Case, arrays, distinct, rust};
use crate::boards::{Rng, from_fn};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const JIGSAW: &str =
    "AAAABBCCC AAABBBCCC ADABBBECC DDDBEEEFC DDDEEEFFF GDDEEHFFF GGGHHHFIF GGGHHHIII GGHHIIIII";

// Each was dug out of a solved board for as long as a proof stayed cheap.
const DIAGONALS_PUZZLE: &str =
    "....5..........4.6..6...1.3.3.2.8.4.9.....2...4........6..........3....2..5....7.";
const JIGSAW_PUZZLE: &str =
    "....5..8.......1.6..9.....4.918.4.7.8..5......369.................2.16..........1";
const LARGE_PUZZLE: &str = "\
    ....56....BCDEFG9A.C...4...G..785.78D.F..2...................2..\
    3..2..86...A......EA....FC.D...6......GD3.4.B9...CG.B....5.6....\
    24....57AF...G......241......8.76.5.C..E......9..GD....B6..724.3\
    4.2.8..........F..A..3.1G....7...7....C.432.EB.9.D.F..A..7.5...1";

/// A check and a proof under `rules`, which `source` spells, of copies with other digits.
fn variant<const N: usize>(
    names: [&'static str; 2],
    counts: [usize; 2],
    (rules, source): (Rules<N>, &str),
    puzzle: &str,
) -> [Case; 2] {
    let puzzle = parse::<N>(puzzle).unwrap();
    let Solutions::One(solved) = rules.solve(&puzzle) else { panic!("not unique under {source}") };
    let mut rng = Rng(2);
    rng.order(N * N); // the order of the digging, so that the copies are the release's too
    let mut relabelled = |board: Board<N>, count| {
        distinct(count, || {
            let digits = rng.order(N);
            let relabel = |digit: u8| digit.checked_sub(1).map_or(0, |d| digits[d as usize] + 1);
            from_fn::<N>(|row, column| relabel(board[row][column]) as u8)
        })
    };
    let preamble = format!("const RULES: Rules<{N}> = {source};");
    [
        arrays(names[0], &preamble, "RULES.assert_solved", &relabelled(solved, counts[0])),
        arrays(names[1], &preamble, "RULES.assert_unique", &relabelled(puzzle, counts[1])),
    ]
}

/// The 9x9 killers among Solo's ids. Their rules are in the preamble, so only the proofs count.
fn killers(solo_ids: &str) -> Case {
    let (mut preamble, mut body, mut count) = (String::new(), String::new(), 0);
    for line in solo_ids.lines().filter(|line| line.starts_with("3x3k:")) {
        let (id, _solution) = line.split_once('\t').unwrap();
        let level = LevelEntries::<9>::new(id).next().unwrap().unwrap();
        preamble += &format!("const R{count}: Rules = Rules::classic()");
        for cage in level.rules().cages() {
            let cells: Vec<_> = cage.cells().map(|cell| (cell.row, cell.column)).collect();
            preamble += &format!(".with_cage({}, &{cells:?})", cage.sum());
        }
        preamble += ";\n";
        body += &format!("const _: () = R{count}.assert_unique(&{:?});\n", level.givens());
        count += 1;
    }
    rust("killer, proof", &preamble, count, body)
}

/// `solo_ids` is the corpus's list, an id and its solution a line.
pub fn cases(solo_ids: Option<&str>) -> Vec<Case> {
    let mut cases = vec![arrays(
        "assert_unique, Inkala 2012",
        "",
        "assert_unique",
        &[parse::<9>(INKALA).unwrap()],
    )];
    let diagonals = (Rules::<9>::classic().with_diagonals(), "Rules::classic().with_diagonals()");
    let jigsaw_source = format!("Rules::jigsaw_from_text({JIGSAW:?})");
    let jigsaw = (Rules::<9>::jigsaw_from_text(JIGSAW), jigsaw_source.as_str());
    let large = (Rules::<16>::classic(), "Rules::classic()");
    cases.extend(variant(
        ["diagonals, check", "diagonals, proof"],
        [500, 10],
        diagonals,
        DIAGONALS_PUZZLE,
    ));
    cases.extend(variant(["jigsaw, check", "jigsaw, proof"], [500, 10], jigsaw, JIGSAW_PUZZLE));
    cases.extend(variant(["16x16, check", "16x16, proof"], [100, 4], large, LARGE_PUZZLE));
    cases.extend(solo_ids.map(killers));
    cases
}
