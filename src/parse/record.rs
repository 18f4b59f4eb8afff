//! Finds the boards on a line that also holds an id, a key, a rating or a remark.

use super::class::{Class, blank};
use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::diagnose;
use super::error::{Detail, Mistake, ParseErrorKind};
use super::measure::{Reach, measure_until};
use super::number::{Number, number_ahead};
use super::own_rules::{is_layout_text, level_ahead};
use super::spelling::{CellSpan, Spelling};
use super::thresholds::{is_another_board, is_rounded_board, is_spoiled_puzzle, starts_puzzle_of};
use super::words::Words;

pub(super) struct Record {
    /// The first boards, in order.
    pub(super) boards: [Option<CellSpan>; 3],
    /// The longest other word that could be the start of a board.
    pub(super) fragment: Option<CellSpan>,
}

/// What stands beside the boards.
struct Beside {
    words: usize,
    cells: usize,
    prose: usize,
    layout: Option<Position>,
    /// The digits and spaces just passed, and the first such run that is as wide as half a board.
    run: Words,
    spoiled: Option<Words>,
}

/// Finds the first `most` boards among these words, or whatever is too like a board to skip.
pub(super) const fn search<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    line: &Words,
    most: usize,
) -> Result<Record, Mistake> {
    let mut record = Record { boards: [None; 3], fragment: None };
    if !line.is_worth_a_search::<N>() {
        return Ok(record);
    }
    let run = Words::none(line.start);
    let mut beside = Beside { words: 0, cells: 0, prose: 0, layout: None, run, spoiled: None };
    let (mut found, mut has_a_puzzle) = (0, false);
    // A string or a list with commas is tried as one board, and failing that word by word.
    let (end, mut tried_until) = (line.end.byte, 0);
    cursor.go_to(line.start);
    while found < most && cursor.position().byte < end && !cursor.is_spent() {
        cursor.charge(12);
        let (class, position) = (cursor.peek(), cursor.position());
        let words = match class {
            Class::Space => {
                cursor.advance();
                continue;
            }
            Class::Quote if line.weight >= N * N => match board_in_string(cursor, line.stop) {
                Some(words) => words,
                None => {
                    beside.pass_sign(cursor);
                    continue;
                }
            },
            _ if !class.is_in_word() && !matches!(class, Class::Delimiter(b',')) => {
                beside.pass_sign(cursor);
                continue;
            }
            _ if position.byte >= tried_until => measure_until(cursor, Reach::Commas, end),
            _ => measure_until(cursor, Reach::Word, end),
        };
        cursor.charge(30);
        // `Level 1,,,,,` is not an id and a board with one given.
        let is_padding = line.count < N && words.fields == N * N;
        if let (Some(board), false) = (words.as_cells::<N>(N * N), is_padding) {
            record.boards[found] = Some(board);
            found += 1;
            has_a_puzzle |= words.blanks != 0 || words.marks < N * N || words.strays > 0;
        } else if words.fields > 1 && !words.is_damaged_board::<N>() {
            tried_until = words.stop.byte;
            cursor.go_to(position);
            continue;
        } else if words.count == 0 {
            beside.pass_sign(cursor);
            continue;
        } else if !is_layout_text(cursor, &words) {
            attempt!(check_word(cursor, &words));
            beside.add_word::<N>(&words, &mut record.fragment);
            continue;
        }
        if most > 1 && is_layout_text(cursor, &words) {
            beside.layout = Some(position);
            beside.words += words.as_cells::<N>(N * N).is_none() as usize;
        }
        beside.end_run::<N>(position, cursor.position());
    }
    beside.end_run::<N>(line.stop, line.stop);

    let is_a_list = is_another_board::<N>(beside.words) && beside.cells >= N;
    let has_more_cells = is_another_board::<N>(beside.cells) && beside.cells > beside.prose;
    match (beside.layout, beside.spoiled) {
        (Some(layout), _) if found > 1 || found == 1 && !starts_at(record.boards[0], layout) => {
            Err(Mistake::new(ParseErrorKind::OwnRules, layout).with(Detail::Layout))
        }
        (_, Some(run)) if !has_a_puzzle && found < 2 && (found == 1 || run.count > 1) => {
            Err(spoiled_puzzle::<N>(&run))
        }
        _ if found == 1 && !has_a_puzzle && is_cut_short(cursor, &record) => {
            let Some(CellSpan { start, end, .. }) = record.fragment else { return Ok(record) };
            Err(Mistake::new(ParseErrorKind::CellCount, end).counting(end.byte - start.byte, N * N))
        }
        _ if found > 0 && (is_a_list && beside.prose < beside.words || has_more_cells) => {
            Err(Mistake::new(ParseErrorKind::SecondBoard, line.end))
        }
        _ => Ok(record),
    }
}

