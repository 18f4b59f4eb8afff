//! A level as it was read, at its own size, and the proof that it is right.

use super::error::{LevelError, Problem};
use crate::board::{BLANK, Board};
use crate::check::{check_solved, check_solves, is_solved, keeps};
use crate::logic::grade::Grades;
use crate::logic::refusal::Refusal;
use crate::logic::verdict::prove;
use crate::read::excerpt::Excerpt;
use crate::read::mistake::{Cause, Mistake};
use crate::read::options::Mode;
use crate::read::position::Position;
use crate::read::record::Record;
use crate::rules::cage::Cages;
use crate::rules::error::RulesError;
use crate::rules::jigsaw::Jigsaw;
use crate::rules::{Blocks, Rules};
use crate::solve::budget::fuel_of;

#[derive(Clone, Copy)]
pub(crate) struct Unproven<const N: usize> {
    pub(crate) at: Position,
    pub(crate) givens: Board<N>,
    /// The key, and its line.
    key: Option<(Board<N>, usize)>,
    changes: Option<Changes<N>>,
    pub(crate) name: Excerpt,
    pub(crate) note: Excerpt,
}

/// What a level changes in the file's rules.
#[derive(Clone, Copy)]
struct Changes<const N: usize> {
    blocks: Option<Blocks<N>>,
    cages: Cages<N>,
    has_diagonals: bool,
    has_windows: bool,
}

impl<const N: usize> Unproven<N> {
    pub(crate) const fn new(entry: &Result<Record, Mistake>) -> Result<Self, Mistake> {
        let record = match entry {
            Ok(record) => record,
            Err(mistake) => return Err(*mistake),
        };
        let (at, givens, key) = match record {
            Record { puzzle: Some(puzzle), key, .. } => (puzzle.at, puzzle.board(), key),
            Record { cages: Some(cages), key, .. } => (cages.at, [[BLANK; N]; N], key),
            Record { key: Some(full), .. } => (full.at, full.board(), &None),
            _ => unreachable!(),
        };
        let key = if let Some(key) = key { Some((key.board(), key.at.line)) } else { None };
        let changes = match record {
            Record {
                layout: None,
                cages: None,
                boxes: None,
                has_diagonals: false,
                has_windows: false,
                ..
            } => None,
            _ => match Changes::of(record) {
                Ok(changes) => Some(changes),
                Err(error) => return Err(Cause::Rules(error).at(at)),
            },
        };
        Ok(Self { at, givens, key, changes, name: record.name, note: record.note })
    }

    /// Whether its rules are other than the file's.
    pub(crate) const fn has_own_rules(&self, file: &Option<Rules<N>>) -> bool {
        let (changes, file) = match (&self.changes, file) {
            (Some(changes), Some(file)) => (changes, file),
            (_, file) => return file.is_none(),
        };
        let has_own_blocks = match (&changes.blocks, &file.blocks) {
            (None, _) => false,
            // Each of Solo's ids names its boxes.
            (Some(Blocks::Boxes(ours)), Blocks::Boxes(theirs)) => ours.height != theirs.height,
            _ => true,
        };
        has_own_blocks
            || changes.cages.count > 0
            || changes.has_diagonals && file.diagonals == 0
            || changes.has_windows && file.windows == 0
    }

    /// The rules of this level. The file has none if nobody named any and its size has no boxes.
    pub(crate) const fn rules(
        &self,
        file: &Option<Rules<N>>,
        mode: Mode,
    ) -> Result<Rules<N>, Mistake> {
        match self.try_rules(file) {
            Err(error) => Err(Cause::Rules(error).at(self.at)),
            Ok(_) if !matches!(mode, Mode::Levels) && self.has_own_rules(file) => {
                Err(Cause::OwnRules("diagonals or windows").at(self.at))
            }
            Ok(rules) => Ok(rules),
        }
    }

    const fn try_rules(&self, file: &Option<Rules<N>>) -> Result<Rules<N>, RulesError> {
        let mut rules = match (file, &self.changes) {
            (Some(rules), _) => *rules,
            (None, Some(Changes { blocks: Some(_), .. })) => attempt!(Rules::try_latin()),
            (None, _) => attempt!(Rules::try_classic()),
        };
        let Some(changes) = &self.changes else { return Ok(rules) };
        if let Some(blocks) = changes.blocks {
            rules.blocks = blocks;
        }
        attempt!(rules.cages.add_all(&changes.cages));
        if changes.has_diagonals {
            rules = rules.with_diagonals();
        }
        if changes.has_windows { rules.try_with_windows() } else { Ok(rules) }
    }

    /// What the macro of this mode asks of it.
    pub(crate) const fn verdict(
        &self,
        mode: Mode,
        rules: &Rules<N>,
        grades: Grades,
        budget: u64,
    ) -> Result<Board<N>, LevelError<N>> {
        match (mode, &self.key) {
            (Mode::Solved, None) if is_solved(rules, &self.givens) => Ok(self.givens),
            (Mode::Solved, _) => match check_solved(rules, &self.givens) {
                Ok(()) => self.compare_key(rules, self.givens),
                Err(report) => {
                    Err(LevelError::new(self.at.line, Problem::Board(Refusal::Board(report))))
                }
            },
            _ => self.prove(rules, grades, budget),
        }
    }

    /// The only solution, which is the key if there is one.
    pub(crate) const fn prove(
        &self,
        rules: &Rules<N>,
        grades: Grades,
        budget: u64,
    ) -> Result<Board<N>, LevelError<N>> {
        match prove(rules, &self.givens, grades, &mut fuel_of(budget)) {
            Ok(solution) => self.compare_key(rules, solution),
            Err(refusal) => Err(LevelError::new(self.at.line, Problem::Board(refusal))),
        }
    }

    #[cfg(feature = "build")]
    pub(crate) const fn without_key(&self) -> Self {
        Self { key: None, ..*self }
    }

    /// The puzzle has one solution, so a key that solves it is that one.
    pub(crate) const fn compare_key(
        &self,
        rules: &Rules<N>,
        solution: Board<N>,
    ) -> Result<Board<N>, LevelError<N>> {
        let Some((key, line)) = &self.key else { return Ok(solution) };
        // The solution has no blanks, so a key that keeps it is the same board.
        if keeps(key, &solution) {
            return Ok(solution);
        }
        match check_solves(rules, key, &self.givens) {
            Ok(()) => Ok(solution),
            Err(report) => {
                Err(LevelError::new(*line, Problem::Key { report, puzzle_line: self.at.line }))
            }
        }
    }
}

impl<const N: usize> Changes<N> {
    const fn of(record: &Record) -> Result<Self, RulesError> {
        let blocks = match (&record.layout, record.boxes) {
            (Some(layout), _) => Some(Blocks::Jigsaw(attempt!(Jigsaw::new(&layout.board())))),
            (None, Some(shape)) => Some(Blocks::Boxes(shape)),
            (None, None) => None,
        };
        let mut cages = Cages::NONE;
        if let Some(map) = &record.cages {
            attempt!(
                cages.add_labelled(map.cage_of.split_at(N * N).0, map.sums.split_at(map.count).0)
            );
        }
        Ok(Self {
            blocks,
            cages,
            has_diagonals: record.has_diagonals,
            has_windows: record.has_windows,
        })
    }
}
