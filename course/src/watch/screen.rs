//! Drawing on the terminal, and giving it back as it was.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use crate::page::Page;

/// The whole terminal, until this is dropped.
pub(super) struct Screen {
    drawn: Page,
    has_colour: bool,
}

impl Screen {
    pub(super) fn take() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let screen = Self { drawn: Page::default(), has_colour };
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        Ok(screen)
    }

    /// Makes the next drawing whole, as it must be after a change of size.
    pub(super) fn forget(&mut self) {
        self.drawn = Page::default();
    }

    /// Draws the lines that have changed, so that nothing flickers and a selection lasts.
    pub(super) fn draw(&mut self, frame: Page) -> io::Result<()> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        for (row, line @ (style, text)) in (0..).zip(&frame.lines) {
            if self.drawn.lines.get(usize::from(row)) != Some(line) {
                // Effects are not colour, and the list shows its selection by one.
                let style = if self.has_colour { *style } else { style.fg_color(None) };
                let text = format!("{style}{text}{style:#}");
                queue!(out, MoveTo(0, row), Clear(ClearType::CurrentLine), Print(text))?;
            }
        }
        self.drawn = frame;
        out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}
