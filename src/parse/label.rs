//! The labels of a table's rows and columns: `0`, `B`, `c3`, `Row 4`, `**5**`, or YAML's `-`.

use super::class::Class;
use super::cursor::{Cursor, look_ahead};
use super::measure::{Reach, measure};
use super::thresholds::LONGEST_LABEL;
use super::words::Words;

#[derive(Clone, Copy)]
pub(super) enum Label {
    Dash,
    /// The number that it ends with, or its letter. `A` is 10, so that it follows 9.
    Place(usize),
}

impl Label {
    pub(super) const fn follows(self, last: Self) -> bool {
        const H: usize = 17;
        match (last, self) {
            (Self::Dash, Self::Dash) => true,
            // Many tables have no row I, as it looks like 1.
            (Self::Place(last), Self::Place(next)) => {
                next == last + 1 || last == H && next == H + 2
            }
            _ => false,
        }
    }
}

/// Passes the label ahead with the delimiter after it. Without one, the cursor is somewhere in the
/// first word.
pub(super) const fn pass_label<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Label> {
    cursor.charge(30);
    let mut class = cursor.peek();
    while let Class::Space | Class::Bar | Class::Quote = class {
        class = cursor.advance();
    }
    if cursor.skip("- ") {
        while cursor.skip("- ") {}
        return Some(Label::Dash);
    }
    let is_bold = cursor.skip("**");
    let (mut place, mut length) = (None, 0);
    while length <= LONGEST_LABEL {
        cursor.charge(4);
        place = match (cursor.bytes(), place) {
            ([digit @ b'0'..=b'9', ..], Some(tens @ ..1000)) if cursor.byte_before() <= b'9' => {
                Some(10 * tens + (digit - b'0') as usize)
            }
            ([digit @ b'0'..=b'9', ..], _) => Some((digit - b'0') as usize),
            ([letter @ (b'A'..=b'Z' | b'a'..=b'z'), ..], _) if length == 0 => {
                Some(place_of(letter))
            }
            ([b'A'..=b'Z' | b'a'..=b'z' | b'_', ..], _) => None,
            ([b' ', b'0'..=b'9', ..], None) if length > 1 => None,
            _ => break,
        };
        cursor.advance();
        length += 1;
    }
    let _ = is_bold && cursor.skip("**")
        || matches!(cursor.bytes(), [b'.', b' ', ..]) && cursor.skip(".");
    let (Some(place), mut class) = (place, cursor.peek()) else { return None };
    if class.is_in_word() {
        return None;
    }
    while let Class::Space | Class::Quote = class {
        class = cursor.advance();
    }
    if let Class::Delimiter(_) = class {
        cursor.advance();
    }
    Some(Label::Place(place))
}

const fn place_of(symbol: u8) -> usize {
    (if symbol <= b'9' { symbol - b'0' } else { (symbol | 0x20) - b'a' + 10 }) as usize
}

/// Whether a line ends in `N` labels that count up: `,A,B,C,..`, or `123 456 789`.
pub(super) const fn is_header<const N: usize>(cursor: &mut Cursor<'_, N>, words: &Words) -> bool {
    let is_compact = words.marks == N && words.count < N;
    if !is_compact && !words.may_be_a_header::<N>() {
        return false;
    }
    let (mut last, mut run, mut breaks) = (Label::Dash, 0, 0);
    look_ahead!(cursor, {
        cursor.go_to(words.first_word);
        while cursor.position().byte < words.end.byte && breaks < 4 && !cursor.is_spent() {
            cursor.charge(10);
            let (start, byte) = (cursor.position(), cursor.byte(0));
            if !cursor.peek().is_in_word() {
                cursor.advance();
                continue;
            }
            let label = if is_compact && byte.is_ascii_alphanumeric() {
                cursor.advance();
                Some(Label::Place(place_of(byte)))
            } else {
                pass_label(cursor)
            };
            match label {
                Some(label @ Label::Place(_)) if label.follows(last) => {
                    (last, run) = (label, run + 1)
                }
                Some(label @ Label::Place(_)) => (last, run, breaks) = (label, 1, breaks + 1),
                _ => {
                    cursor.go_to(start);
                    measure(cursor, Reach::Word);
                    (last, run, breaks) = (Label::Dash, 0, breaks + 1);
                }
            }
        }
    });
    run >= N
}
