//! Finds out whether a grid starts at a line, and which lines are its rows.

use super::class::blank;
use super::cursor::{Cursor, Position, look_ahead};
use super::error::{Mistake, ParseErrorKind};
use super::label::is_header;
use super::line::{Kind, Line, Stop, read_line};
use super::rows::{Grid, Rows, counts_as_row, pass_next_label, read_rows};
use super::yaml::read_yaml;
use crate::board::BLANK;

type Found<const N: usize> = Result<Option<Grid<N>>, Mistake>;

/// Reads the grid that starts with the line just read. If none does, the cursor stays, and after an
/// error it is past the grid.
pub(super) const fn read_grid<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    first: &Line,
) -> Found<N> {
    cursor.charge(30);
    let next_line = cursor.position();
    let found = match first.kind {
        Kind::End | Kind::Comment | Kind::Boards(..) | Kind::Array => Ok(None),
        Kind::Gap => yaml_at(cursor, first),
        _ => match find_grid(cursor, first) {
            Ok(None) => yaml_at(cursor, first),
            found => found,
        },
    };
    match found {
        Ok(Some(_)) => {}
        Ok(None) => cursor.go_to(next_line),
        Err(_) => skip_grid(cursor, first.words.start),
    }
    found
}

const fn yaml_at<const N: usize>(cursor: &mut Cursor<'_, N>, first: &Line) -> Found<N> {
    cursor.go_to(first.words.start);
    if first.is_whole && first.words.may_be_a_yaml_item() { read_yaml(cursor) } else { Ok(None) }
}

const fn find_grid<const N: usize>(cursor: &mut Cursor<'_, N>, first: &Line) -> Found<N> {
    let (words, next_line) = (&first.words, cursor.position());
    let is_row = matches!(first.kind, Kind::Row(_));
    // Markdown needs a header, so a table may have an empty one.
    if (first.is_empty_between_bars() || is_header(cursor, words))
        && let Some(grid) = attempt!(grid_under_header(cursor, first))
    {
        return Ok(Some(grid));
    }
    if has_labels(cursor, first, next_line) {
        return rows_from(cursor, words.start, Rows::Labelled);
    }
    if !is_row {
        return Ok(None);
    }
    // `<id>123456789</id>` is no row unless another follows.
    if !first.is_whole && !matches!(first.stop, Stop::Escape) {
        cursor.go_to(next_line);
        if !matches!(next_content(cursor).kind, Kind::Row(_)) {
            return Ok(None);
        }
    }
    plain_rows(cursor, first)
}

const fn has_a_spare_comma(line: &Line) -> bool {
    matches!(line.kind, Kind::Row(_)) && line.words.ends_in_delimiter()
}

/// The next line that is not a gap or a comment.
const fn next_content<const N: usize>(cursor: &mut Cursor<'_, N>) -> Line {
    loop {
        let line = read_line(cursor);
        if !matches!(line.kind, Kind::Gap | Kind::Comment) {
            return line;
        }
    }
}

/// Whether this line and the next row begin with labels, one following the other.
const fn has_labels<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    first: &Line,
    next_line: Position,
) -> bool {
    let words = &first.words;
    if !words.may_be_a_labelled_row::<N>() {
        return false;
    }
    // With one blank, a labelled row has `N` words as well. So have rows that all end in a comma.
    cursor.go_to(next_line);
    if let Kind::Row(_) = first.kind
        && (words.fields != N + 1 && words.bars != N + 2
            || has_a_spare_comma(first) && has_a_spare_comma(&read_line(cursor)))
    {
        return false;
    }
    let (mut label, mut rows) = (None, 0);
    cursor.go_to(words.start);
    while rows < 2 {
        match (pass_next_label(cursor, &mut label), read_line(cursor)) {
            (true, Line { kind: Kind::Row(_), .. }) => rows += 1,
            (false, Line { kind: Kind::Gap | Kind::Comment, .. }) if rows > 0 => {}
            _ => return false,
        }
    }
    true
}

/// `1 2 3 4 5 6 7 8 9` is a header above exactly `N` rows, and otherwise the first row itself.
const fn grid_under_header<const N: usize>(cursor: &mut Cursor<'_, N>, header: &Line) -> Found<N> {
    let is_row = matches!(header.kind, Kind::Row(_));
    let mut first = next_content(cursor);
    if first.may_be_a_rule() && first.words.bars > 0 && first.words.count > 0 {
        first = next_content(cursor); // Markdown's `|-|-|`
    }
    if has_labels(cursor, &first, cursor.position()) {
        return match rows_from(cursor, first.words.start, Rows::Labelled) {
            // `0 1 2 3 4` may itself be the row with the label 0.
            Err(_) if !is_row => Ok(None),
            found => found,
        };
    }
    if !matches!(first.kind, Kind::Row(_)) {
        return Ok(None);
    } else if !is_row {
        return plain_rows(cursor, &first);
    }
    // Under eight full rows, `---------` is a rule and not a ninth.
    let style = style_of(cursor, first.words.start);
    if style.blanks == 0
        && style.sure_rows < N
        && (style.ends_in_rule || style.sure_rows + style.rules + style.spacers != N)
    {
        return Ok(None);
    }
    let Ok(Some(grid)) = plain_rows(cursor, &first) else { return Ok(None) };
    let is_header =
        look_ahead!(cursor, !is_one_more_row(cursor) || !can_be_first_row(cursor, header));
    Ok(if is_header { Some(grid) } else { None })
}

