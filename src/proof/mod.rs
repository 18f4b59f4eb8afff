//! Values that prove something by existing: every way to make one runs the check.

pub(crate) mod convert;
pub(crate) mod fingerprint;
pub(crate) mod level;
pub(crate) mod puzzle;
pub(crate) mod solved;
pub(crate) mod variant;
