//! Writes the expression that `include_levels!` includes: calls of [`built`] on string literals. All
//! that comes from a level file is escaped, so it stays text.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::verdict::Verdict;
use crate::pack::built::{self, PAGE, VERSION};
use crate::rules::Rules;

/// A bad file's one error. `cargo::error` would put a prefix on each line of the drawing.
pub(super) fn error(message: &str) -> String {
    format!("compile_error!({message:?})\n")
}

/// The levels of these verdicts, all of which are good.
pub(super) fn pack<const N: usize>(file_rules: &Option<Rules<N>>, verdicts: &[Verdict]) -> String {
    let bytes = file_rules.map(|rules| rules.to_bytes()).unwrap_or_default();
    let names = format!("&{:?}", file_rules.as_ref().map_or(&[][..], Rules::own_names));
    let pages: String =
        verdicts.chunks(PAGE).map(|levels| page(N, levels, &bytes, &names)).collect();
    let count = verdicts.len();
    format!(
        "{{
    const _: () = check_version({VERSION:?});
    static PACK: [Level<{N}>; {count}] = join(&[\n{pages}]);
    &PACK as &[Level<{N}>]
}}\n"
    )
}

/// One call of [`built::page`], in a constant of its own.
fn page(size: usize, levels: &[Verdict], file_rules: &[u8], names: &str) -> String {
    let (mut cells, mut numbers, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    let mut all_rules: Vec<&[u8]> = Vec::new();
    for Verdict { line, name, note, cells: board, own_rules, .. } in levels {
        let rules = own_rules.as_deref().unwrap_or(file_rules);
        let index = all_rules.iter().position(|&earlier| earlier == rules).unwrap_or_else(|| {
            all_rules.push(rules);
            all_rules.len() - 1
        });
        let [name, note] = [name, note].map(|text| text.as_deref().unwrap_or("").as_bytes());
        cells.extend_from_slice(board);
        numbers.extend_from_slice(&built::numbers(*line, name.len(), note.len(), index));
        texts.extend_from_slice(name);
        texts.extend_from_slice(note);
    }
    let [cells, numbers, texts] = [&cells, &numbers, &texts].map(|bytes| literal(bytes));
    let rules: String =
        all_rules.iter().map(|bytes| format!("rules({}, {names}),\n", literal(bytes))).collect();
    let count = levels.len();
    format!(
        "const {{ &page::<{size}, {count}>({cells}, {numbers}, {texts}, const {{ &[{rules}] }}) }},\n"
    )
}

fn literal(bytes: &[u8]) -> String {
    format!("b\"{}\"", bytes.escape_ascii())
}
