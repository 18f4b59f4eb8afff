//! Decides from its shape what a line is.
//!
//! A minified file is one long line, so the reader takes it in parts and treats each as a line. A
//! part ends at a tag, at an array, at the `\n` of a string, or where an object with a board
//! closes:
//!
//! ```text
//! [{"p":"2..5.."}  ,{"p":".8...."}  ]        <row>  2..5...14  </row>        {"p":"  2..5...14\n
//! ```

use super::bracket::{Bracket, bracket_ahead};
use super::class::{Class, blank};
use super::columns::{board_in_columns, pass_header};
use super::cursor::{Cursor, Position, look_ahead};
use super::diagnose::{diagnose, is_date};
use super::error::{Detail, Mistake, ParseErrorKind};
use super::measure::{Reach, measure, measure_more, measure_until};
use super::record::{Record, search};
use super::spelling::{CellSpan, Spelling};
use super::thresholds::LONGEST_ID;
use super::words::Words;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// There is no more text.
    End,
    /// A comment, or a tag with no board in it.
    Comment,
    /// White space, or a line of a frame.
    Gap,
    /// Words that are not cells.
    Title,
    /// `12` or `9x9`: a title above a grid, and otherwise perhaps what is left of a board.
    Number,
    /// `N` cells.
    Row(CellSpan),
    /// A whole board, and the next two if there are more.
    Boards(CellSpan, Option<CellSpan>, Option<CellSpan>),
    /// An array opens on this line. The cursor stands at its bracket.
    Array,
    Mistake(Mistake),
}

/// What a line, or a part of one, stops at.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    LineEnd,
    /// The `\n` of a string.
    Escape,
    Comment,
    Array,
    /// The end of a tag, which is a part of its own.
    TagEnd,
    /// The next part starts here.
    Part(Position),
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) kind: Kind,
    pub(super) words: Words,
    pub(super) stop: Stop,
    /// Whether it is a whole line of the text, and not a part.
    pub(super) is_whole: bool,
    /// Whether it starts its line, or follows a bracket or a tag, and not a board.
    pub(super) starts_record: bool,
    /// How many arrays of `N` cells were passed over, as in `"hints": [1, 2, .., 9]`.
    pub(super) lone_rows: usize,
    /// In a title, the longest word that could be the start of a board.
    pub(super) fragment: Option<CellSpan>,
}

impl Line {
    /// The kinds of blank in a row.
    pub(super) const fn blanks(&self) -> u8 {
        match self.kind {
            Kind::Row(CellSpan { spelling: Spelling::Fields(_), .. }) => {
                self.words.blanks | blank::EMPTY_FIELD
            }
            _ => self.words.blanks,
        }
    }

    /// Whether this is a row of blanks that would do as a rule line too, such as nine dashes.
    pub(super) const fn may_be_a_rule(&self) -> bool {
        matches!(self.kind, Kind::Row(_))
            && is_frame(&self.words)
            && self.blanks() & blank::FRAME != 0
    }

    pub(super) const fn is_empty_between_bars(&self) -> bool {
        matches!(self.kind, Kind::Row(_)) && self.words.count == 0 && self.words.bars > 0
    }

    /// Whether this line of a grid is not a row, but was meant as one.
    pub(super) const fn is_damaged_row<const N: usize>(&self) -> bool {
        matches!(self.kind, Kind::Title | Kind::Number | Kind::Mistake(_))
            && self.words.may_have_been_a_row::<N>()
    }
}

/// Whether there are no characters but those that frames are drawn with.
const fn is_frame(words: &Words) -> bool {
    words.numerals + words.letters + words.strays == 0 && words.blanks & blank::X == 0
}

/// Reads a line, or its next part, and moves past it.
pub(super) const fn read_line<const N: usize>(cursor: &mut Cursor<'_, N>) -> Line {
    read_line_up_to(cursor, 3)
}

