//! Reads a level file: its header, and then pieces, of which it joins those that make one level.

use super::error::{Cause, Part, ReadError};
use super::excerpt::padding;
use super::json::Nesting;
use super::line::Piece;
use super::piece::{Next, Title, next_piece};
use super::record::Record;
use super::scan::{indent, number, skip_empty_lines};
use crate::parse::board::is_ignorable_line;
use crate::parse::cursor::{Bookmark, Cursor, Limit};

/// The most entries in a pack. Proving this many hard puzzles already takes rustc minutes.
pub const MAX_ENTRIES: usize = 20_000;

/// How far a file has been read: all that the next constant needs to go on.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub(crate) bookmark: Bookmark,
    nesting: Nesting,
    header: Header,
    /// How many levels have been read, or `None` after an error.
    levels: Option<usize>,
    is_after_untitled_grid: bool,
}

#[derive(Clone, Copy)]
enum Header {
    Unread,
    Count {
        stated: usize,
        line: usize,
    },
    /// There is nothing to compare at the end.
    Passed,
}

impl Progress {
    pub(crate) const START: Self = Self {
        bookmark: Bookmark::START,
        nesting: Nesting::OUTSIDE,
        header: Header::Unread,
        levels: Some(0),
        is_after_untitled_grid: false,
    };

    /// For a text that is no level file, the bookmark is all.
    pub(crate) const fn at(bookmark: Bookmark) -> Self {
        Self { bookmark, ..Self::START }
    }
}

/// A level ends where the next begins, so the reader is a piece ahead of its progress.
#[derive(Clone)]
pub(crate) struct LevelReader<'a, const N: usize> {
    pub(crate) cursor: Cursor<'a, N>,
    pub(crate) progress: Progress,
    /// The piece after the progress, and the nesting after that piece.
    ahead: Option<(Next<N>, Nesting)>,
    /// The first piece that went past a limit of the cursor. Nothing that was read with it counts.
    pub(crate) overrun: Option<(Limit, Bookmark)>,
}

impl<'a, const N: usize> LevelReader<'a, N> {
    /// The cursor stands at the progress.
    pub(crate) const fn new(cursor: Cursor<'a, N>, progress: Progress) -> Self {
        Self { cursor, progress, ahead: None, overrun: None }
    }

    /// Reading can go on after an error.
    pub(crate) const fn next_level(&mut self) -> Option<Result<Record<N>, ReadError>> {
        if let Header::Unread = self.progress.header {
            self.read_header();
        }
        let level = match self.take() {
            Next::Piece(piece, title) => self.level_from(piece, title),
            Next::Error(error) => {
                self.skip_layout_and_key();
                Err(error)
            }
            Next::End => return self.check_count(),
        };
        self.progress.levels = match (&level, self.progress.levels) {
            (Ok(_), Some(levels)) => Some(levels + 1),
            _ => None,
        };
        Some(level)
    }

    const fn peek(&mut self) -> &Next<N> {
        if self.ahead.is_none() {
            let (start, mut nesting) = (self.cursor.begin_item(), self.progress.nesting);
            self.ahead = Some((next_piece(&mut self.cursor, &mut nesting), nesting));
            if let (None, limit @ (Limit::Spent | Limit::TooLong)) =
                (self.overrun, self.cursor.end_item(start))
            {
                self.overrun = Some((limit, start));
            }
        }
        if let Some((next, _)) = &self.ahead { next } else { &Next::End }
    }

    const fn take(&mut self) -> Next<N> {
        let next = *self.peek();
        if let Some((_, nesting)) = self.ahead {
            (self.progress.bookmark, self.progress.nesting) = (self.cursor.bookmark(), nesting);
        }
        self.ahead = None;
        next
    }

