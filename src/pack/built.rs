//! What `include_levels!` evaluates: it turns a build script's bytes into `Level`s.
//!
//! **These functions trust their bytes.** To check them again is the cost that a build script is there to
//! save. They are public only because generated code must name them.

pub use core::compile_error;

pub use crate::proof::level::Level;
use crate::rules::Rules;
use crate::text::{Text, UserText, fail, short_room};

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");
/// How many levels one constant makes. With 25x25 jigsaw killers that is still under rustc's limit.
#[cfg(feature = "build")]
pub(crate) const PAGE: usize = 256;

/// Stops the build if another version wrote the bytes. Every release's code starts with this call.
#[track_caller]
pub const fn check_version(theirs: &str) {
    if !matches!(theirs.as_bytes(), VERSION_BYTES) {
        let room = &mut short_room();
        let text = &mut Text::new(room);
        append!(
            text,
            "build.rs uses const-sudoku ",
            UserText(theirs),
            ", and the program ",
            VERSION
        );
        append!(text, "; name the same version in [dependencies] and [build-dependencies]");
        fail(text);
    }
}

const VERSION_BYTES: &[u8] = VERSION.as_bytes();

/// What [`page`] needs of a level besides its cells, as four lanes of one number.
#[cfg(feature = "build")]
pub(crate) fn numbers(line: usize, name_len: usize, note_len: usize, rules: usize) -> [u8; 16] {
    let [line, name_len, note_len, rules] = [line, name_len, note_len, rules].map(|n| n as u128);
    (line | name_len << 32 | note_len << 64 | rules << 96).to_le_bytes()
}

/// Rules with these names for their own regions.
#[must_use]
pub const fn rules<const N: usize>(bytes: &[u8], own_names: &[&'static str]) -> Rules<N> {
    Rules::from_bytes(bytes, own_names)
}

/// The levels of one page. Only `texts` and `rules` go into the binary as they are.
#[must_use]
pub const fn page<const N: usize, const COUNT: usize>(
    cells: &[u8],
    numbers: &[u8],
    mut texts: &'static [u8],
    rules: &'static [Rules<N>],
) -> [Level<N>; COUNT] {
    let (boards, numbers) = (cells.as_chunks().0.as_chunks().0, numbers.as_chunks().0);
    let mut levels = [Level::proven(boards[0], &rules[0], (&[], 0), 0); COUNT];
    counting!(for k in 0..COUNT {
        let lanes = u128::from_le_bytes(numbers[k]);
        let (line, name_len) = (lanes as u32 as usize, (lanes >> 32) as u32 as usize);
        let (own, rest) = texts.split_at(name_len + (lanes >> 64) as u32 as usize);
        levels[k] = Level::proven(boards[k], &rules[(lanes >> 96) as usize], (own, name_len), line);
        texts = rest;
    });
    levels
}

/// The levels of all the pages.
#[must_use]
pub const fn join<const N: usize, const COUNT: usize>(pages: &[&[Level<N>]]) -> [Level<N>; COUNT] {
    let mut pack = [pages[0][0]; COUNT];
    let mut rest: &mut [Level<N>] = &mut pack;
    counting!(for k in 0..pages.len() {
        let (page, later) = rest.split_at_mut(pages[k].len());
        page.copy_from_slice(pages[k]);
        rest = later;
    });
    pack
}
