//! Levels in the source code and the XML that apps ship.

use const_sudoku::__private::judge::Mode;

use super::levels::{ONE, ONE_KEY, TWO, assert_reads, grid};
use crate::common::boards::{INKALA, from_digits};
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
    "enum Level {\n  EASY(\"@1\"),\n  HARD(\"@2\");\n  final String givens;\n}\n",
    "ALL = [\n\"\"\"\n&1\"\"\",\n\"\"\"\n&2\"\"\",\n]\n",
    "A = \"\"\"\n&1\"\"\"\nB = \"\"\"\n&2\"\"\"\nN = 4\n",
    "const ALL = [\n  '1...' +\n  '...2' +\n  '..4.' +\n  '.3..',\n  '..4.' +\n  '1...' +\n  '....' +\n  '42..',\n];\n",
    "<?xml version=\"1.0\"?>\n<!-- @2 -->\n<opensudoku>\n  <name>Kid's</name>\n  <game data=\"@1\" note=\"\" />\n  <game data=\"@2\" note=\"\"></game>\n</opensudoku>\n",
    "<resources>\n  <string name=\"app\">Sudoku</string>\n  <string-array name=\"easy\">\n    <item>@1</item>\n    <item><![CDATA[\n&2]]></item>\n  </string-array>\n</resources>\n",
];

/// In these a level has no neighbour in a list, so nothing shows that an empty string was one.
const SCATTERED: &[&str] = &[
    "first = '@1'\nsecond = '@2'\nprint(first)\nprint('-------------------------')\n",
    "static void fill() {\n  var all = new ArrayList<>();\n  all.add(\"@1\");\n  all.add(\"@2\");\n}\n",
    "var all = Map.of(\n  \"easy\", \"@1\",\n  \"hard\", \"@2\");\n",
    "#define FIRST \"@1\"\nconst char *rest[] = {\n  \"@2\",\n  NULL\n};\n",
    "const A = ['@1'];\nconst cut = s => s.replace(/\\/*$/, '').split(/\\(/);\nconst B = ['@2'];\n/* end */\n",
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
    for text in FILES.iter().chain(SCATTERED).map(|file| filled(file)) {
        for mode in [Mode::Levels, Mode::Puzzles] {
            assert_eq!(
                built::<4>(&text, mode),
                Ok(vec![ONE.to_owned(), TWO.to_owned()]),
                "\n{text}"
            );
        }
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
fn a_damaged_level_is_missed_outside_a_list_too() {
    for text in [
        r#"{"a": {"puzzle": "@1"}, "b": {"puzzle": "..4.1.."}}"#,
        r#"{"a": {"puzzle": "@1"}, "b": {"puzzle": ""}}"#,
        r#"{"a": {"puzzle": "@1"}, "b": {"puzzle": null}}"#,
        r#"{"a": {"puzzle": "to do"}, "b": {"puzzle": "@1"}}"#,
        r#"{"easy": ["@1"], "hard": ["..4.1.."]}"#,
        "match n {\n  0 => \"@1\",\n  1 => \"..4.1..\",\n}",
        r#"<pack><game data="@1"/><game data="to do"/></pack>"#,
    ] {
        assert!(built::<4>(&filled(text), Mode::Levels).is_err(), "{text}");
    }
}

#[test]
fn an_array_that_has_lost_any_one_bracket_is_missed() {
    let rows = format!("{:?}", from_digits::<9>(INKALA));
    let file =
        |second: &str| format!("class All {{\n int[][] a = {rows};\n int[][] b = {second};\n}}");
    assert_eq!(built::<9>(&file(&rows), Mode::Puzzles).unwrap().len(), 2);
    for (index, _) in rows.match_indices(['[', ']']) {
        let text = file(&[&rows[..index], &rows[index + 1..]].concat());
        assert!(built::<9>(&text, Mode::Puzzles).is_err(), "{text}");
    }
}

#[test]
fn a_rule_is_read_or_refused_in_any_language() {
    for (text, fault) in [
        ("<?php\n$all = [['puzzle' => '@1', 'diagonals' => true]];\n?>", "no solution"),
        (
            r#"val all = listOf(mapOf("puzzle" to "@1", "diagonals" to true))"#,
            "a form that is not read",
        ),
        (
            "<dict><key>rules</key><string>windows</string><string>@1</string></dict>",
            "a form that is not read",
        ),
        (r#"<pack><game data="@1"><diagonals/></game></pack>"#, "a form that is not read"),
        ("[[level]]\npuzzle = '@1'\ndiagonals = true", "rules that belong to no one level"),
    ] {
        let error = built::<4>(&filled(text), Mode::Levels).unwrap_err();
        assert!(error.contains(fault), "{error}\n{text}");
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