    /// Reads the level that starts with this piece.
    const fn level_from(
        &mut self,
        first: Piece<N>,
        title: Option<Title>,
    ) -> Result<Record<N>, ReadError> {
        let Piece { record, start, is_grid } = first;
        if let part @ (Part::Key | Part::Layout) = record.first_part() {
            return Err(ReadError::at(&mut self.cursor, start, Cause::NoPuzzleBefore(part)));
        }
        let level = self.join_maps_and_key(record, is_grid);
        // Among grids with no titles, a word between two empty lines is what is left of one.
        if let Some(Title { start, is_apart: true }) = title
            && (self.progress.is_after_untitled_grid
                || matches!(self.peek(), Next::Piece(next, _) if next.is_grid && next.record.name.is_empty()))
        {
            return Err(ReadError::at(&mut self.cursor, start.position(), Cause::StrayLine));
        }
        self.progress.is_after_untitled_grid = is_grid && record.name.is_empty();
        level
    }

    /// Joins to a puzzle the layout, cage map and key that follow it.
    const fn join_maps_and_key(
        &mut self,
        mut record: Record<N>,
        is_grid: bool,
    ) -> Result<Record<N>, ReadError> {
        loop {
            let lacks_a_map = is_grid && matches!(record, Record { key: None, cages: None, .. });
            match self.peek() {
                Next::Piece(next, _) => match next.record.first_part() {
                    Part::Key => {}
                    Part::Layout => {}
                    Part::Cages if next.record.name.is_empty() && lacks_a_map => {}
                    _ => return Ok(record),
                },
                // Without its map the puzzle would be a second error.
                Next::Error(error) if error.is_in_a_map() && lacks_a_map => {}
                Next::Error(_) | Next::End => return Ok(record),
            }
            match self.take() {
                Next::Piece(next, _) => {
                    // A title above a layout may be that of a level that has lost its board.
                    if matches!(next.record.first_part(), Part::Layout)
                        && !next.record.name.is_empty()
                    {
                        return Err(ReadError::at(
                            &mut self.cursor,
                            next.start,
                            Cause::NoPuzzleBefore(Part::Layout),
                        ));
                    } else if let Err(cause) = record.join(&next.record) {
                        return Err(ReadError::at(&mut self.cursor, next.start, cause));
                    }
                }
                Next::Error(error) => {
                    self.skip_layout_and_key();
                    return Err(error);
                }
                Next::End => {}
            }
        }
    }

    /// Passes what belongs to a bad puzzle, so that it is one error.
    const fn skip_layout_and_key(&mut self) {
        while let Next::Piece(next, _) = self.peek()
            && let part @ (Part::Layout | Part::Key) = next.record.first_part()
        {
            self.take();
            if let Part::Key = part {
                return;
            }
        }
    }

    /// Moves past the first line if it is a header, which it is only if it is nothing else.
    const fn read_header(&mut self) {
        let cursor = &mut self.cursor;
        cursor.begin_item();
        skip_empty_lines(cursor);
        let margin = indent(cursor);
        while !matches!(cursor.byte(margin), alphanumeric!() | b'[' | b'{' | 0)
            && is_ignorable_line(cursor)
        {
            cursor.next_line();
            skip_empty_lines(cursor);
        }
        let first_line = cursor.bookmark();
        let header = header_ahead(cursor);
        let start = Progress { header: Header::Passed, ..self.progress };
        self.go_to(start);
        let Some(header) = header else { return };
        let is_header = match self.take() {
            // Above the first grid, `Easy` is its title and `50` is a count, unless the next grid
            // shows otherwise.
            Next::Piece(piece, Some(title)) => {
                _ = self.level_from(piece, Some(title));
                match (*self.peek(), header) {
                    (Next::Piece(_, Some(next)), Header::Count { .. }) => {
                        self.cursor.resume(next.start);
                        !matches!(header_ahead(&mut self.cursor), Some(Header::Count { .. }))
                    }
                    (_, Header::Count { .. }) => true,
                    (Next::Piece(_, None), _) => title.is_apart,
                    _ => false,
                }
            }
            Next::Error(ReadError { cause: Cause::StrayLine, .. }) => true,
            // A bad grid has taken the line for its title, or a count is no board.
            Next::Error(_) => matches!(header, Header::Count { .. }),
            Next::Piece(_, None) | Next::End => false,
        };
        self.go_to(start);
        if is_header {
            self.cursor.resume(first_line);
            self.cursor.next_line();
            self.progress = Progress { bookmark: self.cursor.bookmark(), header, ..start };
        }
    }

