//! A killer's cages: as sums below a map, or as a list in JSON.

use super::cells::Cells;
use super::cursor::{Cursor, Token, Until};
use super::excerpt::Excerpt;
use super::gap::{comment, end_of_row, gap};
use super::member::Spelling;
use super::mistake::{Cause, Mistake};
use super::record::CageMap;
use super::string::string;
use super::symbol::decimal;
use crate::board::Cell;
use crate::rules::cage::check_cage;
use crate::rules::error::RulesError;

/// `sums = { label "=" number }`, on the lines below a map. It moves past all of them, good or bad.
pub(super) const fn sums(cursor: &mut Cursor<'_>, cells: &Cells) -> Result<CageMap, Mistake> {
    let (mut map, mut result) = (CageMap { count: 128, ..CageMap::new(cells.at) }, Ok(()));
    while sums_follow(cursor) {
        pass_gaps(cursor);
        while result.is_ok()
            && !matches!(cursor.token, Token::Newline | Token::Comment | Token::End)
        {
            result = sum(cursor, cells, &mut map);
        }
        cursor.pass_until(Until::LineEnd);
    }
    attempt!(result);
    counting!(for spot in 0..cursor.area {
        match cells.written[spot] {
            b'.' => {}
            label if map.sums[label as usize] > 0 => map.cage_of[spot] = label as u16,
            label => return Err(Cause::NoSum(label as char).at(cells.at)),
        }
    });
    Ok(map)
}

/// Whether a sum starts the next line that says something.
pub(super) const fn sums_follow(cursor: &mut Cursor<'_>) -> bool {
    look_ahead!(cursor, { pass_gaps(cursor) })
}

const fn pass_gaps(cursor: &mut Cursor<'_>) -> bool {
    let mut is_a_gap = end_of_row(cursor);
    while is_a_gap && !matches!(cursor.token, Token::End) {
        if let (Token::Word, [_, b'=', ..] | [_, b' ', b'=', ..]) = (cursor.token, cursor.rest) {
            return true;
        }
        is_a_gap = gap(cursor).is_some();
    }
    false
}

/// `sum = label "=" number [ "," ]`
const fn sum(cursor: &mut Cursor<'_>, cells: &Cells, map: &mut CageMap) -> Result<(), Mistake> {
    let (at, label, size) = (cursor.at, cursor.first, cursor.options.size);
    let is_a_label = matches!(cursor.token, Token::Word) && cursor.word().bytes == 1;
    let (true, Some(sum)) = (is_a_label && cursor.accept(b'='), number(cursor)) else {
        return Err(Cause::BadSum.at(at));
    };
    while let Token::Separator = cursor.token {
        cursor.advance();
    }
    let (mut first, mut count) = (0, 0);
    cursor.steps += cursor.area;
    counting!(for spot in 0..cursor.area {
        if cells.written[spot] == label && label != b'.' {
            (first, count) = (if count == 0 { spot } else { first }, count + 1);
        }
    });
    let cause = match check_cage(sum, cell_at(first, size), count, size) {
        _ if count == 0 => Cause::NoCage(label as char),
        _ if map.sums[label as usize] > 0 => Cause::SecondSum(label as char),
        Err(error) => Cause::Rules(error),
        Ok(()) => {
            map.sums[label as usize] = sum as u16;
            return Ok(());
        }
    };
    Err(cause.at(at))
}

/// `cages = "[" { cage } "]"`
pub(super) const fn cage_list(cursor: &mut Cursor<'_>) -> Result<CageMap, Mistake> {
    let mut map = CageMap::new(cursor.at);
    attempt!(expect(cursor, b'[', "a list of cages"));
    while !is_at_close(cursor) {
        attempt!(cage(cursor, &mut map));
    }
    Ok(map)
}

