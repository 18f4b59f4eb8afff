//! Passes a stretch of a line, and counts what [`Words`] it holds.

use super::class::{Class, blank};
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
    cursor.charge(10);
    let is_in_a_line = matches!(reach, Reach::Line | Reach::Text | Reach::Tag);
    let (mut spaces, mut follows_word) = (0, false);
    let mut class = cursor.peek();
    loop {
        let position = cursor.position();
        words.stop = position;
        if position.byte >= end {
            return;
        }
        words.has_wide_space |= spaces > 1 && (words.count > 0 || words.bars > 0);
        match (class, reach) {
            (Class::Digit(_) | Class::Letter(_) | Class::Blank(_) | Class::Stray, _) => {
                let (marks, is_heavy) = (words.marks, is_in_a_line && words.is_heavy::<N>());
                class = add_word(cursor, class, position, words);
                let is_glued = matches!(reach, Reach::Word | Reach::Commas) && class.is_in_word();
                if is_glued || is_heavy && words.marks >= marks + N * N {
                    words.stop = words.end;
                    return;
                }
                (spaces, follows_word) = (0, true);
                continue;
            }
            (Class::Delimiter(b','), Reach::Commas) => delimit(words, b','),
            (Class::End, _) | (_, Reach::Word | Reach::Commas) => return,
            (Class::Quote, Reach::Quote) => return,
            (Class::Delimiter(byte), Reach::Field(delimiter)) if byte == delimiter => return,
            (Class::Open | Class::Close | Class::Tag, _) if is_in_a_line => return,
            (Class::Space | Class::Quote, _) if is_in_a_line && words.is_heavy::<N>() => return,
            (Class::Space, _) => {}
            (Class::Delimiter(byte), _) => delimit(words, byte),
            (Class::Sign, Reach::Line) if at_comment(cursor, words, spaces > 0) => return,
            (Class::Sign, Reach::Tag) if cursor.byte(0) == b'>' => return,
            _ => add_sign(cursor, class, follows_word, words),
        }
        let passed = class;
        cursor.charge(4);
        class = cursor.advance();
        spaces = if let Class::Space | Class::Delimiter(b'\t') = passed { spaces + 1 } else { 0 };
        follows_word = false;
        match passed {
            Class::Delimiter(byte) if byte == words.delimiter => words.end = cursor.position(),
            Class::Bar if words.bars == 1 => words.after_first_bar = cursor.position(),
            _ => {}
        }
    }
}

const fn delimit(words: &mut Words, delimiter: u8) {
    words.last_sign = delimiter;
    if delimiter == words.delimiter {
        words.fields += 1;
    } else if words.delimiter == b'\t' {
        (words.delimiter, words.fields) = (delimiter, 2);
    }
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
        (Class::Bar, _) => (words.bars, words.last_bar) = (words.bars + 1, position),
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
    words.has_frame |= matches!(class, Class::Bar | Class::Sign | Class::Rule);
}

/// Passes a word whose first character is of this class, and returns the class of what follows.
const fn add_word<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    first: Class,
    start: Position,
    words: &mut Words,
) -> Class {
    cursor.charge(10);
    let (marks, strays) = (words.marks, words.strays);
    let number = if may_be_a_cell(cursor.bytes()) { number_ahead(cursor) } else { None };
    let next = match number {
        Some((Number::Cell(cell), length)) if is_never_symbols(cursor, first, length) => {
            add_cell(cursor, cell, start.byte + length, words)
        }
        _ => add_marks(cursor, first, words),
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
        words.weight += if length < 3 || length >= N * N { length } else { 3 };
    }
    (words.count, words.last_sign) = (words.count + 1, 0);
    words.end = cursor.position();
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
    cursor.peek()
}

const fn add_marks<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    mut class: Class,
    words: &mut Words,
) -> Class {
    let (mut length, mut blanks, prose) = (0, 0, words.prose);
    let may_be_a_pair = N > 9 && matches!(class, Class::Digit(1..));
    loop {
        match class {
            Class::Digit(digit) => {
                words.numerals += 1;
                if digit == 0 {
                    blanks |= blank::ZERO;
                } else if digit > words.highest_numeral {
                    words.highest_numeral = digit;
                }
            }
            Class::Letter(_) => words.letters += 1,
            Class::Blank(kind) => blanks |= kind,
            Class::Stray => match cursor.byte(0) {
                b'A'..=b'Z' | b'a'..=b'z' if words.strays > 0 => {
                    (words.strays, words.prose) = (words.strays + 1, words.prose + 1);
                }
                // The `?` of `play?2..5..` begins a query.
                b'?' if words.prose > prose || length == 0 && cursor.byte_before() == b'/' => {
                    (class, length) = (cursor.advance(), length + 1);
                    words.strays += 1;
                    break;
                }
                _ => add_stray(cursor, words),
            },
            _ => break,
        }
        length += 1;
        class = cursor.advance();
    }
    if !may_be_a_pair || length != 2 {
        words.blanks |= blanks; // the 0 of 10 is no blank
    }
    words.marks += length;
    class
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
