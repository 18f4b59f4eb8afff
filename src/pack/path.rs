//! Writes the path of an included file, so that a terminal can open it.

use crate::text::{Piece, Text, UserText};

/// Where `include_str!(path)` leads from the source file `caller`, which is relative to the
/// workspace: from `src/main.rs`, `../levels/easy.txt` is `levels/easy.txt`.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the lines above name the fields")]
pub struct Included<'a> {
    pub path: &'a str,
    pub caller: &'a str,
    /// The folder of the caller's package, if Cargo is building it.
    pub package: Option<&'a str>,
}

impl Included<'_> {
    /// The same file as a build script names it. In the package `/home/game`, the caller
    /// `game/src/main.rs` is `src/main.rs`.
    pub(super) const fn within_package(self) -> Self {
        let Some(package) = self.package else { return self };
        let mut folder = parent(self.caller);
        while let [start @ .., _separator] = folder.as_bytes() {
            if is_last_part(start, package.as_bytes()) {
                return Self { caller: self.caller.split_at(folder.len()).1, ..self };
            }
            folder = parent(folder.split_at(start.len()).0);
        }
        self
    }
}

const fn is_last_part(mut part: &[u8], mut path: &[u8]) -> bool {
    while let ([before @ .., ours], [above @ .., theirs]) = (part, path)
        && *ours == *theirs
    {
        (part, path) = (before, above);
    }
    matches!((part, path), ([], [] | [.., b'/' | b'\\']))
}

impl Piece<Included<'_>> {
    pub(super) const fn write(self, text: &mut Text<'_>) {
        let Included { mut path, caller, .. } = self.0;
        let is_absolute = matches!(path.as_bytes(), [b'/' | b'\\', ..] | [_, b':', ..]);
        let mut folder = if is_absolute { "" } else { parent(caller) };
        loop {
            match (folder.as_bytes(), path.as_bytes()) {
                (_, [b'.', b'/' | b'\\', ..]) => path = path.split_at(2).1,
                ([] | [_] | [.., b'.' | b':', _], _) => break,
                (_, [b'.', b'.', b'/' | b'\\', ..]) => {
                    folder = parent(folder.split_at(folder.len() - 1).0);
                    path = path.split_at(3).1;
                }
                _ => break,
            }
        }
        append!(text, UserText(folder), UserText(path));
    }
}

/// The path up to its last separator, and with it.
const fn parent(path: &str) -> &str {
    let mut len = path.len();
    while len > 0 && !matches!(path.as_bytes()[len - 1], b'/' | b'\\') {
        len -= 1;
    }
    path.split_at(len).0
}

#[cfg(test)]
mod tests {
    use super::{Included, Text};

    #[test]
    fn a_path_is_joined_and_shortened() {
        for (caller, path, expected) in [
            ("src/main.rs", "../levels/easy.txt", "levels/easy.txt"),
            ("src/main.rs", "./easy.txt", "src/easy.txt"),
            ("game/src/data/mod.rs", "../../easy.txt", "game/easy.txt"),
            ("src/main.rs", "../../easy.txt", "../easy.txt"),
            ("../shared/lib.rs", "../../easy.txt", "../../easy.txt"),
            ("/lib.rs", "../easy.txt", "/../easy.txt"),
            ("main.rs", "easy.txt", "easy.txt"),
            ("src/main.rs", "/data/easy.txt", "/data/easy.txt"),
            (r"src\main.rs", r"C:\easy.txt", r"C:\easy.txt"),
            (r"game\src\main.rs", "../easy.txt", r"game\easy.txt"),
            ("src/main.rs", "a\u{1B}b.txt", "src/a b.txt"),
        ] {
            assert_written(Included { path, caller, package: None }, expected);
        }
    }

    #[test]
    fn a_build_script_names_it_from_the_package() {
        for (caller, package) in [
            ("src/main.rs", "/home/game"),
            ("src/main.rs", "/home/my-src"),
            ("crates/game/src/main.rs", "/home/all/crates/game"),
            ("/home/game/src/main.rs", "/home/game"),
            (r"game\src\main.rs", r"C:\all\game"),
        ] {
            let file = Included { path: "../levels/easy.txt", caller, package: Some(package) };
            assert_written(file.within_package(), "levels/easy.txt");
        }
    }

    #[track_caller]
    fn assert_written(file: Included<'_>, expected: &str) {
        let mut room = [0; 64];
        let text = &mut Text::new(&mut room);
        append!(text, file);
        assert_eq!(text.as_str(), expected);
    }
}