/// Whether a row is next, other than the next table's header after an empty line.
const fn is_one_more_row<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let is_apart = cursor.is_at_line_end();
    let next = next_content(cursor);
    matches!(next.kind, Kind::Row(_))
        && !(is_apart && (next.is_empty_between_bars() || is_header(cursor, &next.words)))
}

/// Whether a grid starts with this line, and has none of its digits again in the same column.
const fn can_be_first_row<const N: usize>(cursor: &mut Cursor<'_, N>, header: &Line) -> bool {
    let Ok(Some(grid)) = plain_rows(cursor, header) else { return false };
    let (Ok(board), mut k) = (grid.builder.finish(), N) else { return false };
    cursor.charge((N * N) as u64);
    while k < N * N && (board[0][k % N] == BLANK || board[0][k % N] != board[k / N][k % N]) {
        k += 1;
    }
    k == N * N
}

/// What the first `N` rows, with any like `---------`, say about a grid.
struct Style {
    sure_rows: usize,
    /// The kinds of blank in the sure rows.
    blanks: u8,
    /// The lines like `---------` or `,,,,,,,,`, and whether the last line was one.
    rules: usize,
    ends_in_rule: bool,
    /// The lines like `|   |   |`, which some frames have between all their rows.
    spacers: usize,
}

const fn style_of<const N: usize>(cursor: &mut Cursor<'_, N>, start: Position) -> Style {
    let mut style = Style { sure_rows: 0, blanks: 0, rules: 0, ends_in_rule: false, spacers: 0 };
    cursor.go_to(start);
    while style.sure_rows + style.rules < N && style.spacers <= 2 * N {
        let line @ Line { kind: Kind::Row(_), .. } = next_content(cursor) else { break };
        style.ends_in_rule = line.may_be_a_rule() && !line.is_empty_between_bars();
        if line.is_empty_between_bars() {
            style.spacers += 1;
        } else if style.ends_in_rule {
            style.rules += 1;
        } else {
            (style.sure_rows, style.blanks) = (style.sure_rows + 1, style.blanks | line.blanks());
        }
    }
    style
}

/// Reads rows with no labels. `None` means that the first was only a rule line.
///
/// `---------` is a blank row in a grid that has rows like `2--5---14`, and a rule in any other.
const fn plain_rows<const N: usize>(cursor: &mut Cursor<'_, N>, first: &Line) -> Found<N> {
    let start = first.words.start;
    if let Some(grid) = attempt!(rows_from(cursor, start, Rows::Unknown)) {
        return Ok(Some(grid));
    }
    let style = style_of(cursor, start);
    if style.sure_rows == 0 && style.rules < N {
        return Ok(None);
    }
    let mut blanks = style.blanks;
    if blanks == 0 && style.sure_rows < N {
        // Among full rows such as `287569314`, `---------` is a rule if there are `N` without it.
        if style.sure_rows > 0
            && let Ok(grid) = rows_from(cursor, start, Rows::WithBlanks(0))
        {
            return Ok(grid);
        }
        blanks = if style.rules > 0 && style.spacers > 0 { !blank::EMPTY_FIELD } else { u8::MAX };
    }
    let grid = attempt!(rows_from(cursor, start, Rows::WithBlanks(blanks)));
    if first.may_be_a_rule() && counts_as_row(first, blanks) && could_start_a_line_later(cursor) {
        return Err(Mistake::new(ParseErrorKind::AmbiguousLine, start));
    }
    Ok(grid)
}

const fn rows_from<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    start: Position,
    rows: Rows,
) -> Found<N> {
    cursor.go_to(start);
    read_rows(cursor, rows)
}

/// Whether exactly one more row follows, so that the grid's blank first row may have been a
/// separator. Spreadsheets write an empty line as a row of empty fields.
const fn could_start_a_line_later<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let (next, after) = look_ahead!(cursor, (read_line(cursor), read_line(cursor)));
    let is_row = matches!(next.kind, Kind::Row(_));
    is_row && (after.may_be_a_rule() || !matches!(after.kind, Kind::Row(_)))
}

/// Moves past a damaged grid, to where another board surely begins: a title, or an empty line
/// if such lines do not also stand between this grid's bands.
pub(super) const fn skip_grid<const N: usize>(cursor: &mut Cursor<'_, N>, start: Position) {
    let (mut rows, mut has_empty_lines) = (0, false);
    cursor.go_to(start);
    loop {
        let line = read_line(cursor);
        match line.kind {
            Kind::Gap if line.words.is_empty() && rows > N / 2 && !has_empty_lines => return,
            Kind::Gap if line.words.is_empty() => has_empty_lines = rows > 0,
            Kind::Gap | Kind::Comment => {}
            Kind::Row(_) => rows += 1,
            _ if line.is_damaged_row::<N>() || line.words.start.byte == start.byte => {
                if cursor.is_at_end() {
                    return;
                }
                rows += 1;
            }
            _ => {
                cursor.go_to(line.words.start);
                return;
            }
        }
    }
}
