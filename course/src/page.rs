//! Text for the learner, as lines that can be printed or fitted to a terminal.

use anstyle::{AnsiColor, Style};

use crate::quote::Quote;

/// `println!`, with colour only where it is wanted, and no panic at a closed pipe.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        _ = writeln!(anstream::stdout(), $($text)*);
    }};
}
pub(crate) use say;

/// The width of text that is printed, and the most that watch mode uses for prose.
pub(crate) const WIDTH: usize = 80;

/// A space at which no line breaks.
const GLUE: &str = "\u{a0}";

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

    /// The same text in `width` columns. A longer word stays whole, since it may be a path.
    pub(crate) fn wrapped(&self, width: usize) -> Self {
        let (mut page, mut quote) = (Self::default(), None);
        for (index, (style, line)) in self.lines.iter().enumerate() {
            if let Some(marks) = quote.as_ref().and_then(|quote: &Quote| quote.marks(line)) {
                page.styled(*style, marks);
                continue;
            }
            let below = self.lines.get(index + 1).map_or("", |(_, below)| below);
            quote = Quote::of(line, below, width);
            let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len() + 2);
            page.styled(
                *style,
                match &quote {
                    Some(quote) => quote.source(line),
                    None => fill(line, "", &indent, width),
                },
            );
        }
        page
    }

    /// The same text with no line wider than `width`, even if a word has to be broken.
    pub(crate) fn fitted(&self, width: usize) -> Self {
        let mut page = Self::default();
        for (style, line) in self.wrapped(width).lines {
            page.styled(style, textwrap::fill(&line, width));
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

/// Fills lines with `text`, after `first` on the first line and `rest` on the others. Words stay
/// whole, and so does `code` that takes up to half a line.
pub(crate) fn fill(text: &str, first: &str, rest: &str, width: usize) -> String {
    let mut glued = Vec::new();
    for (index, piece) in text.split('`').enumerate() {
        let is_short_code = index % 2 == 1 && piece.len() <= width / 2;
        glued.push(if is_short_code { piece.replace(' ', GLUE) } else { piece.to_owned() });
    }
    let options = textwrap::Options::new(width).initial_indent(first).subsequent_indent(rest);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    textwrap::fill(&glued.join("`"), options).replace(GLUE, " ")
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