/// The same, but what follows this many boards is not looked at.
pub(super) const fn read_line_up_to<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    boards: usize,
) -> Line {
    cursor.charge(70);
    let is_finished = cursor.is_at_end();
    let mut line = measure_line(cursor);
    let stop = cursor.position();
    line.kind = match (line.stop, kind_of(cursor, &mut line, boards)) {
        _ if is_finished => Kind::End,
        (_, Kind::Mistake(mistake)) => Kind::Mistake(with_known_cause::<N>(mistake, &line.words)),
        (_, boards @ Kind::Boards(..)) => boards,
        (Stop::Array, _) => Kind::Array,
        // `<!-- Level 2 -->` ends a grid, and `</row>` does not.
        (Stop::TagEnd, _)
            if cursor.byte_at(line.words.first_word.byte.saturating_sub(1)) == b'!' =>
        {
            Kind::Title
        }
        (Stop::TagEnd, _) => Kind::Comment,
        (Stop::Comment, _) if line.words.is_empty() => Kind::Comment,
        (Stop::Comment, Kind::Title | Kind::Number) if holds_a_board(cursor, stop) => {
            Kind::Mistake(Mistake::new(ParseErrorKind::BoardInComment, stop))
        }
        (_, kind) => kind,
    };
    cursor.go_to(stop);
    match line.stop {
        Stop::LineEnd | Stop::Comment => cursor.next_line(),
        Stop::Escape => cursor.pass_end(),
        Stop::TagEnd if cursor.is_at_line_end() => cursor.next_line(),
        Stop::Part(next) => cursor.go_to(next),
        Stop::TagEnd | Stop::Array => {}
    }
    line
}

/// Moves to where a line or a part stops. Its kind is not yet known.
pub(super) const fn measure_line<const N: usize>(cursor: &mut Cursor<'_, N>) -> Line {
    let (start, starts_line) = (cursor.position(), cursor.is_at_line_start());
    let follows_markup = !starts_line && matches!(cursor.byte_before(), b'>' | b'n');
    let starts_record = starts_line || matches!(cursor.byte_before(), b'>' | b'}' | b')' | b']');
    let mut reach = if follows_markup { Reach::Text } else { Reach::Line };
    let mut words = Words::none(start);
    // Brackets that have opened since the first board.
    let (mut depth, mut lone_rows) = (0, 0);
    let mut stop = loop {
        measure_more(cursor, reach, usize::MAX, &mut words);
        cursor.charge(20);
        let (class, has_a_board) = (cursor.peek(), words.weight >= N * N);
        match (class, cursor.bytes()) {
            (Class::End, _) if cursor.is_at_line_end() => break Stop::LineEnd,
            (Class::End, _) => break Stop::Escape,
            (Class::Tag, _) if words.is_empty() => reach = Reach::Tag,
            (Class::Sign, [b'>', ..]) if matches!(reach, Reach::Tag) => {
                cursor.advance();
                break Stop::TagEnd;
            }
            _ if words.is_heavy::<N>() => break Stop::Part(cursor.position()),
            (Class::Sign, _) => break Stop::Comment,
            (Class::Open, [bracket, ..]) => match bracket_ahead(cursor, &words) {
                Bracket::Array => break Stop::Array,
                Bracket::Short { end, cells } => {
                    lone_rows += (cells == N) as usize;
                    measure_more(cursor, Reach::End, end.byte, &mut words);
                    if cursor.position().byte < end.byte {
                        break Stop::Part(end);
                    }
                    continue;
                }
                Bracket::Text => {
                    let begins_item = words.is_empty() || matches!(words.last_sign, b',' | b'[');
                    words.objects += (bracket == b'{' && begins_item) as usize;
                    (words.last_sign, depth) = (bracket, depth + has_a_board as usize);
                }
            },
            (Class::Close, [b'}', ..] | [_, b',' | b';', ..]) if has_a_board && depth == 0 => {
                cursor.advance();
                break Stop::Part(cursor.position());
            }
            (Class::Close, _) => depth -= (depth > 0) as usize,
            _ if matches!(reach, Reach::Tag) => break Stop::TagEnd,
            _ => break Stop::Part(cursor.position()),
        }
        cursor.advance();
    };
    // In `grid = "2..5...14`, the string's first row is a part of its own.
    if let (Stop::LineEnd | Stop::Escape, Some(string)) = (stop, words.string)
        && words.as_cells::<N>(N).is_none()
        && is_a_row_from(cursor, string)
    {
        cursor.go_to(start);
        let before = measure_until(cursor, Reach::End, string.byte);
        if before.strays > 0 || before.fields <= 2 {
            (words, stop) = (before, Stop::Part(string));
        }
        cursor.go_to(words.stop);
    }
    let is_whole = starts_line && matches!(stop, Stop::LineEnd | Stop::Comment);
    Line { kind: Kind::End, words, stop, is_whole, starts_record, lone_rows, fragment: None }
}

const fn is_a_row_from<const N: usize>(cursor: &mut Cursor<'_, N>, start: Position) -> bool {
    look_ahead!(cursor, {
        cursor.go_to(start);
        measure(cursor, Reach::End).as_cells::<N>(N).is_some()
    })
}

