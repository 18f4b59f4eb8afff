//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum, value_parser};
use const_sudoku::__private::judge::{Grades, Judge, Mode, Purpose, Task};
use const_sudoku::{Alphabet, Grade, Rules, RulesError};

/// Checks, solves and grades Sudoku level files, as const-sudoku's macros do while compiling.
///
/// The exit status is 0 if all is good, 1 for a bad level, and 2 for a bad call or file. A warning
/// leaves it at 0, but a file with warnings will not build in `levels!`, unless they only say that
/// another file has the same level. In CI, pass `--deny-warnings`.
#[derive(Parser)]
#[command(name = "const-sudoku", version)]
pub(crate) enum Command {
    /// Give the verdict of `levels!` on each file: print each fault, and a summary
    ///
    /// A warning is about a file whose levels are right. It will not build in `levels!` all the same,
    /// unless the warning only says that another file has the same level.
    Check {
        #[command(flatten)]
        files: Files,
        /// Read as `puzzles!` does, skipping text that is not like a board
        #[arg(long)]
        loose: bool,
        /// Read and check as `solved_boards!` does
        #[arg(long)]
        solved: bool,
        /// Refuse a level that an easier grade solves
        #[arg(long, value_name = "GRADE", ignore_case = true, conflicts_with = "solved")]
        min_grade: Option<Rung>,
        /// Refuse a level that this grade does not solve
        #[arg(long, value_name = "GRADE", ignore_case = true, conflicts_with = "solved")]
        max_grade: Option<Rung>,
        /// Write a line of JSON for each level, good or bad
        #[arg(long)]
        json: bool,
        /// Exit with 1 after a warning too: a file with warnings will not build in `levels!`
        #[arg(long)]
        deny_warnings: bool,
    },
    /// Print the solution of each level, one a line
    Solve {
        #[command(flatten)]
        files: Files,
    },
    /// Print the grade of each level, and then a table of the notes against the grades
    Grade {
        #[command(flatten)]
        files: Files,
        /// Read as `puzzles!` does, skipping text that is not like a board
        #[arg(long)]
        loose: bool,
        /// Write a line of JSON for each level, good or bad, and no table
        #[arg(long)]
        json: bool,
    },
    /// Print the steps that solve each level, in a player's words
    Explain {
        #[command(flatten)]
        files: Files,
        /// Only the level on this line, as `grade` prints it
        #[arg(long, value_name = "N")]
        line: Option<usize>,
    },
}

/// `Grade`, as clap can list it.
#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Rung {
    #[value(alias = "NakedSingles")]
    NakedSingles,
    #[value(alias = "HiddenSingles")]
    HiddenSingles,
    #[value(alias = "CageSums")]
    CageSums,
    #[value(alias = "LockedCandidates")]
    LockedCandidates,
    Pairs,
    #[value(name = "rule-of-45", aliases = ["RuleOf45", "rule-of45"])]
    RuleOf45,
    Subsets,
    Fish,
    Wings,
    Trial,
}

pub(crate) fn grades(min: Option<Rung>, max: Option<Rung>) -> Grades {
    let [min, max] = [min, max].map(|rung| rung.map(|rung| Grade::ALL[rung as usize]));
    Grades { min, max }
}

/// The files, and what their levels are like.
#[derive(Args)]
pub(crate) struct Files {
    /// The number of rows [default: 9, or what --boxes makes it]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(4..=25))]
    size: Option<u8>,
    /// The symbols for the digits
    #[arg(long, value_name = "A", default_value = "detect", ignore_case = true)]
    alphabet: Symbols,
    /// The height and width of a box, such as 2x3
    #[arg(long, value_name = "HxW", value_parser = box_shape)]
    boxes: Option<(usize, usize)>,
    /// Add both long diagonals, as in Sudoku X
    #[arg(long)]
    diagonals: bool,
    /// Add the windows of Windoku
    #[arg(long)]
    windows: bool,
    /// Level files; - is standard input
    #[arg(value_name = "FILE", required = true)]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Symbols {
    /// The one alphabet that fits each board
    Detect,
    /// 1 to 9, then letters
    #[value(alias = "FromOne")]
    FromOne,
    /// 0 to 9, then letters
    #[value(alias = "FromZero")]
    FromZero,
    /// Letters alone
    Letters,
}

fn box_shape(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X']);
    let shape = sides.and_then(|(height, width)| Some((height.parse().ok()?, width.parse().ok()?)));
    shape.ok_or("expected a height and a width, such as 2x3")
}

impl Files {
    /// The judge for these files. The size is a constant in the library, so there is one for each.
    pub(crate) fn judge(
        &self,
        mode: Mode,
        grades: Grades,
        purpose: Purpose,
    ) -> Result<Judge, String> {
        if grades.is_empty() {
            return Err("--min-grade is above --max-grade, so no level can pass".into());
        }
        let task = Task { mode, alphabet: self.alphabet(), grades, purpose };
        macro_rules! at_sizes {
            ($($size:literal)*) => {
                match self.size() {
                    $($size => self.judge_at::<$size>(task).map_err(|error| error.to_string()),)*
                    size => Err(format!("the boxes make a board of size {size}, but sizes run from 4 to 25")),
                }
            };
        }
        at_sizes!(4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25)
    }

    fn judge_at<const N: usize>(&self, task: Task) -> Result<Judge, RulesError> {
        let rules: Option<Rules<N>> = match self.rules() {
            // Each level may yet bring a layout.
            Err(_) if task.mode == Mode::Levels && !self.names_rules() => None,
            rules => Some(rules?),
        };
        Ok(Judge::new(task, rules))
    }

    fn size(&self) -> usize {
        let of_boxes = self.boxes.map(|(height, width)| height.saturating_mul(width));
        self.size.map(usize::from).or(of_boxes).unwrap_or(9)
    }

    fn alphabet(&self) -> Alphabet {
        match self.alphabet {
            Symbols::Detect => Alphabet::Detect,
            Symbols::FromOne => Alphabet::FromOne,
            Symbols::FromZero => Alphabet::FromZero,
            Symbols::Letters => Alphabet::Letters,
        }
    }

    fn names_rules(&self) -> bool {
        self.boxes.is_some() || self.diagonals || self.windows
    }

    fn rules<const N: usize>(&self) -> Result<Rules<N>, RulesError> {
        let rules = match self.boxes {
            Some((height, width)) => Rules::try_boxes(height, width)?,
            None => Rules::try_classic()?,
        };
        let rules = if self.diagonals { rules.with_diagonals() } else { rules };
        if self.windows { rules.try_with_windows() } else { Ok(rules) }
    }
}
