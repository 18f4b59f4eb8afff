//! Levels in the source code and the XML that apps ship.

use const_sudoku::__private::judge::Mode;

use super::levels::{ONE, ONE_KEY, TWO, assert_reads, grid};
use crate::common::built;

/// In each, `@1` and `@2` are the two puzzles and `$1` is the key of the first. `%1` and `%2` are the
/// puzzles as rows of cells, and `&1` and `&2` as grids.
const FILES: &[&str] = &[
    "import { solve } from './solve';\n/* Don't edit:\n   '@2' */\nexport const EASY: string[] = [\n  '@1', // the first\n  '@2',\n] as const;\n\nexport function pick(n) {\n  return EASY[n % 2].replace(/[(.]/g, '0');\n}\n",
    "let game = { puzzle: '' };\nmodule.exports = {\n  easy: [{ puzzle: \"@1\", solution: \"$1\" }],\n  hard: [{ puzzle: \"@2\" }],\n};\n",
    "const levels = `\n@1\n@2\n`.trim().split('\\n');\n",
    "\"\"\"The game's levels.\"\"\"\nimport numpy as np\n\ndef box(row, column):\n    return (row // 2) * 2 + (column // 2)\n\nfirst = np.array([%1])\nsecond = [%2]\n\nif __name__ == '__main__':\n    print(first)\n",
    "LEVELS = {\n    'easy': \"\"\"\n&1\"\"\",\n    'hard': \"\"\"\n&2\"\"\",\n}\n",
    "#[derive(Debug)]\npub struct Level<'a> {\n    name: &'static str,\n    puzzle: &'a str,\n}\n\npub const LEVELS: [Level<'static>; 2] = [\n    Level { name: \"A\", puzzle: \"@1\" },\n    Level { name: \"B\", puzzle: \"@2\" },\n];\n",
    "mod levels {\n    pub const ONE: [[u8; 4]; 4] = [%1];\n    pub fn two() -> Vec<[u8; 4]> {\n        vec![%2]\n    }\n}\n",
    "package app;\n\npublic class Levels\n{\n    static final String[] ALL = {\n        \"@1\",\n        \"@2\"\n    };\n}\n",
    "val levels = listOf(\n    Level(1, \"@1\", \"$1\"),\n    Level(2, \"@2\"),\n)\n",
    "<?xml version=\"1.0\"?>\n<!-- @2 -->\n<opensudoku>\n  <name>Kid's</name>\n  <game data=\"@1\" note=\"\" />\n  <game data=\"@2\" note=\"\"></game>\n</opensudoku>\n",
    "<resources>\n  <string name=\"app\">Sudoku</string>\n  <string-array name=\"easy\">\n    <item>@1</item>\n    <item><![CDATA[\n&2]]></item>\n  </string-array>\n</resources>\n",
];

fn filled(file: &str) -> String {
    let rows =
        |line: &str| format!("{:?}", const_sudoku::parse::<4>(line).unwrap())[1..][..54].to_owned();
    let text = file.replace("@1", ONE).replace("@2", TWO).replace("$1", ONE_KEY);
    let text = text.replace("%1", &rows(ONE)).replace("%2", &rows(TWO));
    text.replace("&1", &grid(ONE)).replace("&2", &grid(TWO))
}

#[test]
fn the_levels_are_found_and_the_rest_of_the_file_is_free() {
    for (text, mode) in
        FILES.iter().flat_map(|file| [(filled(file), Mode::Levels), (filled(file), Mode::Puzzles)])
    {
        assert_eq!(built::<4>(&text, mode), Ok(vec![ONE.to_owned(), TWO.to_owned()]), "\n{text}");
    }
}

#[test]
fn a_level_that_is_emptied_or_cut_is_missed_all_the_same() {
    for file in FILES.iter().filter(|file| file.contains("@2") && !file.contains('`')) {
        let last = file.rfind("@2").filter(|last| *last > file.find("@1").unwrap());
        for (place, left) in
            last.into_iter().flat_map(|last| [(last, ""), (last, &TWO[..7]), (last, &TWO[1..])])
        {
            let text = filled(&format!("{}{left}{}", &file[..place], &file[place + 2..]));
            assert!(built::<4>(&text, Mode::Levels).is_err(), "{text}");
        }
    }
}

#[test]
fn members_attributes_and_elements_give_names_and_notes() {
    assert_reads::<4>(&filled(FILES[5]), &["8 A|", "9 B|"]);
    let xml = "<pack name='All'>\n<level id='1' grade='a &amp; b'>@1</level>\n<level><title>B &lt;2&gt;</title><grid>@2</grid></level>\n</pack>";
    assert_reads::<4>(&filled(xml), &["2 1|a & b", "3 B <2>|"]);
    assert_reads::<4>(
        &filled("<?xml?>\n<pack>\n<g>@1</g>\n<g>@2</g>"),
        &["3 |", "4 |", "2: found an element that does not"],
    );
}
