//! Every released item, with its signature, its traits and its macro arguments.
//!
//! This file only ever grows: if a change needs a line of it edited, that change breaks a user.
//! Most of it is checked by compiling. A signature is pinned by a function pointer, and
//! `const`-ness by a call in a constant.
#![allow(clippy::type_complexity)]
#![allow(dead_code)] // Rust 1.88 does not count a use in a `const _`

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};

use const_sudoku::{
    Alphabet, Board, Cell, Classic, DEFAULT_BUDGET, Entries, Entry, Fault, ParseError,
    ParseErrorKind, Puzzle, Region, Report, Rules, RulesError, Solutions, Solved, Variant, as_grid,
    as_line, assert_solved, assert_solves, assert_unique, assert_valid, board, check_move,
    check_solved, check_solves, check_valid, conflicts, entries, from_trios, is_solved, is_valid,
    parse, puzzles, solve, solve_within, solved_boards,
};
use static_assertions::{assert_eq_size, assert_impl_all, assert_type_eq_all};

const TEXT: &str = "1......2..4..3..";
const GIVENS: Board<4> = [[1, 0, 0, 0], [0, 0, 0, 2], [0, 0, 4, 0], [0, 3, 0, 0]];
const KEY: Board<4> = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
const RULES: Rules<4> = Rules::classic();

struct Boxed;

impl Variant<4> for Boxed {
    const RULES: Rules<4> = Rules::boxes(2, 2);
}

type Checked<T = (), const N: usize = 4> = Result<T, Report<N>>;
type Built = Result<Rules<4>, RulesError>;
type Places<'a> = &'a [(usize, usize)];

/// Pins each function's type, and that it can be called in a constant with these arguments.
macro_rules! const_fns {
    ($($function:path: fn($($parameter:ty = $argument:expr),*) $(-> $output:ty)?;)+) => {$(
        const _: fn($($parameter),*) $(-> $output)? = $function;
        const _: () = _ = $function($($argument),*);
    )+};
}

macro_rules! values {
    ($($type:ty),+) => {$(
        assert_impl_all!($type: Copy, Debug, Eq, Send, Sync, Unpin, UnwindSafe, RefUnwindSafe);
    )+};
}

macro_rules! each_impls {
    ($trait:path: $($type:ty),+) => { $(assert_impl_all!($type: $trait);)+ };
}

const_fns! {
    from_trios: fn(&[[[u8; 3]; 3]; 9] = &[[[0; 3]; 3]; 9]) -> Board;
    is_solved::<4>: fn(&Board<4> = &KEY) -> bool;
    is_valid::<4>: fn(&Board<4> = &KEY) -> bool;
    check_solved::<4>: fn(&Board<4> = &KEY) -> Checked;
    check_valid::<4>: fn(&Board<4> = &KEY) -> Checked;
    check_solves::<4>: fn(&Board<4> = &KEY, &Board<4> = &GIVENS) -> Checked;
    check_move::<4>: fn(&Board<4> = &KEY, usize = 0, usize = 0, u8 = 1) -> Result<(), Fault>;
    conflicts::<4>: fn(&Board<4> = &KEY) -> [[bool; 4]; 4];
    solve::<4>: fn(&Board<4> = &KEY) -> Solutions<4>;
    solve_within::<4>: fn(&Board<4> = &KEY, u64 = DEFAULT_BUDGET) -> Solutions<4>;
    assert_solved::<4>: fn(&Board<4> = &KEY);
    assert_valid::<4>: fn(&Board<4> = &GIVENS);
    assert_solves::<4>: fn(&Board<4> = &KEY, &Board<4> = &GIVENS);
    assert_unique::<4>: fn(&Board<4> = &GIVENS);
    parse::<4>: fn(&str = TEXT) -> Result<Board<4>, ParseError>;
    entries::<4>: fn(&str = TEXT) -> Entries<'_, 4>;
    Alphabet::parse::<4>: fn(Alphabet = Alphabet::Detect, &str = TEXT) -> Result<Board<4>, ParseError>;
    Alphabet::entries::<4>: fn(Alphabet = Alphabet::Detect, &str = TEXT) -> Entries<'_, 4>;
}

