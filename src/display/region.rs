//! Puts one failing region or cage into words: briefly for the headline, and with places for the list.

use super::text::Text;
use crate::board::{BLANK, MAX_SIZE};
use crate::check::contents::Contents;
use crate::check::fault::Fault;
use crate::digit_set::DigitSet;

/// How many places are spelled out for one value, and for how many repeated digits.
const SPELLED_OUT: usize = 3;

/// "5 twelve times" reads better than "5 12 times".
const NUMBER_WORDS: [&str; MAX_SIZE + 1] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
    "twenty-one",
    "twenty-two",
    "twenty-three",
    "twenty-four",
    "twenty-five",
];

/// Writes "row 7 has 4 twice and no 7", or "the 15 cage at r1c3 adds up to 16".
pub(crate) const fn headline<const N: usize>(text: &mut Text<'_>, contents: &Contents<N>) {
    let must_be_full = contents.must_be_full;
    let mut repeated = contents.repeated;
    let repeat = repeated.pop();
    let blank = if must_be_full { contents.find(BLANK, BLANK, 0) } else { None };
    let too_large = contents.find(N as u8 + 1, u8::MAX, 0);
    let mut clauses = Clauses {
        done: 0,
        count: repeat.is_some() as usize
            + blank.is_some() as usize
            + too_large.is_some() as usize
            + must_be_full as usize,
    };

    if let (0, Some(wrong_sum)) = (clauses.count, contents.wrong_sum) {
        text.fault(wrong_sum);
        return;
    }
    text.region(contents.region).str(" has ");
    if let Some(digit) = repeat {
        clauses.begin(text).digit(digit);
        match contents.count(digit, digit) {
            2 => text.str(" twice"),
            times => text.str(" ").str(NUMBER_WORDS[times]).str(" times"),
        };
    }
    if let Some(k) = blank {
        match contents.count(BLANK, BLANK) {
            1 => clauses.begin(text).str("a blank at ").cell(contents.cell(k)),
            blanks => clauses.begin(text).str(NUMBER_WORDS[blanks]).str(" blanks"),
        };
    }
    if let Some(k) = too_large {
        clauses.begin(text).digit(contents.values[k]).str(" at ").cell(contents.cell(k));
        text.str(" (above ").number(N).str(")");
    }
    if must_be_full {
        digits(clauses.begin(text).str("no "), contents.missing, " or ");
    }
}

/// Writes "4 at r7c5 and r7c9, no 7", or "5 + 4 + 7 = 16".
pub(crate) const fn details<const N: usize>(text: &mut Text<'_>, contents: &Contents<N>) {
    let must_be_full = contents.must_be_full;
    let mut clauses = Clauses { done: 0, count: usize::MAX };
    let mut repeated = contents.repeated;
    while clauses.done < SPELLED_OUT {
        let Some(digit) = repeated.pop() else { break };
        places(clauses.begin(text).digit(digit), contents, digit, digit);
    }
    if !repeated.is_empty() {
        digits(clauses.begin(text).str("more than one "), repeated, " and ");
    }
    if must_be_full && contents.count(BLANK, BLANK) > 0 {
        places(clauses.begin(text).str("blank"), contents, BLANK, BLANK);
    }
    if contents.count(N as u8 + 1, u8::MAX) > 0 {
        places(clauses.begin(text).str("above ").number(N), contents, N as u8 + 1, u8::MAX);
    }
    if must_be_full {
        digits(clauses.begin(text).str("no "), contents.missing, " or ");
    }
    if let Some(Fault::WrongSum { sum, total, blanks, .. }) = contents.wrong_sum {
        addition(clauses.begin(text), contents);
        match blanks {
            0 => text.str(" = ").number(total),
            _ => text.str(" cannot make ").number(sum),
        };
    }
}

/// Writes the cells as "5 + . + 7".
const fn addition<const N: usize>(text: &mut Text<'_>, contents: &Contents<N>) {
    let mut k = 0;
    while k < contents.len {
        text.str(if k == 0 { "" } else { " + " });
        match contents.values[k] {
            BLANK => text.str("."),
            value => text.digit(value),
        };
        k += 1;
    }
}

/// Joins the `count` clauses of a sentence.
struct Clauses {
    done: usize,
    count: usize,
}

impl Clauses {
    const fn begin<'t, 'b>(&mut self, text: &'t mut Text<'b>) -> &'t mut Text<'b> {
        self.done += 1;
        text.joint(self.done - 1, self.count, " and ")
    }
}

const fn digits(text: &mut Text<'_>, mut digits: DigitSet, last: &str) {
    let count = digits.len();
    while let Some(digit) = digits.pop() {
        text.joint(count - digits.len() - 1, count, last).digit(digit);
    }
}

/// Writes where the values in `low..=high` are: " at r1c1, r1c2, r1c3 and 6 more".
const fn places<const N: usize>(text: &mut Text<'_>, contents: &Contents<N>, low: u8, high: u8) {
    let count = contents.count(low, high);
    let (mut listed, mut start) = (0, 0);
    text.str(" at ");
    while let Some(k) = contents.find(low, high, start) {
        if listed == SPELLED_OUT {
            text.str(" and ").number(count - listed).str(" more");
            return;
        }
        text.joint(listed, count, " and ").cell(contents.cell(k));
        (listed, start) = (listed + 1, k + 1);
    }
}
