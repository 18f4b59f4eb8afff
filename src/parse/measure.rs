//! Passes a stretch of a line, and counts what [`Words`] it holds.

use super::class::{BY_BYTE, Class, blank};
use super::cursor::{Cursor, Position};
use super::number::{Number, may_be_a_cell, number_ahead};
use super::words::Words;

/// How far to measure. No stretch goes past the end of its line.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// One word.
    Word,
    /// Words with nothing but commas between them.
    Commas,
    /// Up to a quotation mark.
    Quote,
    /// Up to this delimiter.
    Field(u8),
    /// Up to a bracket, a tag or a comment, or past enough words for several boards.
    Line,
    /// The same where `#` begins no comment: in markup, or after the `\n` of a string.
    Text,
    /// The same, and past the `>` that ends a tag.
    Tag,
    /// Up to the end of the line.
    End,
}

/// Passes the words ahead, and measures them.
pub(super) const fn measure<const N: usize>(cursor: &mut Cursor<'_, N>, reach: Reach) -> Words {
    measure_until(cursor, reach, usize::MAX)
}

/// The same, but no word that starts at byte `end` or later.
pub(super) const fn measure_until<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    reach: Reach,
    end: usize,
) -> Words {
    let mut words = Words::none(cursor.position());
    measure_more(cursor, reach, end, &mut words);
    words
}

/// Adds the words ahead to those that have been measured.
pub(super) const fn measure_more<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    reach: Reach,
    end: usize,
    words: &mut Words,
) {
    cursor.charge(8);
    let is_in_a_line = matches!(reach, Reach::Line | Reach::Text | Reach::Tag);
    let (mut spaces, mut follows_word) = (0, false);
    let (mut class, mut position) = (cursor.peek(), cursor.position());
    while position.byte < end {
        words.has_wide_space |= spaces > 1 && (words.count > 0 || words.bars > 0);
        match (class, reach) {
            (Class::Digit(_) | Class::Letter(_) | Class::Blank(_) | Class::Stray, _) => {
                let weight = words.weight;
                class = add_word(cursor, class, position, words);
                (position, spaces, follows_word) = (words.end, 0, true);
                let is_glued = matches!(reach, Reach::Word | Reach::Commas) && class.is_in_word();
                if is_glued || is_in_a_line && words.weight > weight && words.is_heavy::<N>() {
                    break;
                }
                continue;
            }
            (Class::Delimiter(b','), Reach::Commas) => {}
            (Class::End, _) | (_, Reach::Word | Reach::Commas) => break,
            (Class::Quote, Reach::Quote) => break,
            (Class::Delimiter(byte), Reach::Field(delimiter)) if byte == delimiter => break,
            (Class::Open | Class::Close | Class::Tag, _) if is_in_a_line => break,
            (Class::Space | Class::Delimiter(_) | Class::Bar, _) => {}
            (Class::Sign, Reach::Line) if at_comment(cursor, words, spaces > 0) => break,
            (Class::Sign, Reach::Tag) if cursor.byte(0) == b'>' => break,
            _ => add_sign(cursor, class, follows_word, words),
        }
        let (passed, first) = (class, position);
        let may_repeat = matches!(class, Class::Space | Class::Delimiter(_) | Class::Bar);
        (class, position) = cursor.pass_repeats(if may_repeat { end } else { 0 });
        let count = position.column - first.column;
        spaces =
            if let Class::Space | Class::Delimiter(b'\t') = passed { spaces + count } else { 0 };
        follows_word = false;
        match passed {
            Class::Delimiter(delimiter) => {
                if words.delimiter == b'\t' && delimiter != b'\t' {
                    (words.delimiter, words.fields) = (delimiter, 1);
                }
                if words.delimiter == delimiter {
                    (words.fields, words.end) = (words.fields + count, position);
                }
                words.last_sign = delimiter;
            }
            Class::Bar => add_bars(words, first, position),
            _ => {}
        }
    }
    words.stop = position;
}

/// Adds the bar between two positions, or several, which are then one byte each.
const fn add_bars(words: &mut Words, start: Position, end: Position) {
    let more = end.column - start.column - 1;
    if words.bars == 0 {
        words.after_first_bar =
            Position { byte: end.byte - more, column: end.column - more, ..end };
    }
    words.last_bar = Position { byte: start.byte + more, column: start.column + more, ..start };
    (words.bars, words.has_frame) = (words.bars + more + 1, true);
}

const fn add_sign<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    class: Class,
    follows_word: bool,
    words: &mut Words,
) {
    cursor.charge(10);
    let position = cursor.position();
    match (class, cursor.bytes()) {
        (Class::Rule, [b'+', b'1'..=b'9', ..]) if words.plus.is_none() => {
            (words.has_rule, words.plus) = (true, Some(position));
        }
        (Class::Rule, _) => words.has_rule = true,
        (Class::Quote, [quote @ ..0x80, ..]) if cursor.byte_before() != b'\\' => {
            words.has_quotes = true;
            if quote == words.open_quote {
                words.open_quote = 0;
            } else if !follows_word && words.open_quote == 0 && !words.is_at_line_start() {
                words.open_quote = quote;
            }
            let after =
                Position { byte: position.byte + 1, column: position.column + 1, ..position };
            words.string = if follows_word { None } else { Some(after) };
        }
        _ => {}
    }
    words.has_frame |= matches!(class, Class::Sign | Class::Rule);
}

