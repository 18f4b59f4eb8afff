//! The manual. The same pages are in the repository's `docs` folder, and their samples run as tests.

/// A page of `docs`. Of two definitions of a link the first counts, so these replace its own.
macro_rules! page {
    ($module:ident, $file:literal) => {
        /// [architecture]: crate::guide::architecture
        /// [checks]: crate::guide::checks
        /// [formats]: crate::guide::formats
        /// [levels]: crate::guide::levels
        /// [packs]: crate::guide::packs
        /// [performance]: crate::guide::performance
        #[cfg_attr(
            feature = "typelevel",
            doc = "[playing-in-types]: crate::guide::playing_in_types"
        )]
        /// [rules]: crate::guide::rules
        /// [solver]: crate::guide::solver
        #[cfg_attr(feature = "typelevel", doc = "[two-engines]: crate::guide::two_engines")]
        ///
        #[doc = include_str!(concat!("../docs/", $file))]
        pub mod $module {}
    };
}

page!(architecture, "architecture.md");
page!(checks, "checks.md");
page!(formats, "formats.md");
page!(levels, "levels.md");
page!(packs, "packs.md");
page!(performance, "performance.md");
#[cfg(feature = "typelevel")]
page!(playing_in_types, "playing-in-types.md");
page!(rules, "rules.md");
page!(solver, "solver.md");
#[cfg(feature = "typelevel")]
page!(two_engines, "two-engines.md");

#[cfg(all(doctest, feature = "typelevel"))]
#[doc = include_str!("../README.md")]
mod readme {}
