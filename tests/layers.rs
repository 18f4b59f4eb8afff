//! The shape that `docs/architecture.md` claims for the source.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use common::files;

/// From the bottom up. A module is in the layer that has the longest start of its path.
const LAYERS: [&[&str]; 7] = [
    &["board", "digit_set", "utf8"],
    &["rules"],
    &["check"],
    &["parse", "solve"],
    &["level"],
    &["display"],
    &[
        "assert",
        "classic",
        "from_text",
        "guide",
        "macros",
        "pack",
        "panic",
        "proof",
        "rules::constructors",
        "typelevel",
    ],
];

/// The longest of `modules` that `path` is, or leads into.
fn home<'a>(path: &str, modules: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let path = format!("{path}::");
    modules.filter(|module| path.starts_with(&format!("{module}::"))).max_by_key(|name| name.len())
}

fn layer(module: &str) -> usize {
    let name = home(module, LAYERS.concat().into_iter());
    let name = name.unwrap_or_else(|| panic!("{module} is in no layer"));
    LAYERS.iter().position(|layer| layer.contains(&name)).unwrap()
}

/// For each module, the modules that its `use` lines name.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let sources: BTreeMap<String, String> = files("src")
        .iter()
        .filter(|path| path.extension().unwrap() == "rs" && !path.ends_with("lib.rs"))
        .map(|path| {
            let parts: Vec<_> = path.iter().skip(1).map(|part| part.to_str().unwrap()).collect();
            let module = parts.join("::").replace("::mod.rs", "").replace(".rs", "");
            (module, fs::read_to_string(path).unwrap())
        })
        .collect();
    let imports_of = |module: &str, source: &str| {
        let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
        let statements = source.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let paths = statements.flat_map(|statement| {
            let (start, list) = statement.split_once('{').unwrap_or(("", statement));
            list.split([',', '}'])
                .map(str::trim)
                .filter(|item| !item.is_empty())
                .map(move |item| format!("{start}{}", item.split(' ').next().unwrap()))
        });
        let from_the_root = paths.filter_map(|path| match path.split_once("::")? {
            ("crate", rest) => Some(rest.to_owned()),
            ("super", rest) => Some(format!("{parent}::{rest}")),
            ("self", rest) => Some(format!("{module}::{rest}")),
            _ => None,
        });
        let homes = from_the_root.filter_map(|path| home(&path, sources.keys().map(|key| &**key)));
        homes.map(str::to_owned).collect()
    };
    sources.iter().map(|(module, source)| (module.clone(), imports_of(module, source))).collect()
}

#[test]
fn imports_run_down_the_layers() {
    let imports = imports();
    assert!(imports["assert"].contains("panic"), "the `use` lines were not understood");
    for (module, imported) in &imports {
        for other in imported {
            assert!(layer(other) <= layer(module), "{module} imports from {other}, above it");
        }
    }
}

#[test]
fn imports_have_no_cycle() {
    // Take away, again and again, the modules that import from none of those that are left.
    let mut imports = imports();
    while !imports.is_empty() {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, imported| !imported.is_disjoint(&left));
        assert!(imports.len() < left.len(), "a cycle among, or below, {left:?}");
    }
}
