//! The shape that `docs/architecture.md` claims for the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::common::files;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// For each module, the other modules that its code names. Tests may name what they like.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources: BTreeMap<Module, String> = files("src")
        .iter()
        .filter(|path| path.extension().unwrap() == "rs")
        .filter(|path| !path.ends_with("lib.rs") && !path.ends_with("tests.rs"))
        .map(|path| {
            let stem = path.with_extension("");
            let parts = stem.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
            (parts.filter(|part| part != "mod").collect(), fs::read_to_string(path).unwrap())
        })
        .collect();
    let imports_of = |module: &Module, source: &str| {
        let from_the_root = paths(source).into_iter().filter_map(|path| {
            let start = match path[0].as_str() {
                "crate" => &[][..],
                "super" => &module[..module.len() - 1],
                "self" => &module[..],
                _ => return None,
            };
            Some([start, &path[1..]].concat())
        });
        let home = |path: Module| sources.keys().filter(|home| path.starts_with(home)).max();
        from_the_root.filter_map(home).filter(|home| *home != module).cloned().collect()
    };
    sources.iter().map(|(module, source)| (module.clone(), imports_of(module, source))).collect()
}

/// Every path in the code of a file, with `a::{b, c}` as two.
fn paths(source: &str) -> Vec<Module> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().map(|line| line.split("//").next().unwrap()).collect();
    // A visibility is no import.
    let code = code.replace("pub(in ", "pub_in_").replace("pub(", "pub_");
    let spelled_out = code.split(';').map(|statement| match statement.split_once("::{") {
        Some((start, list)) => {
            list.split(',').map(|end| format!("{start}::{} ", end.trim())).collect()
        }
        None => format!("{statement} "),
    });
    let code: String = spelled_out.collect();
    let words = code.split(|c: char| !c.is_alphanumeric() && !"_:$".contains(c));
    words.map(|word| word.split("::").map(str::to_owned).collect()).collect()
}

/// The layers are the groups of `mod` lines in `lib.rs`.
#[test]
fn imports_run_down_the_layers() {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let layer = |name: &str| {
        root.split("\n\n").position(|group| group.contains(&format!("mod {name};"))).expect(name)
    };
    let imports = imports();
    let of_classic = &imports[&vec!["classic".to_owned()]];
    assert!(of_classic.iter().any(|module| *module == ["check", "fast_9x9"]), "{of_classic:?}");
    for (module, imported) in &imports {
        for other in imported.iter().filter(|other| other[0] != module[0]) {
            assert!(layer(&other[0]) < layer(&module[0]), "{module:?} imports from {other:?}");
        }
    }
}

/// At each depth, a folder counts as one module with all that is in it.
#[test]
fn imports_have_no_cycle_among_files_or_folders() {
    let files = imports();
    for depth in 1..=files.keys().map(Vec::len).max().unwrap() {
        let mut imports: BTreeMap<&[String], BTreeSet<&[String]>> = BTreeMap::new();
        for (module, imported) in &files {
            let module = &module[..depth.min(module.len())];
            let imported = imported.iter().map(|other| &other[..depth.min(other.len())]);
            imports.entry(module).or_default().extend(imported.filter(|other| *other != module));
        }
        // Take away, again and again, the modules that import from none of those that are left.
        while !imports.is_empty() {
            let left: BTreeSet<&[String]> = imports.keys().copied().collect();
            imports.retain(|_, imported| !imported.is_disjoint(&left));
            assert!(imports.len() < left.len(), "a cycle among, or below, {left:?}");
        }
    }
}
