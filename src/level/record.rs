//! What a file says of one level, and the proof that it is right.

use super::error::{Cause, LevelError, Part, Problem, ReadError};
use super::excerpt::Excerpt;
use crate::board::{BLANK, Board};
use crate::check::{check_solved, check_solves, is_solved};
use crate::parse::entry::is_full;
use crate::rules::cage::Cages;
use crate::rules::error::RulesError;
use crate::rules::{Blocks, Rules};
use crate::solve::unique_solution;

/// A level, or while it is being read a part of one.
#[derive(Clone, Copy)]
pub(crate) struct Record<const N: usize> {
    pub(crate) line: usize,
    /// A cage map may come without any.
    pub(crate) givens: Option<Board<N>>,
    /// The key, and its line.
    pub(crate) key: Option<(Board<N>, usize)>,
    // What this level changes in the file's rules.
    pub(super) blocks: Option<Blocks<N>>,
    pub(super) cages: Option<Cages<N>>,
    pub(super) has_diagonals: bool,

    pub(crate) name: Excerpt,
    pub(crate) note: Excerpt,
}

impl<const N: usize> Record<N> {
    pub(crate) const EMPTY: Self = Self {
        line: 0,
        givens: None,
        key: None,
        blocks: None,
        cages: None,
        has_diagonals: false,
        name: Excerpt::EMPTY,
        note: Excerpt::EMPTY,
    };

    /// A full board is a key, and any other a puzzle.
    pub(super) const fn of_board(board: Board<N>, line: usize) -> Self {
        if is_full(&board) {
            Self { line, key: Some((board, line)), ..Self::EMPTY }
        } else {
            Self { line, givens: Some(board), ..Self::EMPTY }
        }
    }

    pub(crate) const fn givens(&self) -> Board<N> {
        if let Some(givens) = self.givens { givens } else { [[BLANK; N]; N] }
    }

    /// The first of the parts that it has, in the order in which a file gives them.
    pub(super) const fn first_part(&self) -> Part {
        match self {
            Self { givens: Some(_), .. } => Part::Puzzle,
            Self { cages: Some(_), .. } => Part::Cages,
            Self { blocks: Some(_), .. } => Part::Layout,
            _ => Part::Key,
        }
    }

    /// Adds the parts of `other`, unless it has one of them already.
    pub(super) const fn join(&mut self, other: &Self) -> Result<(), Cause> {
        macro_rules! take {
            ($field:ident, $part:ident) => {
                match (&self.$field, &other.$field) {
                    (_, None) => {}
                    (None, Some(_)) => self.$field = other.$field,
                    (Some(_), Some(_)) => return Err(Cause::Second(Part::$part)),
                }
            };
        }
        take!(givens, Puzzle);
        take!(blocks, Layout);
        take!(cages, Cages);
        take!(key, Key);
        self.has_diagonals |= other.has_diagonals;
        if other.givens.is_some() {
            self.line = other.line;
        }
        Ok(())
    }

    /// Whether its rules are other than the file's.
    pub(crate) const fn has_own_rules(&self, file: &Option<Rules<N>>) -> bool {
        match (&self.blocks, file) {
            _ if matches!(self, Self { cages: Some(_), .. } | Self { has_diagonals: true, .. }) => {
                true
            }
            (None, Some(_)) => false,
            // Each of Solo's ids names its boxes.
            (Some(Blocks::Boxes(ours)), Some(Rules { blocks: Blocks::Boxes(theirs), .. })) => {
                ours.height != theirs.height
            }
            _ => true,
        }
    }

    /// The rules of this level. The file has none if nobody named any and its size has no boxes.
    pub(crate) const fn rules(&self, file: &Option<Rules<N>>) -> Result<Rules<N>, LevelError<N>> {
        match self.try_rules(file) {
            Ok(rules) => Ok(rules),
            Err(error) => {
                Err(LevelError::unreadable(ReadError::on_line(self.line, Cause::Rules(error))))
            }
        }
    }

    const fn try_rules(&self, file: &Option<Rules<N>>) -> Result<Rules<N>, RulesError> {
        let mut rules = match (file, &self.blocks) {
            (Some(rules), _) => *rules,
            (None, Some(_)) => attempt!(Rules::try_latin()),
            (None, None) => attempt!(Rules::try_classic()),
        };
        if let Some(blocks) = self.blocks {
            rules.blocks = blocks;
        }
        if let Some(cages) = &self.cages {
            attempt!(rules.cages.add_all(cages));
        }
        Ok(if self.has_diagonals { rules.with_diagonals() } else { rules })
    }

    /// The only solution, which is the key if there is one.
    pub(crate) const fn prove(
        &self,
        rules: &Rules<N>,
        budget: u64,
    ) -> Result<Board<N>, LevelError<N>> {
        let givens = self.givens();
        match unique_solution(rules, &givens, budget) {
            Ok(solution) => self.compare_key(rules, solution),
            Err(report) => Err(LevelError { line: self.line, problem: Problem::Board(report) }),
        }
    }

    /// The board, if it is solved as it stands.
    pub(crate) const fn prove_solved(&self, rules: &Rules<N>) -> Result<Board<N>, LevelError<N>> {
        match self {
            Self { givens: Some(board), key: None, .. } if is_solved(rules, board) => Ok(*board),
            _ => match check_solved(rules, &self.givens()) {
                Ok(()) => self.compare_key(rules, self.givens()),
                Err(report) => Err(LevelError { line: self.line, problem: Problem::Board(report) }),
            },
        }
    }

    /// The puzzle has one solution, so a key that solves it is that one.
    const fn compare_key(
        &self,
        rules: &Rules<N>,
        solution: Board<N>,
    ) -> Result<Board<N>, LevelError<N>> {
        let Some((key, line)) = &self.key else { return Ok(solution) };
        match check_solves(rules, key, &self.givens()) {
            Ok(()) => Ok(solution),
            Err(report) => {
                let problem = Problem::Key { report, puzzle_line: self.line };
                Err(LevelError { line: *line, problem })
            }
        }
    }
}
