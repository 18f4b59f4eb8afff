//! The error of a puzzle that is too hard or too easy.

use super::refusal::{Misfit, Refusal, Stall};
use crate::message::grid::{Grid, Mark, marked};
use crate::message::help::HELP;
use crate::message::report;
use crate::text::{Text, fail, room};

impl<const N: usize> Refusal<N> {
    /// Writes the first line, which stands alone.
    pub(crate) const fn headline(&self, text: &mut Text<'_>) {
        match self {
            Self::Board(report) => report::headline(text, report),
            Self::Grade { misfit: Misfit::TooEasy { grade, min }, .. } => {
                append!(text, "too easy: ", *grade, " solves it, and the least allowed is ", *min);
            }
            Self::Grade { misfit: Misfit::TooHard { max, stall }, .. } => {
                match stall {
                    Some(Stall { grade: Some(grade), .. }) => {
                        append!(text, "too hard: it takes ", *grade);
                    }
                    Some(Stall { is_cut_short: false, .. }) => {
                        append!(text, "too hard: not even Trial solves it");
                    }
                    _ => append!(text, "too hard: ", *max, " does not solve it"),
                }
                append!(text, ", and the most allowed is ", *max);
            }
        }
    }

    /// Writes what goes below the headline.
    pub(crate) const fn details(&self, text: &mut Text<'_>) {
        let (rules, board, misfit) = match self {
            Self::Board(report) => return report::details(text, report),
            Self::Grade { rules, board, misfit } => (rules, board, misfit),
        };
        let mut marks = [[Mark::None; N]; N];
        if let Misfit::TooHard { stall: Some(Stall { next: Some(step), .. }), .. } = misfit {
            marks = marked(step.deduction.cells, step.targets());
        }
        append!(text, "\n\n");
        Grid::new(rules, board, Some(&marks)).draw(text);
        let Misfit::TooHard { max, stall } = misfit else {
            return append!(text, HELP, "take givens away, or move it to an easier pack");
        };
        if let Some(Stall { next, is_cut_short, .. }) = stall {
            append!(text, "\n\n ", *max, " stops here");
            match next {
                Some(step) => append!(text, ". The next step takes ", step.grade, ":\n ", step),
                None if *is_cut_short => {}
                None => append!(text, ", and no technique goes further."),
            }
        }
        append!(text, HELP, "add givens");
        if let Some(Stall { grade: Some(grade), .. }) = stall {
            append!(text, ", or allow `Grade::", *grade, "`");
        }
    }

    /// A function of its own, so that only a failure puts the buffer on the stack.
    #[cold]
    #[track_caller]
    pub(crate) const fn fail(&self) -> ! {
        let mut room = room::<N>();
        let text = &mut Text::new(room.as_flattened_mut());
        self.headline(text);
        self.details(text);
        fail(text)
    }
}