/// `cage = "{" "sum" ":" number "," "cells" ":" "[" { cell } "]" "}"`, in any order, and beside any
/// members that are one word or string.
const fn cage(cursor: &mut Cursor<'_>, map: &mut CageMap) -> Result<(), Mistake> {
    const A_CAGE: &str = r#"a cage such as `{"sum": 3, "cells": [[0, 0], [0, 1]]}`"#;
    let (size, at) = (cursor.options.size, cursor.at);
    let (mut sum, mut count, mut first, mut outside) = (None, 0, cursor.area, None);
    attempt!(expect(cursor, b'{', A_CAGE));
    while !is_at_close(cursor) {
        let name = Spelling::of(cursor.text, scalar(cursor));
        attempt!(expect(cursor, b':', A_CAGE));
        match name.bytes() {
            b"sum" => sum = number(cursor),
            b"cells" => attempt!(expect(cursor, b'[', A_CAGE)),
            _ => _ = scalar(cursor),
        }
        while matches!(name.bytes(), b"cells") && !is_at_close(cursor) {
            let (at, cell) = (cursor.at, attempt!(cell(cursor)));
            let spot = cell.row.saturating_mul(size).saturating_add(cell.column);
            if cell.row >= size || cell.column >= size {
                outside = Some(cell);
            } else if map.cage_of[spot] != u16::MAX {
                return Err(Cause::Expected("each cell in one cage at most, and once").at(at));
            } else {
                map.cage_of[spot] = map.count as u16;
                (first, count) = (if spot < first { spot } else { first }, count + 1);
            }
        }
    }
    let Some(sum) = sum else { return Err(Cause::Expected(A_CAGE).at(at)) };
    if let Some(cell) = outside {
        return Err(Cause::Rules(RulesError::CageOffBoard { sum, cell, size }).at(at));
    } else if let Err(error) = check_cage(sum, cell_at(first, size), count, size) {
        return Err(Cause::Rules(error).at(at));
    }
    map.sums[map.count] = sum as u16;
    map.count += 1;
    Ok(())
}

const fn cell_at(index: usize, size: usize) -> Cell {
    Cell { row: index / size, column: index % size }
}

/// `cell = "[" row "," column "]" | index`
const fn cell(cursor: &mut Cursor<'_>) -> Result<Cell, Mistake> {
    let (size, at) = (cursor.options.size, cursor.at);
    if let Some(index) = number(cursor) {
        return Ok(cell_at(index, size));
    } else if cursor.accept(b'[')
        && let (false, Some(row)) = (is_at_close(cursor), number(cursor))
        && let (false, Some(column)) = (is_at_close(cursor), number(cursor))
        && is_at_close(cursor)
    {
        return Ok(Cell { row, column });
    }
    Err(Cause::Expected("a cell as `[row, column]` or as its index, from 0").at(at))
}

const fn number(cursor: &mut Cursor<'_>) -> Option<usize> {
    let (Token::Word, Some((number, rest))) = (cursor.token, decimal(cursor.rest)) else {
        return None;
    };
    cursor.advance();
    if let [word_byte!(), ..] = rest { None } else { Some(number) }
}

/// A word or a string, if one is ahead.
const fn scalar(cursor: &mut Cursor<'_>) -> Excerpt {
    if let Token::Word = cursor.token {
        cursor.word().excerpt()
    } else if let Token::Quote = cursor.token
        && let Some(string) = string(cursor, false)
    {
        string.text
    } else {
        Excerpt::EMPTY
    }
}

/// Moves past commas and spaces of any kind, and past a closing bracket if that comes next.
const fn is_at_close(cursor: &mut Cursor<'_>) -> bool {
    loop {
        match cursor.token {
            Token::Separator | Token::Newline => cursor.advance(),
            Token::Comment => _ = comment(cursor),
            _ => return cursor.accept(b']') || cursor.accept(b'}'),
        }
    }
}

const fn expect(cursor: &mut Cursor<'_>, first: u8, what: &'static str) -> Result<(), Mistake> {
    if !is_at_close(cursor) && cursor.accept(first) {
        Ok(())
    } else {
        Err(Cause::Expected(what).at(cursor.at))
    }
}
