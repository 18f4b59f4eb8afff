//! The words that stand beside the boards of a line, and whether they are what is left of another.

use super::class::blank;
use super::cursor::{Cursor, Position};
use super::error::{Detail, Mistake, ParseErrorKind};
use super::spelling::{CellSpan, Spelling};
use super::thresholds::{is_another_board, is_spoiled_puzzle, starts_puzzle_of};
use super::words::Words;

pub(super) struct Beside {
    words: usize,
    cells: usize,
    prose: usize,
    /// The longest word that could be the start of a board.
    pub(super) fragment: Option<CellSpan>,
    /// A word like `AAABBBCCC..`, which may have passed for a board as well.
    pub(super) layout: Option<Position>,
    /// The digits and spaces just passed, and the first such run that is as wide as half a board.
    run: Words,
    spoiled: Option<Words>,
}

impl Beside {
    pub(super) const fn new(start: Position) -> Self {
        Self {
            words: 0,
            cells: 0,
            prose: 0,
            fragment: None,
            layout: None,
            run: Words::none(start),
            spoiled: None,
        }
    }

    pub(super) const fn add_word<const N: usize>(&mut self, word: &Words) {
        self.words += word.count;
        self.prose += word.prose;
        if word.strays == 0 {
            self.cells += word.marks;
            let longest =
                if let Some(span) = self.fragment { span.end.byte - span.start.byte } else { 0 };
            if word.may_start_a_board() && word.marks > longest {
                let (start, end) = (word.start, word.end);
                self.fragment = Some(CellSpan { start, end, spelling: Spelling::Symbols });
            }
        }
        // `3 467    4`, or `…3.467…` after an editor has been at the dots.
        let has_known_blanks = word.strays == 0 && word.blanks & !blank::ZERO != 0;
        if word.prose > 0 || word.highest_numeral as usize > N || has_known_blanks {
            return self.end_run::<N>(word.start, word.end);
        }
        let run = &mut self.run;
        run.has_wide_space |= run.count > 0 && word.start.column > run.end.column + 1;
        run.first_word = if run.count == 0 { word.start } else { run.first_word };
        (run.count, run.end) = (run.count + 1, word.end);
        (run.marks, run.blanks) = (run.marks + word.marks, run.blanks | word.blanks);
        run.numerals += word.numerals + word.letters;
    }

    pub(super) const fn add_prose<const N: usize>(&mut self, start: Position, end: Position) {
        self.prose += end.column - start.column;
        self.end_run::<N>(start, end);
    }

    /// Ends the run of digits and spaces at one position, and begins the next at another.
    pub(super) const fn end_run<const N: usize>(&mut self, end: Position, next: Position) {
        if self.run.count > 0 {
            let width = end.column - self.run.start.column;
            if self.spoiled.is_none() && is_spoiled_puzzle::<N>(&self.run, width) {
                self.spoiled = Some(self.run);
            }
            self.run = Words::none(next);
        }
        (self.run.start, self.run.end) = (next, next);
    }

    /// Refuses if a board would be lost by taking only these from the line.
    pub(super) const fn check<const N: usize>(
        &self,
        cursor: &mut Cursor<'_, N>,
        line: &Words,
        boards: &[Option<CellSpan>; 3],
        has_a_puzzle: bool,
    ) -> Result<(), Mistake> {
        cursor.charge(20);
        let is_a_list =
            is_another_board::<N>(self.words) && self.cells >= N && self.words > self.prose;
        let has_more_cells = is_another_board::<N>(self.cells) && self.cells > self.prose;
        match (boards, self.layout, self.spoiled, self.fragment) {
            ([Some(first), second, _], Some(layout), ..)
                if second.is_some() || first.start.byte != layout.byte =>
            {
                Err(Mistake::new(ParseErrorKind::OwnRules, layout).with(Detail::Layout))
            }
            // `    3 467    4`, with its solution or alone.
            ([_, None, _], _, Some(run @ Words { count: 2.., .. }), _) if !has_a_puzzle => {
                Err(Mistake::new(ParseErrorKind::SpaceBlanks, run.start))
            }
            // `3046700004,2198354678736492`, where a spreadsheet has dropped the first zeros.
            ([Some(_), None, _], _, Some(run), _) if !has_a_puzzle => {
                Err(cut_short::<N>(run.first_word, run.end))
            }
            // `2..5...14,287569314..`
            ([Some(solution), None, _], _, _, Some(word))
                if !has_a_puzzle && is_start_of(cursor, word, *solution) =>
            {
                Err(cut_short::<N>(word.start, word.end))
            }
            ([Some(_), ..], ..) if is_a_list || has_more_cells => {
                Err(Mistake::new(ParseErrorKind::SecondBoard, line.end))
            }
            _ => Ok(()),
        }
    }
}

/// The mistake that a board in one word ends too soon.
pub(super) const fn cut_short<const N: usize>(start: Position, end: Position) -> Mistake {
    Mistake::new(ParseErrorKind::CellCount, end).counting(end.column - start.column, N * N)
}

const fn is_start_of<const N: usize>(
    cursor: &mut Cursor<'_, N>,
    word: CellSpan,
    solution: CellSpan,
) -> bool {
    let (text, length) = (cursor.ahead().0, word.end.byte - word.start.byte);
    cursor.charge(length as u64);
    length < solution.end.byte - solution.start.byte
        && starts_puzzle_of((text, word.start.byte), length, (text, solution.start.byte))
}
