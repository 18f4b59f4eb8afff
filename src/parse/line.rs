//! Decides from its shape what a line is.

use super::array::at_array;
use super::class::{Class, blank};
use super::cursor::Cursor;
use super::diagnose::diagnose;
use super::error::{Mistake, ParseErrorKind};
use super::measure::{CellSpan, Layout, Measure, Reach, measure, measure_more};
use super::thresholds::{LONGEST_ID, is_another_board};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// There is no more text.
    End,
    Comment,
    /// White space, or a line of a frame.
    Gap,
    /// Words that are not cells.
    Title,
    /// `12` or `9x9`: a title above a grid, and otherwise perhaps what is left of a board.
    Label,
    /// `N` cells.
    Row(Layout),
    /// A whole board, and perhaps a second one beside it.
    Boards(CellSpan, Option<CellSpan>),
    /// An array opens on this line. The cursor stands at its bracket.
    Array,
    Mistake(Mistake),
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) kind: Kind,
    pub(super) words: Measure,
}

impl Line {
    /// The kinds of blank in a row.
    pub(super) const fn blanks(&self) -> u8 {
        let empty =
            if let Kind::Row(Layout::Fields(_)) = self.kind { blank::EMPTY_FIELD } else { 0 };
        self.words.blanks | empty
    }

    /// Whether this is a row of blanks that would do as a rule line too, such as nine dashes.
    pub(super) const fn may_be_a_rule(&self) -> bool {
        matches!(self.kind, Kind::Row(_))
            && is_frame(&self.words)
            && self.blanks() & blank::FRAME != 0
    }

    /// Whether this line of a grid is not a row, but was meant as one.
    pub(super) const fn is_damaged_row<const N: usize>(&self) -> bool {
        matches!(self.kind, Kind::Title | Kind::Label | Kind::Mistake(_))
            && self.words.may_have_been_a_row::<N>()
    }
}

/// Whether a run has no characters but those that frames are drawn with.
const fn is_frame(words: &Measure) -> bool {
    words.numerals + words.letters + words.strays == 0 && words.blanks & blank::X == 0
}

/// Reads a line, and moves to the next unless an array opens on it.
pub(super) const fn read_line<const N: usize>(cursor: &mut Cursor<'_, N>) -> Line {
    cursor.charge(50);
    let is_finished = cursor.is_at_end();
    let mut words = measure(cursor, Reach::Line);
    while matches!(cursor.peek(), Class::Open) && !opens_array(cursor, &words) {
        cursor.advance();
        measure_more(cursor, Reach::Line, &mut words);
    }
    let kind = match cursor.peek() {
        _ if is_finished => Kind::End,
        Class::Open if words.layout::<N>(N * N).is_some() => {
            Kind::Mistake(Mistake::new(ParseErrorKind::SecondBoard, cursor.position()))
        }
        Class::Open if words.is_nearly_a_board::<N>() => Kind::Mistake(diagnose(cursor, &words)),
        Class::Open => return Line { kind: Kind::Array, words },
        Class::Bar if words.is_empty() => Kind::Comment,
        Class::Bar => kind_before_comment(cursor, &words),
        _ => kind_of(cursor, &words),
    };
    cursor.next_line();
    Line { kind, words }
}

/// The `(` of `array([..])` opens a call, and a bracket after a board opens a remark.
const fn opens_array<const N: usize>(cursor: &mut Cursor<'_, N>, before: &Measure) -> bool {
    let is_call =
        cursor.byte(0) == b'(' && before.count > 0 && before.end.byte == cursor.position().byte;
    !is_call && !before.may_hold_a_board::<N>() && at_array(cursor)
}

/// In `Puzzle # 2 2..5..`, the sign may be part of an id or may comment the board out.
const fn kind_before_comment<const N: usize>(cursor: &mut Cursor<'_, N>, words: &Measure) -> Kind {
    let sign = cursor.position();
    let kind = kind_of(cursor, words);
    if let Kind::Title | Kind::Label = kind {
        cursor.go_to(sign);
        let comment = measure(cursor, Reach::End);
        if !matches!(boards_among_words(cursor, &comment), Ok((None, _))) {
            return Kind::Mistake(Mistake::new(ParseErrorKind::BoardInComment, sign));
        }
    }
    kind
}