/// In `Puzzle # 2 2..5..`, the sign may be part of an id or may comment the board out.
const fn holds_a_board<const N: usize>(cursor: &mut Cursor<'_, N>, sign: Position) -> bool {
    cursor.go_to(sign);
    let comment = measure(cursor, Reach::End);
    !matches!(search(cursor, &comment, 1), Ok(Record { boards: [None, ..], .. }))
}

const fn kind_of<const N: usize>(cursor: &mut Cursor<'_, N>, line: &mut Line, most: usize) -> Kind {
    let words = &line.words;
    let row = words.as_cells::<N>(N);
    if is_frame(words) && (words.has_rule || words.blanks != blank::DOT) {
        let is_spelled_like_cells = match row {
            None => false,
            Some(_) if words.has_rule => false,
            Some(CellSpan { spelling: Spelling::Symbols, .. }) => true,
            Some(_) => words.longest <= if N > 9 { 2 } else { 1 },
        };
        if !is_spelled_like_cells {
            return Kind::Gap;
        }
    }
    if words.fields >= N * N && pass_header(cursor, words) {
        return Kind::Comment;
    }
    let in_columns = if words.fields > N * N { board_in_columns(cursor, words) } else { None };
    match (in_columns, words.as_cells::<N>(N * N), row) {
        (Some(board), ..) => match search_after(cursor, board.end, words.end, most - 1) {
            Ok(Record { boards: [second, third, _], .. }) => Kind::Boards(board, second, third),
            Err(mistake) => Kind::Mistake(mistake),
        },
        (_, Some(board), _) => Kind::Boards(board, None, None),
        // `3    14 2  1` has four words too.
        (.., Some(_))
            if words.has_wide_space
                && words.has_uneven_words::<N>()
                && search(cursor, words, most).is_err() =>
        {
            Kind::Mistake(Mistake::new(ParseErrorKind::SpaceBlanks, words.start))
        }
        (.., Some(row)) => {
            line.fragment = if words.count == 1 { Some(row) } else { None };
            Kind::Row(row)
        }
        _ => match search(cursor, words, most) {
            Ok(Record { boards: [Some(first), second, third], .. }) => {
                Kind::Boards(first, second, third)
            }
            Ok(Record { fragment, .. }) => {
                line.fragment = fragment;
                title_or_damage(cursor, line)
            }
            Err(mistake) => Kind::Mistake(mistake),
        },
    }
}

const fn search_after<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Position,
    end: Position,
    most: usize,
) -> Result<Record, Mistake> {
    cursor.go_to(start);
    let rest = measure_until(cursor, Reach::End, end.byte);
    search(cursor, &rest, most)
}

const fn title_or_damage<const N: usize>(cursor: &mut Cursor<'_, N>, line: &Line) -> Kind {
    cursor.charge(40);
    let words = &line.words;
    let only_cells = words.strays + words.letters == 0;
    let is_short = words.cells::<N>() <= LONGEST_ID;
    let has_nul = words.strays > 0 && matches!(cursor.character_at(words.first_stray), Some('\0'));
    let is_like_a_row = words.is_nearly_a_row::<N>() || words.has_spaces_for_blanks::<N>();
    if is_date(cursor, words) {
        Kind::Title
    } else if words.is_nearly_a_board::<N>() || has_nul || only_cells && !is_short {
        Kind::Mistake(diagnose(cursor, words))
    } else if !line.is_whole || words.has_quotes && words.has_frame && words.blanks & blank::X != 0
    {
        // The `12` of `<id>12</id>`, and `"x": 12`.
        Kind::Title
    } else if only_cells {
        Kind::Number
    } else if is_like_a_row {
        Kind::Mistake(diagnose(cursor, words))
    } else {
        Kind::Title
    }
}

/// Some ways to write a board break it into pieces, and no count of those would help.
const fn with_known_cause<const N: usize>(mistake: Mistake, words: &Words) -> Mistake {
    match (mistake.kind, mistake.detail, words.plus) {
        (ParseErrorKind::OwnRules | ParseErrorKind::Utf16, ..) | (_, Detail::Rounded, _) => mistake,
        _ if words.objects > N => wrapped_cells(words.start),
        (ParseErrorKind::Symbol, ..) | (.., None) => mistake,
        (.., Some(plus)) => Mistake::new(ParseErrorKind::Symbol, plus).with(Detail::Placed),
    }
}

pub(super) const fn wrapped_cells(start: Position) -> Mistake {
    Mistake::new(ParseErrorKind::Brackets, start).with(Detail::WrappedCells)
}
