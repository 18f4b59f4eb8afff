//! A lesson's Markdown, laid out for a terminal.

use std::mem;

use anstyle::Style;
use comfy_table::{ContentArrangement, Table, presets};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::page::{self, CODE, HEADING, PLAIN, Page};

pub(crate) fn render(markdown: &str, width: usize) -> Page {
    let mut page = Page::default();
    // The text of the block or the table cell that is being read.
    let mut text = String::new();
    let mut target = String::new();
    let mut number = None;
    let (mut row, mut rows) = (Vec::new(), Vec::new());
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) => text += &words,
            Event::Code(code) => text += &format!("`{code}`"),
            Event::SoftBreak => text.push(' '),
            Event::Start(Tag::Link { dest_url, .. }) => target = dest_url.into_string(),
            Event::End(TagEnd::Link) => text += &address(&target, width),
            Event::Start(Tag::List(first)) => number = first,
            Event::End(TagEnd::Item) => {
                let marker = number.map_or("- ".to_owned(), |number| format!("{number}. "));
                number = number.map(|number| number + 1);
                page.plain(fill(&mem::take(&mut text), &marker, width));
            }
            Event::End(TagEnd::List(_)) => _ = page.plain(""),
            Event::End(TagEnd::Heading(_)) => block(&mut page, HEADING, mem::take(&mut text)),
            Event::End(TagEnd::Paragraph) => {
                block(&mut page, PLAIN, fill(&mem::take(&mut text), "", width));
            }
            Event::End(TagEnd::CodeBlock) => {
                block(&mut page, CODE, textwrap::indent(mem::take(&mut text).trim_end(), "  "));
            }
            Event::End(TagEnd::TableCell) => row.push(mem::take(&mut text)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => rows.push(mem::take(&mut row)),
            Event::End(TagEnd::Table) => {
                block(&mut page, PLAIN, table(&mem::take(&mut rows), width))
            }
            _ => {}
        }
    }
    page.lines.pop();
    page
}

fn block(page: &mut Page, style: Style, text: String) {
    page.styled(style, text).plain("");
}

/// Fills lines with `text`, which hangs from `marker`.
fn fill(text: &str, marker: &str, width: usize) -> String {
    page::fill(text, marker, &" ".repeat(marker.len()), width)
}

/// A link's target, to follow its text. One that is too long for a line of a list may break before
/// its `#`, which leaves an address that still opens the page.
fn address(target: &str, width: usize) -> String {
    if !target.contains("://") {
        format!(" ({target})")
    } else if "- ".len() + target.len() <= width {
        format!(": {target}")
    } else {
        format!(": {}", target.replace('#', "\n#"))
    }
}

/// Wraps each cell in its column, so that the table fits.
fn table(rows: &[Vec<String>], width: usize) -> String {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_content_arrangement(ContentArrangement::Dynamic);
    table.set_width(width.try_into().unwrap_or(u16::MAX));
    table.set_header(&rows[0]).add_rows(&rows[1..]).to_string()
}