/// Whether a record is `2..5...14,287569314..`.
const fn is_cut_short<const N: usize>(cursor: &mut Cursor<'_, N>, record: &Record) -> bool {
    let (Some(word), Some(board)) = (record.fragment, record.boards[0]) else { return false };
    let (text, length) = (cursor.ahead().0, word.end.byte - word.start.byte);
    cursor.charge(length as u64 + 8);
    length < board.end.byte - board.start.byte
        && starts_puzzle_of((text, word.start.byte), length, (text, board.start.byte))
}

const fn starts_at(board: Option<CellSpan>, position: Position) -> bool {
    matches!(board, Some(board) if board.start.byte == position.byte)
}

/// Passes the string ahead if it is a board with spaces or bars in it: `"2.. 5.. .14 .."`.
const fn board_in_string<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    end: Position,
) -> Option<Words> {
    let quote = cursor.position();
    cursor.advance();
    let words = measure_until(cursor, Reach::Quote, end.byte);
    if words.count > 1 && words.as_cells::<N>(N * N).is_some() && words.stop.byte < end.byte {
        return Some(words);
    }
    cursor.go_to(quote);
    None
}

/// Refuses a word that is what is left of a board, or a board that only a level file can hold.
const fn check_word<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    word: &Words,
) -> Result<(), Mistake> {
    if word.numerals > 0 && matches!(cursor.byte(0), b':' | b'+') {
        let (level, number) = look_ahead!(cursor, {
            cursor.go_to(word.start);
            (level_ahead(cursor), number_ahead(cursor))
        });
        if let Some(detail) = level {
            return Err(Mistake::new(ParseErrorKind::OwnRules, word.start).with(detail));
        }
        if matches!(number, Some((Number::Large(power), _)) if is_rounded_board::<N>(power)) {
            return Err(Mistake::new(ParseErrorKind::Symbol, word.start).with(Detail::Rounded));
        }
    }
    if word.is_damaged_board::<N>() { Err(diagnose(cursor, word)) } else { Ok(()) }
}

const fn spoiled_puzzle<const N: usize>(run: &Words) -> Mistake {
    match run.count {
        1 => Mistake::new(ParseErrorKind::CellCount, run.end).counting(run.marks, N * N),
        _ => Mistake::new(ParseErrorKind::SpaceBlanks, run.start),
    }
}

impl Beside {
    const fn pass_sign<const N: usize>(&mut self, cursor: &mut Cursor<'_, N>) {
        cursor.charge(10);
        let sign = cursor.position();
        cursor.advance();
        self.end_run::<N>(sign, cursor.position());
    }

    const fn add_word<const N: usize>(&mut self, word: &Words, fragment: &mut Option<CellSpan>) {
        self.words += word.count;
        self.prose += word.prose;
        if word.strays == 0 {
            self.cells += word.marks;
            let longest =
                if let Some(span) = fragment { span.end.byte - span.start.byte } else { 0 };
            if word.may_start_a_board() && word.marks > longest {
                let (start, end) = (word.start, word.end);
                *fragment = Some(CellSpan { start, end, spelling: Spelling::Symbols });
            }
        }
        // `3 467    4`, or `…3.467…` after an editor has been at the dots.
        let has_known_blanks = word.strays == 0 && word.blanks & !blank::ZERO != 0;
        if word.prose > 0 || word.highest_numeral as usize > N || has_known_blanks {
            return self.end_run::<N>(word.start, word.end);
        }
        let run = &mut self.run;
        run.has_wide_space |= run.count > 0 && word.start.column > run.end.column + 1;
        (run.count, run.end) = (run.count + 1, word.end);
        (run.marks, run.blanks) = (run.marks + word.marks, run.blanks | word.blanks);
        run.numerals += word.numerals + word.letters;
    }

    /// Ends the run of digits and spaces at one position, and begins the next at another.
    const fn end_run<const N: usize>(&mut self, end: Position, next: Position) {
        if self.run.count > 0 {
            let width = end.column - self.run.start.column;
            if self.spoiled.is_none() && is_spoiled_puzzle::<N>(&self.run, width) {
                self.spoiled = Some(self.run);
            }
            self.run = Words::none(next);
        }
        (self.run.start, self.run.end) = (next, next);
    }
}