    const fn go_to(&mut self, progress: Progress) {
        self.cursor.resume(progress.bookmark);
        (self.progress, self.ahead) = (progress, None);
    }

    /// At the end of the file, compares the levels with the header, once.
    const fn check_count(&mut self) -> Option<Result<Record<N>, ReadError>> {
        let (line, cause) = match (self.progress.levels, self.progress.header) {
            (Some(found), Header::Count { stated, line }) if found != stated => {
                (line, Cause::WrongCount { stated, found })
            }
            (Some(0), _) => (1, Cause::Empty),
            _ => return None,
        };
        self.progress.levels = None;
        Some(Err(ReadError::on_line(line, cause)))
    }
}

/// The header that this line could be: a count, or words that each start with a letter.
const fn header_ahead<const N: usize>(cursor: &mut Cursor<'_, N>) -> Option<Header> {
    let (mut header, mut offset) = (None, 0);
    loop {
        let word = offset;
        while padding(cursor, offset) == 0 && !matches!(cursor.byte(offset), b'\n' | b'\r' | 0) {
            offset += 1;
        }
        let first = word + matches!(cursor.byte(word), b'(' | b'[') as usize;
        header = match (header, cursor.byte(first)) {
            _ if offset == word => header,
            (_, b'#' | b'/') => return header,
            // Outside ASCII, only punctuation and symbols start with E2.
            (None | Some(Header::Passed), b'A'..=b'Z' | b'a'..=b'z' | 0xC3..=0xE1 | 0xE3..) => {
                Some(Header::Passed)
            }
            (None, _) => match number(cursor, word) {
                Some((stated, end)) if end == offset && end - word < 7 => {
                    Some(Header::Count { stated, line: cursor.position().line })
                }
                _ => return None,
            },
            _ => return None,
        };
        match padding(cursor, offset) {
            0 => return header,
            width => offset += width,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Cursor, LevelReader, Progress};
    use crate::parse::alphabet::Alphabet;

    #[test]
    fn any_text_costs_in_proportion_to_its_length() {
        let steps = |text: &str| {
            let mut reader =
                LevelReader::new(Cursor::<4>::new(text, Alphabet::Detect), Progress::START);
            while reader.next_level().is_some() {}
            reader.cursor.steps()
        };
        let starts = [
            "",
            "1......2..4..3..",
            "aabb\naabb\nccdd\nccdd\n",
            "[\"1......2..4..3..\",",
            "{",
            "[[",
            "2x2:",
        ];
        let units = [
            "a",
            "a ",
            "a\n",
            "\n",
            "#\n",
            "-\n",
            "|",
            "1 ",
            "1\n",
            "aabb\n",
            "1...\n",
            "a = 1\n",
            "a = 1 ",
            "2x2:",
            "2x2:p ",
            "2x2:p\n",
            "[",
            "[\n",
            "[1]\n",
            "[1],",
            "{\n",
            "{}",
            "\"a\":1,",
            "\"a\",",
            "1......2..4..3.. ",
            "aabbaabbccddccdd ",
            "{\"a\":\"1......2..4..3..\"},",
            "\"1......2..4..3..\",",
            "[0,\n",
            "title\n----\n",
        ];
        for (start, unit) in starts.into_iter().flat_map(|start| units.map(|unit| (start, unit))) {
            let [short, long] =
                [200, 800].map(|times| steps(&[start, &unit.repeat(times)].concat()));
            assert!(long < 5 * short, "{start:?} and {unit:?}: {short}, then {long}");
        }
    }
}