const fn kind_of<const N: usize>(cursor: &mut Cursor<'_, N>, words: &Measure) -> Kind {
    let (row, board) = (words.layout::<N>(N), words.layout::<N>(N * N));
    if is_frame(words) && (words.has_rule || words.blanks != blank::DOT) {
        let is_spelled_like_cells = match (row, board) {
            _ if words.has_rule => false,
            (Some(Layout::Words | Layout::Fields(_)), _) => {
                words.longest <= if N > 9 { 2 } else { 1 }
            }
            (Some(Layout::Symbols), _) => true,
            (None, _) => false,
        };
        if !is_spelled_like_cells {
            return Kind::Gap;
        }
    }
    match (row, board) {
        (_, Some(layout)) => Kind::Boards(CellSpan::of(words, layout), None),
        (Some(layout), _) => Kind::Row(layout),
        _ => match boards_among_words(cursor, words) {
            Ok((Some(first), second)) => Kind::Boards(first, second),
            Ok((None, _)) => title_or_damage(cursor, words),
            Err(mistake) => Kind::Mistake(mistake),
        },
    }
}

/// Finds the boards on a line that also holds an id, a rating or a remark.
const fn boards_among_words<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    line: &Measure,
) -> Result<(Option<CellSpan>, Option<CellSpan>), Mistake> {
    let mut boards = (None, None);
    // What else the line holds.
    let (mut others, mut cells) = (0, 0);
    if line.longest <= LONGEST_ID && line.longest + 2 < N * N && line.count < N {
        return Ok(boards);
    }
    cursor.go_to(line.start);
    // A list with commas is tried as one board, and failing that word by word.
    let mut tried_until = 0;
    while cursor.position().byte < line.end.byte && !cursor.is_spent() {
        let class = cursor.peek();
        if !class.is_in_word() && !matches!(class, Class::Delimiter(b',')) {
            cursor.advance();
            continue;
        }
        let as_list = cursor.position().byte >= tried_until;
        let words = measure(cursor, if as_list { Reach::Commas } else { Reach::Word });
        if let Some(layout) = words.layout::<N>(N * N) {
            boards = match boards {
                (None, _) => (Some(CellSpan::of(&words, layout)), None),
                (first, None) => (first, Some(CellSpan::of(&words, layout))),
                _ => return Err(Mistake::new(ParseErrorKind::SecondBoard, words.start)),
            };
        } else if words.is_damaged_board::<N>() {
            return Err(diagnose(cursor, &words));
        } else if as_list && (words.count > 1 || words.longest == N * N) {
            tried_until = cursor.position().byte;
            cursor.go_to(words.start);
        } else if cursor.position().byte == words.start.byte && !cursor.is_spent() {
            cursor.advance();
        } else {
            others += words.count;
            cells += if words.strays == 0 { words.marks } else { 0 };
        }
    }
    let is_a_list = is_another_board::<N>(others) && cells >= N;
    if boards.0.is_some() && (is_a_list || is_another_board::<N>(cells)) {
        return Err(Mistake::new(ParseErrorKind::SecondBoard, line.end));
    }
    Ok(boards)
}

const fn title_or_damage<const N: usize>(cursor: &Cursor<'_, N>, words: &Measure) -> Kind {
    let only_cells = words.strays + words.letters == 0;
    let is_nearly_a_board = words.is_nearly_a_board::<N>();
    let has_nul = words.strays > 0 && cursor.text()[words.first_stray.byte] == 0;
    if is_date(cursor, words) {
        Kind::Title
    } else if only_cells && words.cells::<N>() <= LONGEST_ID && !is_nearly_a_board {
        Kind::Label
    } else if only_cells || words.is_nearly_a_row::<N>() || is_nearly_a_board || has_nul {
        Kind::Mistake(diagnose(cursor, words))
    } else {
        Kind::Title
    }
}

/// A date such as `2024-03-01` or `01.03.2024` is made of cell symbols, but is never a row.
const fn is_date<const N: usize>(cursor: &Cursor<'_, N>, words: &Measure) -> bool {
    let text = cursor.text().split_at(words.first_word.byte).1;
    match *text {
        _ if words.numerals != 8 || words.marks > 10 || words.strays > 0 => false,
        [_, _, _, _, a @ b'-'..=b'/', _, _, b, _, _, ..] if a == b => true,
        [_, _, a @ b'-'..=b'/', _, _, b, _, _, _, _, ..] => a == b,
        _ => false,
    }
}
