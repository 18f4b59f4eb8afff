//! What the name of a column, a member, an attribute or a tag says of its value.

use super::excerpt::{Escapes, Excerpt};

#[derive(Clone, Copy)]
pub(super) struct Name {
    pub(super) role: Role,
    /// Its first letters as a number, so that `level1` and `Level2` have the same.
    pub(super) stem: u128,
}

#[derive(Clone, Copy)]
pub(super) enum Role {
    /// Of several names or notes, the one with the lowest rank is taken.
    Name(u8),
    Note(u8),
    Puzzle,
    Key,
    /// An object that holds the level's name or note.
    Details,
    Rule(Rule),
    /// In a property list, the element that names the next one.
    Label,
    /// A tag that HTML need not close.
    Void,
    Other,
}

/// The members that give a level rules of its own.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    Words,
    Diagonals,
    Windows,
    Layout,
    Cages,
    /// A variant that other programs have. To ignore it would prove another puzzle.
    Unknown,
}

impl Name {
    pub(super) const NONE: Self = Self { role: Role::Other, stem: 0 };

    pub(super) const fn of(text: &[u8], excerpt: Excerpt) -> Self {
        let spelling = &Spelling::of(text, excerpt);
        let role = match spelling.bytes() {
            b"name" => Role::Name(1),
            b"title" => Role::Name(2),
            b"id" => Role::Name(3),
            b"difficulty" => Role::Note(1),
            b"rating" => Role::Note(2),
            b"level" => Role::Note(3),
            b"grade" => Role::Note(4),
            b"note" => Role::Note(5),
            b"puzzle" | b"board" | b"grid" | b"givens" => Role::Puzzle,
            b"solution" | b"solutions" | b"answer" => Role::Key,
            b"meta" | b"metadata" | b"info" | b"details" | b"data" => Role::Details,
            b"rules" => Role::Rule(Rule::Words),
            b"diagonals" => Role::Rule(Rule::Diagonals),
            b"windows" => Role::Rule(Rule::Windows),
            b"regions" | b"layout" => Role::Rule(Rule::Layout),
            b"cages" => Role::Rule(Rule::Cages),
            b"diagonal" | b"constraints" | b"thermos" | b"thermometers" => {
                Role::Rule(Rule::Unknown)
            }
            b"antiknight" | b"anti_knight" | b"anti-knight" | b"antiking" => {
                Role::Rule(Rule::Unknown)
            }
            b"isdiagonal" | b"is_diagonal" | b"windoku" | b"hyper" => Role::Rule(Rule::Unknown),
            b"cage" | b"killercages" | b"killer_cages" => Role::Rule(Rule::Unknown),
            b"key" => Role::Label,
            b"arrows" | b"kropki" | b"nonconsecutive" | b"sandwich" => Role::Rule(Rule::Unknown),
            b"p" | b"li" | b"dd" | b"dt" | b"tr" | b"td" | b"th" | b"br" | b"hr" => Role::Void,
            b"img" | b"input" | b"link" | b"option" | b"head" | b"body" | b"html" => Role::Void,
            _ => Role::Other,
        };
        Self { role, stem: spelling.stem }
    }
}

/// A short text in small letters and without its escapes, so that `match` can compare it whole.
pub(super) struct Spelling {
    bytes: [u8; 16],
    len: usize,
    stem: u128,
}

impl Spelling {
    pub(super) const fn of(text: &[u8], mut excerpt: Excerpt) -> Self {
        let (mut bytes, mut len, mut stem) = ([0; 16], 0, 0);
        while excerpt.start < excerpt.end && len < 16 {
            let mut byte = text[excerpt.start];
            if let (b'\\', Escapes::Backslash) = (byte, excerpt.escapes) {
                byte = match excerpt.next(text) {
                    Some(escaped @ ..='~') => escaped as u8,
                    _ => b'?',
                };
            } else {
                excerpt.start += 1;
            }
            bytes[len] = if let b'A'..=b'Z' = byte { byte + (b'a' - b'A') } else { byte };
            if byte > b'9' {
                stem = stem << 8 | bytes[len] as u128;
            }
            len += 1;
        }
        Self { bytes, len, stem }
    }

    /// Its first sixteen bytes, which are more than any word has that means something.
    pub(super) const fn bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }
}

/// The best name and note that a row, an object or an element has offered so far, with their ranks.
#[derive(Clone, Copy)]
pub(super) struct Captions {
    pub(super) name: (Excerpt, u8),
    pub(super) note: (Excerpt, u8),
}

impl Captions {
    pub(super) const NONE: Self =
        Self { name: (Excerpt::EMPTY, u8::MAX), note: (Excerpt::EMPTY, u8::MAX) };

    pub(super) const fn offer(&mut self, role: Role, text: Excerpt) {
        match role {
            _ if text.start >= text.end => {}
            Role::Name(rank) if rank < self.name.1 => self.name = (text, rank),
            Role::Note(rank) if rank < self.note.1 => self.note = (text, rank),
            _ => {}
        }
    }

    /// Offers those of an object inside this one. The nearer to the puzzle, the better they are.
    pub(super) const fn offer_all(&mut self, inner: &Self, holds_the_puzzle: bool) {
        let rank = if holds_the_puzzle { 0 } else { u8::MAX - 1 };
        self.offer(Role::Name(rank), inner.name.0);
        self.offer(Role::Note(rank), inner.note.0);
    }
}