/// Passes a word whose first character is of this class, and returns the class of what follows.
const fn add_word<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    first: Class,
    start: Position,
    words: &mut Words,
) -> Class {
    let (marks, strays) = (words.marks, words.strays);
    let number = if may_be_a_cell(cursor.bytes()) { number_ahead(cursor) } else { None };
    let next = match number {
        Some((Number::Cell(cell), length)) if is_never_symbols(cursor, first, length) => {
            add_cell(cursor, cell, start.byte + length, words)
        }
        _ => add_marks(cursor, start, words),
    };
    let length = words.marks - marks;
    if words.count == 0 {
        words.first_word = start;
    }
    if length < words.shortest {
        words.shortest = length;
    }
    if length > words.longest {
        words.longest = length;
    }
    if let Some((Number::Cell(_), _)) = number {
        words.numbers += 1;
    } else if length > words.longest_plain {
        words.longest_plain = length;
    }
    if words.strays == strays || words.strays == words.question_marks {
        words.weight += match length {
            _ if length >= N * N => length,
            3.. if number.is_none() => 3,
            _ => 1,
        };
    }
    (words.count, words.last_sign) = (words.count + 1, 0);
    next
}

/// `5.0` and `-1` could be a symbol a cell too. `NaN`, `5.0e+00` and `5.0000000000` cannot.
const fn is_never_symbols<const N: usize>(
    cursor: &Cursor<'_, N>,
    first: Class,
    length: usize,
) -> bool {
    let has_exponent =
        length > 4 && (cursor.byte(length - 3) == b'+' || cursor.byte(length - 2) == b'+');
    has_exponent || length > N || !matches!(first, Class::Digit(_) | Class::Blank(_))
}

/// Counts a word that ends at this byte as one mark.
const fn add_cell<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    cell: Class,
    end: usize,
    words: &mut Words,
) -> Class {
    match cell {
        Class::Blank(kind) => words.blanks |= kind,
        _ => words.numerals += 1,
    }
    words.marks += 1;
    cursor.move_to(end);
    words.end = cursor.position();
    cursor.peek()
}

/// Counts each character of a word. Const evaluation spends most of the reader's time here, so
/// ASCII digits, letters and blanks take no call.
const fn add_marks<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Position,
    words: &mut Words,
) -> Class {
    let (mut position, mut blanks, prose) = (start, 0, words.prose);
    let next = loop {
        let (text, end, letters) = cursor.ahead();
        let mut index = position.byte;
        while index < end {
            match (BY_BYTE[text[index] as usize], text[index]) {
                (Some(Class::Digit(0)), _) => {
                    (words.numerals, blanks) = (words.numerals + 1, blanks | blank::ZERO)
                }
                (Some(Class::Digit(digit)), _) => {
                    words.numerals += 1;
                    if digit > words.highest_numeral {
                        words.highest_numeral = digit;
                    }
                }
                (Some(Class::Blank(kind)), _) => blanks |= kind,
                (Some(Class::Letter(_)), byte) if letters >> (byte - b'A') & 1 == 1 => {
                    words.letters += 1
                }
                (Some(Class::Letter(_)), _) => {
                    if words.strays == 0 {
                        let column = position.column + index - position.byte;
                        words.first_stray = Position { byte: index, column, line: position.line };
                    }
                    (words.strays, words.prose) = (words.strays + 1, words.prose + 1);
                }
                (_, b'x') => blanks |= blank::X,
                _ => break,
            }
            index += 1;
        }
        let class;
        (class, position) = cursor.pass_ascii(index, 14);
        match class {
            // The `?` of `play?2..5..` begins a query.
            Class::Stray
                if text[index] == b'?' && (words.prose > prose || cursor.byte_before() == b'/') =>
            {
                words.strays += 1;
                break cursor.advance();
            }
            Class::Stray => add_stray(cursor, words),
            Class::Letter(_) => words.letters += 1,
            Class::Blank(kind) => blanks |= kind,
            Class::Digit(_) => continue,
            _ => break class,
        }
        position = cursor.pass_repeats(0).1;
    };
    words.end = cursor.position();
    let length = words.end.column - start.column;
    // The 0 of 10 is no blank.
    if N <= 9 || length != 2 || !matches!(cursor.byte_at(start.byte), b'1'..=b'9') {
        words.blanks |= blanks;
    }
    words.marks += length;
    next
}

const fn add_stray<const N: usize>(cursor: &mut Cursor<'_, N>, words: &mut Words) {
    cursor.charge(16);
    match cursor.character() {
        Some('?') => words.question_marks += 1,
        // Full-width, Arabic, Persian and Devanagari digits make a word look like a board.
        Some('０'..='９' | '٠'..='٩' | '۰'..='۹' | '०'..='९') => words.numerals += 1,
        // Punctuation, shapes and the other full-width forms are no letters.
        Some('\u{2000}'..='\u{2FFF}' | '\u{F000}'..='\u{FFFF}') => {}
        Some('A'..='Z' | 'a'..='z' | '\u{80}'..) => words.prose += 1,
        // A NUL explains all the other strays, so the first of those takes their place.
        Some('\0') if !matches!(cursor.character_at(words.first_stray), Some('\0')) => {
            words.first_stray = cursor.position();
        }
        _ => {}
    }
    if words.strays == 0 {
        words.first_stray = cursor.position();
    }
    words.strays += 1;
}

/// A comment begins a line or follows a space. The `#` of `no. #12`, of `"title": "no. # 12"` and
/// the `//` of a URL do not begin one, as a board may follow them.
const fn at_comment<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    before: &Words,
    follows_space: bool,
) -> bool {
    cursor.charge(14);
    let numbers_something = matches!(cursor.bytes(), [b'#', b'0'..=b'9', ..]);
    let is_apart = match cursor.byte_before() {
        _ if follows_space || matches!(cursor.byte_before(), b' ' | b'\t') => {
            !numbers_something && before.open_quote == 0
        }
        b']' | b')' => before.is_empty(),
        _ => false,
    };
    cursor.at_comment_sign() && (is_apart || before.is_at_line_start())
}
