//! The boards in `course/boards.txt`, and how to write them in Rust.

use std::sync::LazyLock;

use crate::bundle;

pub(crate) struct Board {
    /// The name of the constant, such as `ROWS_ONLY`. The type is `RowsOnly`.
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) rows: Vec<Vec<u8>>,
}

impl Board {
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Board>> = LazyLock::new(|| {
            let parse = |part| Board::parse(part).unwrap_or_else(|| panic!("not a board: {part}"));
            let text = bundle::text("course/boards.txt");
            text.trim().split("\n\n").filter(|part| !part.starts_with('#')).map(parse).collect()
        });
        &ALL
    }

    fn parse(paragraph: &str) -> Option<Self> {
        let mut lines = paragraph.lines();
        let (name, about) = lines.next()?.split_once(": ")?;
        let row = |line: &str| line.split_whitespace().map(|cell| cell.parse().ok()).collect();
        let rows: Vec<Vec<u8>> = lines.map(row).collect::<Option<_>>()?;
        let is_square = rows.iter().all(|row| row.len() == rows.len());
        is_square.then(|| Self { name: name.to_owned(), about: about.to_owned(), rows })
    }

    fn type_name(&self) -> String {
        let mut name = String::new();
        for mut letters in self.name.split('_').map(str::chars) {
            name.extend(letters.next());
            name.extend(letters.flat_map(char::to_lowercase));
        }
        name
    }

    /// What `code` calls this board, if it names it.
    pub(crate) fn name_in(&self, code: &str) -> Option<String> {
        [self.name.clone(), self.type_name()].into_iter().find(|name| has_word(code, name))
    }

    /// The constant and the type, as far as `code` uses them.
    pub(crate) fn items_for(&self, code: &str) -> String {
        let mut items = String::new();
        if has_word(code, &self.name) {
            items += &format!("{}\n", self.as_const(&self.name));
        }
        if has_word(code, &self.type_name()) {
            items += &format!("{}\n", self.as_type(&self.type_name()));
        }
        items
    }

    pub(crate) fn as_const(&self, name: &str) -> String {
        let size = self.rows.len();
        format!("const {name}: [[u8; {size}]; {size}] = {:?};", self.rows)
    }

    /// Nine rows of three trios.
    pub(crate) fn as_type(&self, name: &str) -> String {
        let trio = |cells: &[u8]| tuple(cells.iter().map(|cell| format!("typenum::U{cell}")));
        let rows = self.rows.iter().map(|row| tuple(row.chunks(3).map(trio)));
        format!("type {name} = {};", tuple(rows))
    }
}

fn tuple(parts: impl Iterator<Item = String>) -> String {
    format!("({})", parts.collect::<Vec<_>>().join(", "))
}

fn has_word(code: &str, wanted: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == wanted)
}