const_fns! {
    Rules::<4>::classic: fn() -> Rules<4>;
    Rules::<4>::latin: fn() -> Rules<4>;
    Rules::<4>::boxes: fn(usize = 2, usize = 2) -> Rules<4>;
    Rules::jigsaw: fn(&[[u8; 4]; 4] = &KEY) -> Rules<4>;
    Rules::<4>::jigsaw_from_text: fn(&str = "AAAB CABB CCDB CDDD") -> Rules<4>;
    Rules::with_diagonals: fn(Rules<4> = RULES) -> Rules<4>;
    Rules::with_windows: fn(Rules<4> = RULES) -> Rules<4>;
    Rules::with_region:
        fn(Rules<4> = RULES, &'static str = "a", Places = &[(0, 0), (0, 3), (3, 0), (3, 3)]) -> Rules<4>;
    Rules::<4>::try_boxes: fn(usize = 2, usize = 2) -> Built;
    Rules::try_jigsaw: fn(&[[u8; 4]; 4] = &KEY) -> Built;
    Rules::<4>::try_jigsaw_from_text: fn(&str = "") -> Built;
    Rules::try_with_region: fn(Rules<4> = RULES, &'static str = "a", Places = &[]) -> Built;

    Rules::is_solved: fn(&Rules<4> = &RULES, &Board<4> = &KEY) -> bool;
    Rules::is_valid: fn(&Rules<4> = &RULES, &Board<4> = &KEY) -> bool;
    Rules::check_solved: fn(&Rules<4> = &RULES, &Board<4> = &KEY) -> Checked;
    Rules::check_valid: fn(&Rules<4> = &RULES, &Board<4> = &KEY) -> Checked;
    Rules::check_solves: fn(&Rules<4> = &RULES, &Board<4> = &KEY, &Board<4> = &GIVENS) -> Checked;
    Rules::check_move:
        fn(&Rules<4> = &RULES, &Board<4> = &KEY, usize = 0, usize = 0, u8 = 1) -> Result<(), Fault>;
    Rules::conflicts: fn(&Rules<4> = &RULES, &Board<4> = &KEY) -> [[bool; 4]; 4];
    Rules::solve: fn(&Rules<4> = &RULES, &Board<4> = &KEY) -> Solutions<4>;
    Rules::solve_within: fn(&Rules<4> = &RULES, &Board<4> = &KEY, u64 = 1) -> Solutions<4>;
    Rules::assert_solved: fn(&Rules<4> = &RULES, &Board<4> = &KEY);
    Rules::assert_valid: fn(&Rules<4> = &RULES, &Board<4> = &GIVENS);
    Rules::assert_solves: fn(&Rules<4> = &RULES, &Board<4> = &KEY, &Board<4> = &GIVENS);
    Rules::assert_unique: fn(&Rules<4> = &RULES, &Board<4> = &GIVENS);
}

const REPORT: Report<4> = match check_solved(&GIVENS) {
    Err(report) => report,
    Ok(()) => panic!("the givens have blanks"),
};
const PARSE_ERROR: ParseError = match parse::<4>("") {
    Err(error) => error,
    Ok(_) => panic!("there is no board"),
};
const ENTRY: Entry<4> = match entries(TEXT).next_entry() {
    Some(Ok(entry)) => entry,
    _ => panic!("there is a board"),
};

const_fns! {
    Solved::new: fn(Board<4> = KEY) -> Solved<4>;
    Solved::try_new: fn(Board<4> = KEY) -> Checked<Solved<4>>;
    Solved::<4, Boxed>::prove: fn(Board<4> = KEY) -> Solved<4, Boxed>;
    Solved::<4, Boxed>::try_prove: fn(Board<4> = KEY) -> Checked<Solved<4, Boxed>>;
    Solved::board: fn(&Solved<4> = &Solved::new(KEY)) -> &Board<4>;
    Puzzle::new: fn(Board<4> = GIVENS) -> Puzzle<4>;
    Puzzle::try_new: fn(Board<4> = GIVENS) -> Checked<Puzzle<4>>;
    Puzzle::<4, Boxed>::prove: fn(Board<4> = GIVENS) -> Puzzle<4, Boxed>;
    Puzzle::<4, Boxed>::try_prove: fn(Board<4> = GIVENS) -> Checked<Puzzle<4, Boxed>>;
    Puzzle::<4, Boxed>::try_prove_within: fn(Board<4> = GIVENS, u64 = 1) -> Checked<Puzzle<4, Boxed>>;
    Puzzle::givens: fn(&Puzzle<4> = &Puzzle::new(GIVENS)) -> &Board<4>;
    Puzzle::solution: fn(&Puzzle<4> = &Puzzle::new(GIVENS)) -> &Board<4>;

    Report::fault: fn(&Report<4> = &REPORT) -> Fault;
    ParseError::kind: fn(&ParseError = &PARSE_ERROR) -> ParseErrorKind;
    ParseError::line: fn(&ParseError = &PARSE_ERROR) -> usize;
    ParseError::column: fn(&ParseError = &PARSE_ERROR) -> usize;
    Entry::board: fn(&Entry<4> = &ENTRY) -> Board<4>;
    Entry::solution: fn(&Entry<4> = &ENTRY) -> Option<Board<4>>;
    Entry::line: fn(&Entry<4> = &ENTRY) -> usize;
    Entries::next_entry:
        fn(&mut Entries<'static, 4> = &mut entries::<4>(TEXT)) -> Option<Result<Entry<4>, ParseError>>;
}

assert_type_eq_all!(Board, Board<9>, [[u8; 9]; 9]);
assert_type_eq_all!(Rules, Rules<9>);
assert_type_eq_all!(Report, Report<9>);
assert_type_eq_all!(Solutions, Solutions<9>);
assert_type_eq_all!(Entry, Entry<9>);
assert_type_eq_all!(Entries<'static>, Entries<'static, 9>);
assert_type_eq_all!(Solved, Solved<9, Classic>);
assert_type_eq_all!(Puzzle, Puzzle<9, Classic>);
assert_type_eq_all!(<Entries<'static> as Iterator>::Item, Result<Entry, ParseError>);
assert_eq_size!(Solved, Board);
assert_eq_size!(Puzzle, [Board; 2]);

values!(Alphabet, Cell, Classic, Entry, Fault, ParseError, ParseErrorKind, Region, Report);
values!(Rules, RulesError, Solutions, Solved<9, *const ()>, Puzzle<9, *const ()>);
each_impls!(Hash: Alphabet, Cell, Classic, Entry, Fault, ParseErrorKind, Region, Rules, RulesError);
each_impls!(Hash: Solutions, Solved<9, *const ()>, Puzzle<9, *const ()>);
each_impls!(Display: Cell, Region);
each_impls!(Error: Fault, ParseError, Report, RulesError);
assert_impl_all!(Cell: Ord);
assert_impl_all!(Alphabet: Default);
assert_impl_all!(Classic: Variant, Variant<4>, Variant<25>);
assert_impl_all!(Entries<'static>: Clone, Debug, FusedIterator, Send, Sync, Unpin, UnwindSafe);

#[test]
fn opaque_types_keep_their_traits_and_borrow_nothing() {
    fn shown(text: impl Display + Send + Sync + 'static) -> String {
        text.to_string()
    }
    fn listed(faults: impl Iterator<Item = Fault> + Send + Sync + 'static) -> usize {
        faults.count()
    }
    const _: () = std::mem::forget((as_grid(&KEY), as_line(&KEY), RULES.as_grid(&KEY)));
    let (key, rules, report) = (KEY, RULES, REPORT);
    assert_eq!(shown(as_line(&key)), "1234341221434321");
    assert_eq!(shown(as_grid(&key)), shown(rules.as_grid(&key)));
    assert!(listed(report.faults()) > 12);
}

#[test]
fn enums_keep_their_variants_and_fields() {
    let (cell, region) = (Cell { row: 0_usize, column: 0_usize }, Region::Row(0_usize));
    let _ = [Region::Column(0_usize), Region::Box(0_usize), Region::Window(0_usize)];
    let _ = [Region::Jigsaw(0_u8), Region::MainDiagonal, Region::AntiDiagonal, Region::Named("")];
    let _ = [
        Fault::Clash { region, digit: 1_u8, cell, other: cell },
        Fault::Missing { region, digit: 1_u8 },
        Fault::Blank { cell },
        Fault::TooLarge { cell, value: 1_u8, size: 4_usize },
        Fault::OffBoard { cell, size: 4_usize },
        Fault::ChangedGiven { cell, given: 1_u8, value: 1_u8 },
        Fault::NoSolution,
        Fault::Ambiguous { cell, one: 1_u8, another: 1_u8 },
        Fault::Undecided,
    ];
    let _ = [Alphabet::Detect, Alphabet::FromOne, Alphabet::FromZero, Alphabet::Letters];
    let _ = {
        use ParseErrorKind::*;
        let _ = [NoBoard, SecondBoard, CellCount, RowCount, Symbol, PencilMarks, SpaceBlanks];
        let _ = [UnevenGroups, MixedBlanks, AmbiguousLine, BoardInComment, AmbiguousAlphabet];
        [Brackets, Utf16, TooLong]
    };
    let _: fn(RulesError) -> (Vec<usize>, Option<Region>, Option<Cell>, &'static str) =
        |error| match error {
            RulesError::Size { size, .. }
            | RulesError::NoBoxes { size, .. }
            | RulesError::NoWindows { size, .. } => (vec![size], None, None, ""),
            RulesError::BoxShape { height, width, size, .. } => {
                (vec![height, width, size], None, None, "")
            }
            RulesError::RegionSize { region, cells, size, .. } => {
                (vec![cells, size], Some(region), None, "")
            }
            RulesError::CellOffBoard { name, cell, size, .. } => {
                (vec![size], None, Some(cell), name)
            }
            RulesError::CellTwice { name, cell, .. } => (vec![], None, Some(cell), name),
            RulesError::RegionName { name, .. } | RulesError::TooManyRegions { name, .. } => {
                (vec![], None, None, name)
            }
            RulesError::MapSymbol { line, column, .. } => (vec![line, column], None, None, ""),
            RulesError::MapRow { line, labels, size, .. } => {
                (vec![line, labels, size], None, None, "")
            }
            RulesError::MapRows { rows, size, .. } => (vec![rows, size], None, None, ""),
            _ => (vec![], None, None, ""),
        };
    // `Solutions` is closed, so users match it with no wildcard.
    let boards: Vec<Board<4>> = match solve(&GIVENS) {
        Solutions::None | Solutions::Undecided => vec![],
        Solutions::One(only) => vec![only],
        Solutions::Many(one, another) => vec![one, another],
    };
    assert_eq!(boards, [KEY]);
    assert_eq!(Alphabet::default(), Alphabet::Detect);
}

#[test]
fn macros_keep_their_arguments() {
    const NINE: &str =
        "287569314165743892943821657354187926792356148618492735436975281821634579579218463";
    const ONE: Alphabet = Alphabet::FromOne;
    const NINES: [Board; 3] = [board!(NINE), board!(NINE,), board!(NINE, alphabet = ONE)];
    const FOURS: [Board<4>; 2] = [board!(TEXT, size = 4), board!(TEXT, size = 4, alphabet = ONE,)];
    assert_eq!((NINES, FOURS), ([parse(NINE).unwrap(); 3], [GIVENS; 2]));

    macro_rules! packs {
        ($pack:ident, $proof:ident, $text:expr) => {{
            const NINES: [&[$proof]; 3] =
                [$pack!(NINE), $pack!(NINE, alphabet = ONE,), $pack!(NINE, variant = Classic)];
            static FOURS: [&[$proof<4>]; 2] =
                [$pack!($text, size = 4), $pack!($text, size = 4, alphabet = ONE)];
            let boxed: [&'static [$proof<4, Boxed>]; 2] = [
                $pack!($text, size = 4, variant = Boxed),
                $pack!($text, size = 4, alphabet = ONE, variant = Boxed,),
            ];
            assert_eq!(NINES, [[$proof::new(parse(NINE).unwrap())]; 3]);
            assert_eq!(FOURS, [[$proof::new(parse($text).unwrap())]; 2]);
            assert_eq!(boxed, [[$proof::prove(parse($text).unwrap())]; 2]);
        }};
    }
    packs!(puzzles, Puzzle, TEXT);
    packs!(solved_boards, Solved, "1234341221434321");
}

#[cfg(feature = "typelevel")]
#[test]
fn the_type_level_engine_keeps_its_names() {
    use const_sudoku::typelevel::{
        Bands, BoxesValid, ColumnsValid, False, HasAllDigits, RowsValid, Solved, SudokuSolved,
        SudokuValid, True, TypeBoard, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, Valid,
    };
    use const_sudoku::{assert_type_solved, assert_type_valid, lift, type_board};

    type Key = type_board![
        [1, 2, 3, 4, 5, 6, 7, 8, 9],
        [4, 5, 6, 7, 8, 9, 1, 2, 3],
        [7, 8, 9, 1, 2, 3, 4, 5, 6],
        [2, 3, 1, 5, 6, 4, 8, 9, 7],
        [5, 6, 4, 8, 9, 7, 2, 3, 1],
        [8, 9, 7, 2, 3, 1, 5, 6, 4],
        [3, 1, 2, 6, 4, 5, 9, 7, 8],
        [6, 4, 5, 9, 7, 8, 3, 1, 2],
        [9, 7, 8, 3, 1, 2, 6, 4, 5,],
    ];
    macro_rules! nine {
        ($row:tt) => {
            type_board![$row, $row, $row, $row, $row, $row, $row, $row, $row]
        };
    }
    type Blanks = ((U0, U0, U0), (U0, U0, U0), (U0, U0, U0));
    type Band = (Blanks, Blanks, Blanks);
    type Empty = nine!([0, _, 0, _, 0, _, 0, _, 0]);
    const CELLS: Board = <Key as TypeBoard>::CELLS;

    assert_type_solved!(Key);
    assert_type_solved!(lift!(CELLS),);
    assert_type_valid!(Empty);
    assert_type_valid!(lift!(CELLS,),);
    assert_type_eq_all!(Key, lift!(CELLS));
    assert_type_eq_all!(Bands<Empty>, (Band, Band, Band));
    assert_type_eq_all!(True, HasAllDigits<((U1, U2, U3), (U4, U5, U6), (U7, U8, U9))>);
    assert_type_eq_all!(True, RowsValid<Key>, ColumnsValid<Key>, BoxesValid<Key>);
    assert_type_eq_all!(True, SudokuSolved<Key>, SudokuValid<Empty>, typenum::True);
    assert_type_eq_all!(False, SudokuSolved<Empty>, typenum::False);

    fn valid<B: Valid>() -> Board {
        B::CELLS
    }
    fn solved<B: Solved>() -> Board {
        valid::<B>()
    }
    assert_eq!((solved::<Key>(), valid::<Empty>()), (CELLS, [[0; 9]; 9]));
}

#[test]
fn cages_candidates_and_conversions_keep_their_signatures() {
    use const_sudoku::{Cage, DigitSet, FromStrError, candidates};

    type Built = Result<Rules<4>, RulesError>;
    let _: [fn() -> Built; 2] = [Rules::try_latin, Rules::try_classic];
    let _: fn(Rules<4>) -> Built = Rules::try_with_windows;
    let _: fn(Rules<4>, &'static str, &[(usize, usize)]) -> Built = Rules::try_with_region;
    let _: fn(Rules<4>, usize, &[(usize, usize)]) -> Built = Rules::try_with_cage;
    const KILLER: Rules<4> = RULES.with_cage(3, &[(0, 0), (0, 1)]);
    let cage: Cage<4> = KILLER.cages().next().unwrap();
    let (sum, first): (usize, Cell) = (cage.sum(), cage.cells().next().unwrap());
    let (_, cells): (Region, [Cell; 4]) = KILLER.regions().next().unwrap();
    assert_eq!((Region::Cage { sum, first }.to_string(), cells[0]), (cage.to_string(), first));
    let _ = Fault::WrongSum { sum, first, total: 0, blanks: 0 };

    const MARKS: [[[DigitSet; 4]; 4]; 2] = [candidates(&GIVENS), KILLER.candidates(&GIVENS)];
    const MARK: (bool, usize, bool) =
        (MARKS[0][0][1].contains(2), MARKS[1][0][1].len(), MARKS[0][0][1].is_empty());
    assert_eq!((MARK, MARKS[1][0][1].iter().collect()), ((true, 1, false), vec![2_u8]));

    let _: fn(&Report<4>) -> &Board<4> = Report::board;
    assert_impl_all!(Solved<4>: TryFrom<Board<4>, Error = Report<4>>, AsRef<Board<4>>, Display);
    assert_impl_all!(Puzzle<4>: TryFrom<Board<4>, Error = Report<4>>, AsRef<Board<4>>, Display);
    let _: Result<Solved<4>, FromStrError<4>> = TEXT.parse();
    let _: Result<Puzzle<4>, FromStrError<4>> = TEXT.parse();
}

#[test]
fn levels_keep_their_signatures() {
    use const_sudoku::{Level, LevelEntries, LevelEntry, LevelError, levels};

    const X: Rules<4> = RULES.with_diagonals();
    const LEVEL: Level<4> =
        levels!("levels/letters-x.txt", size = 4, alphabet = Alphabet::Letters, rules = X)[0];
    const _: (Board<4>, Board<4>, Rules<4>) = (LEVEL.givens(), LEVEL.solution(), LEVEL.rules());
    const _: (&str, &str, usize) = (LEVEL.name(), LEVEL.note(), LEVEL.line());
    let _: &'static [Level] = levels!("levels/good/pairs.csv");
    assert_impl_all!(Level: Copy, Debug, Eq, Hash, Send, Sync);
    assert_impl_all!(LevelError: Copy, Eq, Error, Send, Sync);
    assert_impl_all!(LevelEntries<'_>: Clone, Debug, FusedIterator, Send, Sync);

    let _: LevelEntries<'_, 4> = LevelEntries::with(TEXT, Alphabet::Detect, RULES);
    let entry: LevelEntry<'_, 4> = LevelEntries::new(TEXT).next().unwrap().unwrap();
    let _: (Board<4>, Rules<4>, usize, u128) =
        (entry.givens(), entry.rules(), entry.line(), entry.fingerprint());
    assert_eq!(format!("{}{}", entry.name(), entry.note()), "");
    let errors: [LevelError<4>; 2] = [entry.prove(0).unwrap_err(), LevelError::duplicate(2, 1)];
    assert_eq!(errors.map(|error| (error.line(), error.is_undecided())), [(1, true), (2, false)]);
}

#[cfg(feature = "typelevel")]
#[test]
fn the_game_in_types_keeps_its_names() {
    use const_sudoku::lift;
    use const_sudoku::typelevel::game::{
        C1, C9, Candidates, Digits, Game, Place, R1, R9, U2, play,
    };
    use const_sudoku::typelevel::{Solution, TypeBoard};

    const LAST: Board =
        board!(".87569314165743892943821657354187926792356148618492735436975281821634579579218463");
    type Last = lift!(LAST);
    const GAME: Game<Place<Last, R1, C1, U2>> = play::<Last>().place::<R1, C1, U2>();
    const KEY: Solved = GAME.finish();
    assert_eq!([GAME.board(), <Solution<Last>>::CELLS], [*KEY.board(); 2]);
    assert_type_eq_all!(Candidates<Last, R1, C1>, (U2,));
    assert!(!<Candidates<Last, R9, C9>>::SET.contains(1));
}
