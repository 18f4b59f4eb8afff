//! Rules as bytes, in which a build script hands them to the program.
//!
//! The bytes are 16-bit numbers: the blocks (a box's height, or [`NO_BLOCKS`] or [`JIGSAW`]), how many
//! diagonals, windows and cages there are, and then the jigsaw, the own regions and the cages, if any.

use super::jigsaw::Jigsaw;
use super::region::Shape;
use super::{Blocks, Rules};

const NO_BLOCKS: u16 = 0;
const JIGSAW: u16 = u16::MAX;

#[cfg(feature = "build")]
impl<const N: usize> Rules<N> {
    pub(crate) fn own_names(&self) -> &[&'static str] {
        &self.own_names[..self.own]
    }

    pub(crate) fn to_bytes(self) -> std::vec::Vec<u8> {
        let blocks = match self.blocks {
            Blocks::None => NO_BLOCKS,
            Blocks::Boxes(shape) => shape.height as u16,
            Blocks::Jigsaw(_) => JIGSAW,
        };
        let mut numbers =
            std::vec![blocks, self.diagonals as u16, self.windows as u16, self.cages.count];
        if let Blocks::Jigsaw(Jigsaw { labels, spots }) = &self.blocks {
            numbers.extend_from_slice(&labels.map(u16::from));
            numbers.extend_from_slice(spots.as_flattened());
        }
        numbers.extend_from_slice(self.own_spots[..self.own].as_flattened());
        if self.cages.count > 0 {
            numbers.extend_from_slice(self.cages.links.as_flattened());
        }
        numbers.into_iter().flat_map(u16::to_le_bytes).collect()
    }
}

impl<const N: usize> Rules<N> {
    pub(crate) const fn from_bytes(mut bytes: &[u8], own_names: &[&'static str]) -> Self {
        let (bytes, mut rules, mut head) = (&mut bytes, Self::latin(), [0; 4]);
        fill(&mut head, bytes);
        let [blocks, diagonals, windows, cages] = head;
        (rules.diagonals, rules.windows) = (diagonals as usize, windows as usize);
        (rules.own, rules.cages.count) = (own_names.len(), cages);
        rules.blocks = match blocks {
            NO_BLOCKS => Blocks::None,
            JIGSAW => Blocks::Jigsaw(jigsaw(bytes)),
            height => Blocks::Boxes(Shape { height: height as usize, width: N / height as usize }),
        };
        counting!(for k in 0..rules.own {
            rules.own_names[k] = own_names[k];
            fill(&mut rules.own_spots[k], bytes);
        });
        if cages > 0 {
            fill(rules.cages.links.as_flattened_mut(), bytes);
        }
        rules
    }
}

const fn jigsaw<const N: usize>(bytes: &mut &[u8]) -> Jigsaw<N> {
    let (mut jigsaw, mut labels) = (Jigsaw { labels: [0; N], spots: [[0; N]; N] }, [0; N]);
    fill(&mut labels, bytes);
    fill(jigsaw.spots.as_flattened_mut(), bytes);
    counting!(for k in 0..N {
        jigsaw.labels[k] = labels[k] as u8;
    });
    jigsaw
}

/// Takes as many numbers from the front of the bytes as there is room for.
const fn fill(mut numbers: &mut [u16], bytes: &mut &[u8]) {
    while let ([number, later @ ..], [low, high, rest @ ..]) = (numbers, *bytes) {
        *number = *low as u16 | (*high as u16) << 8;
        (numbers, *bytes) = (later, rest);
    }
}
