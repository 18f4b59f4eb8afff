//! Text for the learner, as lines that can be printed or fitted to a terminal.

use anstyle::{AnsiColor, Style};

/// `println!`, with colour only where it is wanted, and no panic at a closed pipe.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        _ = writeln!(anstream::stdout(), $($text)*);
    }};
}
pub(crate) use say;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const HEADING: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const NOT_YET: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const ERROR: Style = AnsiColor::Red.on_default().bold();
pub(crate) const CODE: Style = AnsiColor::Cyan.on_default();

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Page {
    pub(crate) lines: Vec<(Style, String)>,
}

impl Page {
    pub(crate) fn styled(&mut self, style: Style, text: impl AsRef<str>) -> &mut Self {
        let text = printable(text.as_ref());
        self.lines.extend(text.split('\n').map(|line| (style, line.to_owned())));
        self
    }

    pub(crate) fn plain(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.styled(PLAIN, text)
    }

    pub(crate) fn append(&mut self, other: Self) -> &mut Self {
        self.lines.extend(other.lines);
        self
    }

    /// The same text with no line wider than `width`.
    pub(crate) fn wrapped(&self, width: usize) -> Self {
        let options = textwrap::Options::new(width)
            .subsequent_indent("    ")
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let mut page = Self::default();
        for (style, line) in &self.lines {
            let mut line = line.clone();
            // The carets under a line of code would point at nothing on a line of their own.
            let marks = line.len() - line.trim_start_matches([' ', '|', '^']).len();
            if marks > width {
                line.replace_range(width..marks, " ");
            }
            page.styled(*style, textwrap::fill(&line, &options));
        }
        page
    }

    /// The same lines, each without what lies beyond `width`.
    pub(crate) fn cut(mut self, width: usize) -> Self {
        self.lines.iter_mut().for_each(|(_, line)| *line = line.chars().take(width).collect());
        self
    }

    pub(crate) fn print(&self) {
        for (style, line) in &self.lines {
            say!("{style}{line}{style:#}");
        }
    }
}

impl From<&str> for Page {
    fn from(text: &str) -> Self {
        let mut page = Self::default();
        page.plain(text);
        page
    }
}

/// Spells out what would command a terminal or reorder a line, since a folder's name or a panic's
/// message can hold anything.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| match c {
        '\n' => c.to_string(),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => c.escape_default().to_string(),
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(spell).collect()
}
