//! Writes boards in the forms that people use, without the crate's printers.

use const_sudoku::Board;

use super::boards::classic_box;

/// A 9x9 puzzle in the commonest form.
pub(crate) const LINE: &str =
    "2..5...14.657.....94...16......8.92...2.........4..7........281.....4....792...6.";

/// A board's cells as text, and the shape of its boxes.
pub(crate) struct Writer {
    rows: Vec<Vec<String>>,
    height: usize,
    width: usize,
}

impl Writer {
    pub(crate) fn new<const N: usize>(board: &Board<N>, symbol: impl Fn(u8) -> String) -> Self {
        let (height, width) = classic_box(N);
        let rows = board.iter().map(|row| row.map(&symbol).to_vec()).collect();
        Self { rows, height, width }
    }

    pub(crate) fn numbers<const N: usize>(board: &Board<N>, blank: &str) -> Self {
        Self::new(board, |value| if value == 0 { blank.to_owned() } else { value.to_string() })
    }

    pub(crate) fn line(&self, between: &str) -> String {
        self.rows.concat().join(between)
    }

    /// Each row between `ends`, with one joint between cells and another between boxes.
    pub(crate) fn rows(&self, ends: [&str; 2], cells: &str, boxes: &str) -> Vec<String> {
        let row = |row: &Vec<String>| {
            let parts: Vec<String> = row.chunks(self.width).map(|part| part.join(cells)).collect();
            format!("{}{}{}", ends[0], parts.join(boxes), ends[1])
        };
        self.rows.iter().map(row).collect()
    }

    pub(crate) fn bare(&self, between: &str) -> String {
        self.rows(["", ""], between, between).join("\n")
    }

    pub(crate) fn banded(&self, rows: &[String], rule: &str) -> String {
        let bands: Vec<String> = rows.chunks(self.height).map(|band| band.join("\n")).collect();
        bands.join(&format!("\n{rule}\n"))
    }

    /// Forms with something between any two cells, which suit every size.
    pub(crate) fn separated_forms(&self) -> Vec<String> {
        let spaced = self.rows([" ", ""], " ", " | ");
        let ruled = self.rows(["│ ", " │"], " │ ", " ┃ ");
        vec![
            self.line(","),
            self.line(" "),
            format!("id-7\t{}\trated 4.5", self.line(",")),
            self.bare(" "),
            self.bare(";"),
            self.bare("\t"),
            self.rows(["\t\"", "\""], "\",\"", "\",\"").join("\n"),
            self.banded(&spaced, ""),
            self.banded(&spaced, "------+-------+------"),
            format!("┌───┬───┐\n{}\n└───┴───┘", ruled.join("\n├───┼───┤\n")),
            format!("[{}]", self.rows(["['", "']"], "', '", "', '").join(",\n ")),
        ]
    }

    /// Forms with one character a cell.
    pub(crate) fn compact_forms(&self) -> Vec<String> {
        let star_frame = format!("*{}*", "-".repeat(self.rows.len() + 2));
        let barred = self.rows(["|", "|"], "", "|");
        vec![
            self.line(""),
            format!("0a17 {}  7.1 # 3 of 12", self.line("")),
            format!("\"12\",\"{}\",\"easy, very\"", self.line("")),
            self.rows(["", ""], "", "").join(" "),
            self.bare(""),
            self.banded(&self.rows(["", ""], "", " "), ""),
            format!("{star_frame}\n{}\n{star_frame}", self.banded(&barred, "|---+---+---|")),
            format!("[\n{}]", self.rows(["  \"", "\",\n"], "", "").concat()),
        ]
    }

    /// Array literals of bare items.
    pub(crate) fn array_forms(&self) -> Vec<String> {
        let flat = self.rows(["[", "]"], ", ", ", ");
        let trios = self.rows(["[[", "]]"], ",", "],[");
        vec![
            format!("[{}]", self.line(", ")),
            format!("[{}]", trios.join(",")),
            format!(
                "const B_2024: [[u8; 9]; 9] = [ // 9 rows\n    {},\n];",
                flat.join(", // 1, 2\n    ")
            ),
            format!("export const board: number[][][] = [\n{}\n] as const;", trios.join(",\n")),
            format!("grid = np.array([{}], dtype=int)", flat.join(",  # a row\n")),
            format!("let b = vec![vec!{}];", flat.join(", vec!")),
            format!("{{\"id\": 12, \"cells\": [{}], \"rating\": 4.5}}", flat.join(",")),
            format!(
                "[\n{}\n]",
                self.rows(["  [\n    ", "\n  ]"], ",\n    ", ",\n    ").join(",\n")
            ),
            format!("[{}]", self.rows(["[", "]"], " ", " ").join("\n ")),
            format!("({})", self.rows(["(", ")"], ", ", ", ").join(", ")),
            flat.join("\n"),
        ]
    }
}
