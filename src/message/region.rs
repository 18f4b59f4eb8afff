//! Puts one failing region or cage into words: briefly for the headline, and with places for the list.

use crate::board::{BLANK, MAX_SIZE, Value};
use crate::check::contents::Contents;
use crate::check::fault::Fault;
use crate::digit_set::DigitSet;
use crate::text::{List, Text};

/// How many places are spelled out for one value, and for how many repeated digits.
const SPELLED_OUT: usize = 3;

/// "5 twelve times" reads better than "5 12 times".
#[rustfmt::skip]
const NUMBER_WORDS: [&str; MAX_SIZE + 1] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen",
    "eighteen", "nineteen",
    "twenty", "twenty-one", "twenty-two", "twenty-three", "twenty-four", "twenty-five",
];

/// Writes "row 7 has 4 twice and no 7", or "the 15 cage at r1c3 adds up to 16".
pub(super) const fn headline<const N: usize>(text: &mut Text<'_>, contents: &Contents<N>) {
    let Contents { must_be_full, mut repeated, .. } = *contents;
    let repeat = repeated.pop();
    let blank = if must_be_full { contents.find(BLANK, BLANK, 0) } else { None };
    let too_large = contents.find(N as u8 + 1, u8::MAX, 0);
    let count = repeat.is_some() as usize
        + blank.is_some() as usize
        + too_large.is_some() as usize
        + must_be_full as usize;
    if let (0, Some(wrong_sum)) = (count, contents.wrong_sum) {
        return append!(text, wrong_sum);
    }

    let mut clauses = List::new(count, " and ");
    append!(text, contents.region, " has ");
    if let Some(digit) = repeat {
        match contents.count(digit, digit) {
            2 => append!(text, clauses.joint(), digit, " twice"),
            times => append!(text, clauses.joint(), digit, " ", NUMBER_WORDS[times], " times"),
        }
    }
    if let Some(k) = blank {
        match contents.count(BLANK, BLANK) {
            1 => append!(text, clauses.joint(), "a blank at ", contents.cell(k)),
            blanks => append!(text, clauses.joint(), NUMBER_WORDS[blanks], " blanks"),
        }
    }
    if let Some(k) = too_large {
        append!(text, clauses.joint(), contents.values[k], " at ", contents.cell(k));
        append!(text, " (above ", N, ")");
    }
    if must_be_full {
        append!(text, clauses.joint(), "no ");
        digits(text, contents.missing, " or ");
    }
}

/// Writes "4 at r7c5 and r7c9, no 7", or "5 + 4 + 7 = 16".
pub(super) const fn details<const N: usize>(text: &mut Text<'_>, contents: &Contents<N>) {
    let Contents { must_be_full, mut repeated, .. } = *contents;
    let mut clauses = List::new(usize::MAX, ", ");
    while clauses.done < SPELLED_OUT
        && let Some(digit) = repeated.pop()
    {
        append!(text, clauses.joint(), digit, " at ");
        places(text, contents, digit, digit);
    }
    if !repeated.is_empty() {
        append!(text, clauses.joint(), "more than one ");
        digits(text, repeated, " and ");
    }
    if must_be_full && contents.count(BLANK, BLANK) > 0 {
        append!(text, clauses.joint(), "blank at ");
        places(text, contents, BLANK, BLANK);
    }
    if contents.count(N as u8 + 1, u8::MAX) > 0 {
        append!(text, clauses.joint(), "above ", N, " at ");
        places(text, contents, N as u8 + 1, u8::MAX);
    }
    if must_be_full {
        append!(text, clauses.joint(), "no ");
        digits(text, contents.missing, " or ");
    }
    if let Some(Fault::WrongSum { sum, total, blanks, .. }) = contents.wrong_sum {
        append!(text, clauses.joint());
        counting!(for k in 0..contents.len {
            append!(text, if k == 0 { "" } else { " + " }, Value(contents.values[k], "."));
        });
        match blanks {
            0 => append!(text, " = ", total),
            _ => append!(text, " cannot make ", sum),
        }
    }
}

/// Writes "1, 2 or 3".
const fn digits(text: &mut Text<'_>, mut digits: DigitSet, last_joint: &'static str) {
    let mut list = List::new(digits.len(), last_joint);
    while let Some(digit) = digits.pop() {
        append!(text, list.joint(), digit);
    }
}

/// Writes where the values in `low..=high` are: "r1c1, r1c2, r1c3 and 6 more".
const fn places<const N: usize>(text: &mut Text<'_>, contents: &Contents<N>, low: u8, high: u8) {
    let (mut list, mut start) = (List::new(contents.count(low, high), " and "), 0);
    while let Some(k) = contents.find(low, high, start) {
        if list.done == SPELLED_OUT {
            return append!(text, " and ", list.count - list.done, " more");
        }
        append!(text, list.joint(), contents.cell(k));
        start = k + 1;
    }
}
