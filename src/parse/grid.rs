//! Finds out whether a grid starts at a line, and which lines are its rows.

use super::class::blank;
use super::cursor::{Cursor, Position, look_ahead};
use super::error::{Mistake, ParseErrorKind};
use super::label::is_header;
use super::line::{Kind, Line, Stop, read_line};
use super::rows::{Grid, Rows, counts_as_row, pass_next_label, read_rows};
use super::yaml::read_yaml;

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
        Kind::Row(_) | Kind::Title | Kind::Number | Kind::Mistake(_) => find_grid(cursor, first),
        _ => Ok(None),
    };
    let found = match found {
        Ok(None)
            if first.is_whole
                && first.words.blanks & blank::DASH != 0
                && first.words.count <= 4 =>
        {
            cursor.go_to(first.words.start);
            read_yaml(cursor)
        }
        found => found,
    };
    match found {
        Ok(Some(_)) => {}
        Ok(None) => cursor.go_to(next_line),
        Err(_) => skip_grid(cursor, first.words.start),
    }
    found
}

const fn find_grid<const N: usize>(cursor: &mut Cursor<'_, N>, first: &Line) -> Found<N> {
    let (words, next_line) = (&first.words, cursor.position());
    let is_row = matches!(first.kind, Kind::Row(_));
    // Markdown needs a header, so a table may have an empty one.
    let is_empty_header = is_row && words.count == 0 && words.bars > 0;
    if (is_empty_header || is_header(cursor, words))
        && let Some(grid) = attempt!(grid_under_header(cursor, is_row))
    {
        return Ok(Some(grid));
    }
    // With one blank, a labelled row has `N` words as well. So have rows that all end in a comma.
    cursor.go_to(next_line);
    let has_a_spare_field = words.bars == N + 2
        || words.fields == N + 1
            && !(has_a_spare_comma(first) && has_a_spare_comma(&read_line(cursor)));
    cursor.go_to(words.start);
    if (has_a_spare_field || !is_row) && words.may_be_a_labelled_row::<N>() && has_labels(cursor) {
        return read_rows(cursor, Rows::Labelled);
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

/// Whether the next two rows begin with labels, one following the other.
const fn has_labels<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let (mut label, mut rows) = (None, 0);
    look_ahead!(cursor, {
        while rows < 2 {
            match (pass_next_label(cursor, &mut label), read_line(cursor)) {
                (true, Line { kind: Kind::Row(_), .. }) => rows += 1,
                (false, Line { kind: Kind::Gap | Kind::Comment, .. }) if rows > 0 => {}
                _ => break,
            }
        }
    });
    rows == 2
}

/// `1 2 3 4 5 6 7 8 9` is a header above exactly `N` rows, and otherwise the first row itself.
const fn grid_under_header<const N: usize>(cursor: &mut Cursor<'_, N>, is_row: bool) -> Found<N> {
    let mut first = next_content(cursor);
    if first.may_be_a_rule() && first.words.bars > 0 && first.words.count > 0 {
        first = next_content(cursor); // Markdown's `|-|-|`
    }
    cursor.go_to(first.words.start);
    let has_room = first.words.count != N || first.words.fields > N || first.words.bars > N + 1;
    if has_room && has_labels(cursor) {
        return match read_rows(cursor, Rows::Labelled) {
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
    if style.blanks == 0 && style.ends_in_rule {
        return Ok(None);
    }
    match plain_rows(cursor, &first) {
        Ok(Some(grid)) if !look_ahead!(cursor, is_one_more_row(cursor)) => Ok(Some(grid)),
        _ => Ok(None),
    }
}

/// Whether a row is next that cannot be the next table's header.
const fn is_one_more_row<const N: usize>(cursor: &mut Cursor<'_, N>) -> bool {
    let next = next_content(cursor);
    matches!(next.kind, Kind::Row(_)) && !next.may_be_a_rule() && !is_header(cursor, &next.words)
}

/// What the first `N` rows, with any like `---------`, say about a grid.
struct Style {
    rows: usize,
    sure_rows: usize,
    /// The kinds of blank in the sure rows.
    blanks: u8,
    ends_in_rule: bool,
}

const fn style_of<const N: usize>(cursor: &mut Cursor<'_, N>, start: Position) -> Style {
    let mut style = Style { rows: 0, sure_rows: 0, blanks: 0, ends_in_rule: false };
    cursor.go_to(start);
    while style.rows < N {
        let line @ Line { kind: Kind::Row(_), .. } = next_content(cursor) else { break };
        (style.rows, style.ends_in_rule) = (style.rows + 1, line.may_be_a_rule());
        if !style.ends_in_rule {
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
    if style.sure_rows == 0 && style.rows < N {
        return Ok(None);
    }
    let mut blanks = style.blanks;
    if blanks == 0 && style.sure_rows < N {
        // With no blank in any sure row, the doubtful lines are rules if there are enough without them.
        if style.sure_rows > 0
            && let Ok(grid) = rows_from(cursor, start, Rows::WithBlanks(0))
        {
            return Ok(grid);
        }
        blanks = u8::MAX;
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
