//! The definition: ask one question of each row, then each column, then each box.
//!
//! This is the const engine's walk, with a [`Goal`](super::goal::Goal) that is a type instead of an enum.

use super::fault::{AsBoxes, AsColumns, AsRows};
use super::regions::{Grid, Regions};
use super::shape::{CheckShape, Rows};
use super::verdict::first;

pub(super) type CheckRows<B, G> = <Rows<B> as Regions>::Check<G, AsRows>;
pub(super) type CheckColumns<B, G> = <<Rows<B> as Grid>::Columns as Regions>::Check<G, AsColumns>;
pub(super) type CheckBoxes<B, G> = <<Rows<B> as Grid>::Boxes as Regions>::Check<G, AsBoxes>;

/// The first thing wrong with the board `B`: its shape, or else one of its 27 regions.
pub(super) type CheckBoard<B, G> =
    first![CheckShape<B>, CheckRows<B, G>, CheckColumns<B, G>, CheckBoxes<B, G>];
