//! What can be wrong with a text, and the words for it.

use super::alphabet::Alphabet;
use super::kind::ParseErrorKind;
use super::options::Options;
use super::position::Position;
use crate::board::Size;
use crate::rules::error::RulesError;
use crate::text::{Count, Piece, Text};
use crate::utf8::is_unprintable;

/// The most text that the macros read for one board, with the comments and titles before it.
pub(crate) const MAX_TEXT_BYTES: usize = 64 * 1024;
/// How deep brackets and elements may nest. Each takes two of the 128 frames of a constant's stack.
pub(super) const MAX_DEPTH: usize = 32;

/// A mistake on its way out of the reader. It is small, and quotes nothing yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) at: Position,
    pub(crate) cause: Cause,
}

/// Keeps the first mistake.
pub(super) const fn note(first: &mut Option<Mistake>, mistake: Mistake) {
    if first.is_none() {
        *first = Some(mistake);
    }
}

/// Defines each cause in one place: its fields, its public kind and its words.
macro_rules! causes {
    ($size:ident, $a_cell:ident; $($name:ident $(($($field:ident: $type:ty),+))?: $kind:ident = $($piece:expr),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Cause {
            $($name $(($($type),+))?,)+
        }

        impl Cause {
            pub(crate) const fn at(self, at: Position) -> Mistake {
                Mistake { at, cause: self }
            }

            pub(super) const fn kind(&self) -> ParseErrorKind {
                match self {
                    $(Self::$name { .. } => ParseErrorKind::$kind,)+
                }
            }

            pub(super) const fn write(self, text: &mut Text<'_>, options: Options) {
                let ($size, $a_cell) = (options.size, AnyCell(options.alphabet, options.size));
                match self {
                    $(Self::$name $(($($field),+))? => append!(text, $($piece),+),)+
                }
            }
        }
    };
}

causes! {
    size, a_cell;

    // A board.
    Cells(found: usize, expected: usize): CellCount =
        "found ", Count(found, "cell"), ", expected ", expected;
    Rows(rows: usize): RowCount =
        "found a grid that ends after ", Count(rows, "row"), ", expected ", size;
    Symbol(symbol: char): Symbol = "found ", Quoted(symbol), ", expected ", a_cell;
    Number(number: usize): Symbol = "found `", number, "`, expected ", a_cell;
    OtherSize(other: usize): CellCount = "found a ", Size(other), " level, expected ", Size(size),
        "; a file holds one size, which `size = ", other, "`, `--size ", other,
        "` or `build::Levels::<", other, ">` names";
    Joined: Symbol = "found a board that runs into other text, expected a space between them";
    UnknownBlanks: Symbol = "found a board with unknown blanks, expected `.` or `0` for each";
    PencilMarks: PencilMarks = "found pencil marks, expected one digit or blank in each cell";
    SpaceBlanks: SpaceBlanks =
        "found too few cells, with spaces that may be blanks, expected `.` or `0` for each blank";
    UnevenGroups: UnevenGroups =
        "found cells in groups of unequal length, expected groups of one length";
    MixedBlanks: MixedBlanks = "found empty fields, -1 or NaN beside another kind of blank, ",
        "expected one kind; is a cell missing?";
    BlanksOrFrame: AmbiguousLine = "found a line that could be blanks or a separator, ",
        "expected `.` for blanks, or an empty line as the separator";
    Alphabets: AmbiguousAlphabet = "found symbols that do not settle on one alphabet, expected ",
        "`Alphabet::FromOne`, `Alphabet::FromZero` or `Alphabet::Letters` to be named";
    Rounded: CellCount = "found a board that a spreadsheet has rounded to a number, ",
        "expected all of its cells; import the column as text";
    Placed: Symbol = "found a digit that HoDoKu's `+` marks as placed, ",
        "expected only givens and blanks, with no `+`";
    WrappedCells: Brackets =
        "found an object or an element for each cell, expected the cells in one string or array";

    // Its rules.
    Rules(error: RulesError): OwnRules = error;
    OwnRules(what: &'static str): OwnRules =
        "found ", what, ", expected a board with no rules of its own; read this file with `levels!`";
    UnknownRule: OwnRules = "found a rule that cannot be checked, ",
        "expected `classic`, `diagonals` or `windows`, or a layout or cages";
    UnreadRule: OwnRules =
        "found a rule in a form that is not read, expected a member such as `diagonals: true`";
    RulesOfNoLevel: OwnRules = "found rules that belong to no one level; ",
        "put them in each level, or give them to the macro or the command";
    SplitRegion(label: char): OwnRules =
        "found a layout in which the cells of region ", label, " are not connected";
    NoLabel: OwnRules = "found `.` in a jigsaw layout, expected a label for each cell";
    MapRow(labels: usize): OwnRules =
        "found ", Count(labels, "label"), " in a row of a layout or cage map, expected ", size;
    MapRows(rows: usize): OwnRules =
        "found a layout or cage map that ends after ", Count(rows, "row"), ", expected ", size;
    NoSum(label: char): OwnRules = "found no sum for cage ", label,
        ", expected `", label, " = ` and a number below the cage map";
    SecondSum(label: char): OwnRules = "found a second sum for cage ", label;
    NoCage(label: char): OwnRules =
        "found a sum for ", label, ", which is not in the cage map above";
    BadSum: OwnRules = "found a bad sum, expected sums such as `A = 15  B = 7`";
    InId(found: usize, noun: &'static str, place: &'static str, expected: usize): OwnRules =
        "found ", Count(found, noun), place, ", expected ", expected;
    UnclearEdge: OwnRules = "found `z` among the edges of a Solo id, ",
        "which Solo writes and reads differently; write the level as a grid";
    NoParameters: OwnRules =
        "found a Solo id with no parameters, expected them before it, as in `3x3:`";

    // A level.
    SecondPuzzle: BadRecord =
        "found a second puzzle for one level; give each puzzle a line or an object of its own";
    Second(part: &'static str): BadRecord =
        "found a second ", part, " for one level; put each right after its own puzzle";
    LoneKey: BadRecord = "found a key with no puzzle right before it; a full board is never a level";
    LoneLayout: BadRecord =
        "found a jigsaw layout with no puzzle right before it; it follows its board, with no title";
    CutKey: CellCount = "found what is left of a key, expected all ", size * size, " cells, as text";
    KeyWithBlank: BadRecord = "found a key with a blank in it; fill the blank, ",
        "or if this is a level, move it away from the one that it nearly solves";
    SavedGame: BadRecord = "found a saved game of the puzzle before it, which is no level; delete it";
    TextBetween: BadRecord = "found text between two boards of a level; put the name before the ",
        "puzzle and the note after the last board, or name the columns in a header";
    Fields(found: usize, expected: usize): BadRecord = "found ", Count(found, "field"),
        ", expected the header's ", expected, "; a field that holds the separator needs quotes";

    // The text around the levels.
    StrayLine: BadRecord = "found a line that is not part of a level; give it its puzzle, ",
        "or start it with `# ` if it is a comment";
    NotALevel: BadRecord = "found a value that is not a level where levels stand, ",
        "expected a board or an object with a puzzle";
    BoardInComment: BoardInComment = "found a puzzle in a comment, which may be a lost level; ",
        "to keep it, quote a name with `#` in it or start a new line; ",
        "to switch it off, give it a line of its own after `# `";
    BoardInBlockComment: BoardInComment =
        "found a board between `/*` and `*/`; delete those, or start its lines with `# `";
    FailedFormula: BadRecord = "found a spreadsheet's error where a level should be; ",
        "mend the formula, or delete the line";
    NotARow: BadRecord = "found a level that does not fit the header, so its rules are unknown; ",
        "give each column one field";
    ConflictMarker: BadRecord = "found a merge conflict marker; keep one side, and delete the markers";
    Unclosed(what: &'static str): Brackets = "found ", what, " that does not close";
    Expected(what: &'static str): Brackets = "expected ", what;
    WrongCount(found: usize, stated: usize): BadRecord =
        "found ", Count(found, "level"), ", but the header says ", stated;
    NoBoard: NoBoard = "found no board, expected one of ", Size(size);
    EmptyPack: NoBoard = "empty pack: found no board, expected some of ", Size(size);
    SecondBoard: SecondBoard = "found a second board, expected only one";
    Utf16: Utf16 = "found a NUL character, as in UTF-16 text, expected UTF-8";
    TooDeep: Brackets = "expected at most ", MAX_DEPTH, " lists and objects inside each other";
    TooLong: TooLong = "found too much text to read while compiling, expected at most ",
        MAX_TEXT_BYTES / 1024, " KiB for a board and the text before it, ",
        "or less of very short lines and signs; cut it, or read it in build.rs";
}

/// What a cell may be, in this alphabet and at this size.
struct AnyCell(Alphabet, usize);

impl Piece<AnyCell> {
    const fn write(self, text: &mut Text<'_>) {
        let AnyCell(alphabet, size) = self.0;
        let first = !matches!(alphabet, Alphabet::FromZero) as usize;
        let last_letter = (b'A' - 1 + alphabet.letters(size) as u8) as char;
        match alphabet {
            Alphabet::Detect if size > 9 => {
                append!(text, "a number from 1 to ", size, ", a symbol of one alphabet");
            }
            Alphabet::Letters => append!(text, "a letter from A to ", last_letter),
            _ if last_letter < 'A' => {
                append!(text, "a digit from ", first, " to ", size - 1 + first)
            }
            _ => append!(text, "a digit from ", first, " to ", last_letter),
        }
        append!(text, " or a blank");
    }
}

/// A character in quotes. One that may be invisible, or look like another, also gets its code.
struct Quoted(char);

impl Piece<Quoted> {
    const fn write(self, text: &mut Text<'_>) {
        let Quoted(character) = self.0;
        if !is_unprintable(character) {
            append!(text, "`", character, "`");
        }
        if character.is_ascii_graphic() {
            return;
        }
        append!(text, if is_unprintable(character) { "(U+" } else { " (U+" });
        let mut places = if character as u32 > 0xFFFF { 6 } else { 4 };
        while places > 0 {
            places -= 1;
            let digit = character as usize >> (4 * places) & 15;
            append!(text, b"0123456789ABCDEF"[digit] as char);
        }
        append!(text, ")");
    }
}
