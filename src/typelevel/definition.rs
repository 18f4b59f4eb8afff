//! The definition: ask one question of each row, then each column, then each box.
//!
//! This is the const engine's walk, with a [`Goal`](super::goal::Goal) that is a type instead of an enum.

use super::finding::{AsBoxes, AsColumns, AsRows, first};
use super::regions::{Grid, Regions};
use super::shape::{Flaw, Rows};

pub(super) type CheckRows<B, Aim> = <Rows<B> as Regions>::Check<Aim, AsRows>;
pub(super) type CheckColumns<B, Aim> =
    <<Rows<B> as Grid>::Columns as Regions>::Check<Aim, AsColumns>;
pub(super) type CheckBoxes<B, Aim> = <<Rows<B> as Grid>::Boxes as Regions>::Check<Aim, AsBoxes>;

/// The first thing wrong with the board `B`: its shape, or else one of its 27 regions.
pub(super) type CheckBoard<B, Aim> =
    first![Flaw<B>, CheckRows<B, Aim>, CheckColumns<B, Aim>, CheckBoxes<B, Aim>];
