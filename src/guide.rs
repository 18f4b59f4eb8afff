//! The manual, and the examples that it points to. The pages are also files in the repository's
//! `docs` folder, and their samples run as tests.

macro_rules! page {
    ($module:ident, $file:literal) => {
        #[doc = include_str!("links.md")]
        #[doc = include_str!(concat!("../", $file))]
        pub mod $module {}
    };
}

macro_rules! example {
    ($name:ident) => {
        #[doc = concat!("The file `examples/", stringify!($name), ".rs`.\n\n```no_run")]
        #[doc = include_str!(concat!("../examples/", stringify!($name), ".rs"))]
        #[doc = "```"]
        #[cfg(not(doctest))]
        pub mod $name {}
    };
}

page!(architecture, "docs/architecture.md");
page!(changelog, "CHANGELOG.md");
page!(checks, "docs/checks.md");
page!(contributing, "CONTRIBUTING.md");
page!(formats, "docs/formats.md");
page!(grades, "docs/grades.md");
page!(levels, "docs/levels.md");
page!(packs, "docs/packs.md");
page!(performance, "docs/performance.md");
#[cfg(any(feature = "typelevel", not(doctest)))]
page!(playing_in_types, "docs/playing-in-types.md");
page!(rules, "docs/rules.md");
page!(solver, "docs/solver.md");
#[cfg(any(feature = "typelevel", not(doctest)))]
page!(two_engines, "docs/two-engines.md");

example!(minimal_const);
example!(minimal_traits);
example!(play_in_types);

// On its own, the README's samples find their files as they would beside it.
#[cfg(all(doctest, feature = "typelevel"))]
#[doc = include_str!("../README.md")]
mod readme {}
