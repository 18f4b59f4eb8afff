//! The compiler's names for types, as a person would write them.

use crate::quote;

/// A band of three rows is shown whole, and a board is not.
const LONGEST_TUPLE: usize = 200;

/// One line of an error, with typenum's types under their usual names and no whole boards.
pub(crate) fn shortened(line: &str) -> String {
    if quote::gutter_of(line).is_some() {
        return line.to_owned();
    }
    without_whole_boards(&with_aliases(line))
}

/// Cuts each very long tuple down to its first part: a board becomes `(ROW, ..)`.
fn without_whole_boards(line: &str) -> String {
    let mut kept = String::new();
    // For each bracket that is open: where it is in `kept`, and where its first part ends.
    let mut open: Vec<(usize, Option<usize>)> = Vec::new();
    for character in line.chars() {
        match (character, open.last_mut()) {
            ('(', _) => open.push((kept.len(), None)),
            (',', Some((_, first_end @ None))) => *first_end = Some(kept.len()),
            (')', Some(&mut (start, first_end))) => {
                if let Some(end) = first_end.filter(|_| kept.len() - start > LONGEST_TUPLE) {
                    kept.replace_range(end.., ", ..");
                }
                open.pop();
            }
            _ => {}
        }
        kept.push(character);
    }
    kept
}

/// `UInt<UInt<UTerm, B1>, B0>` becomes `U2`, and a `B1` on its own becomes `True`.
fn with_aliases(line: &str) -> String {
    let mut line = line.replace("typenum::", "").replace("exercise::", "").replace("UTerm", "U0");
    // From the right, an inner number is done before the one around it.
    let starts: Vec<usize> = line.rmatch_indices("UInt<").map(|(start, _)| start).collect();
    for start in starts {
        if let Some((number, rest)) = number_at(&line[start..]) {
            line = format!("{}U{number}{rest}", &line[..start]);
        }
    }
    if line.contains("UInt") {
        return line;
    }
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let alias = |piece: &str| match piece.trim_end_matches(|c| !is_word(c)) {
        "B0" => piece.replace("B0", "False"),
        "B1" => piece.replace("B1", "True"),
        _ => piece.to_owned(),
    };
    line.split_inclusive(|c| !is_word(c)).map(alias).collect()
}

/// Reads `UInt<U3, B1>`, which is 7, and returns what follows it too.
fn number_at(text: &str) -> Option<(u64, &str)> {
    let (half, rest) = text.strip_prefix("UInt<U")?.split_once(", B")?;
    let (bit, rest) = rest.split_once('>')?;
    Some((half.parse::<u64>().ok()?.checked_mul(2)?.checked_add(bit.parse().ok()?)?, rest))
}
