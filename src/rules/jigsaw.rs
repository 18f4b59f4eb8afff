//! A jigsaw's regions, gathered from a map of labels.

use super::error::RulesError;
use super::region::Region;
use crate::board::Spot;

/// `N` regions that cover the board, in the order of their labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Jigsaw<const N: usize> {
    pub(crate) labels: [u8; N],
    pub(crate) spots: [[Spot; N]; N],
}

impl<const N: usize> Jigsaw<N> {
    pub(crate) const fn new(map: &[[u8; N]; N]) -> Result<Self, RulesError> {
        // For each label, how many cells have it, and where it stands among the labels.
        let (map, mut sizes, mut indices) = (map.as_flattened(), [0; 256], [0; 256]);
        let (mut lowest, mut highest) = (u8::MAX, 0);
        let mut labels = map;
        while let &[label, ref rest @ ..] = labels {
            sizes[label as usize] += 1;
            lowest = if label < lowest { label } else { lowest };
            highest = if label > highest { label } else { highest };
            labels = rest;
        }

        let mut jigsaw = Self { labels: [0; N], spots: [[0; N]; N] };
        let mut found = 0;
        counting!(for label in lowest as usize..highest as usize + 1 {
            let cells = sizes[label];
            if cells == N {
                (jigsaw.labels[found], indices[label]) = (label as u8, found);
                found += 1;
            } else if cells != 0 {
                let region = Region::Jigsaw(label as u8);
                return Err(RulesError::RegionSize { region, cells, size: N });
            }
        });
        counting!(for spot in 0..N * N {
            let label = map[spot] as usize;
            jigsaw.spots[indices[label]][N - sizes[label]] = spot as Spot;
            sizes[label] -= 1;
        });
        Ok(jigsaw)
    }
}

/// Reads a map of ASCII letters and digits, written a row a line or all on one line.
pub(crate) const fn read_map<const N: usize>(text: &str) -> Result<[[u8; N]; N], RulesError> {
    let mut map = [[0; N]; N];
    let (mut line, mut column) = (1, 1);
    let (mut labels, mut labels_above) = (0, 0);
    let mut rest = match text.as_bytes() {
        [0xEF, 0xBB, 0xBF, after_byte_order_mark @ ..] => after_byte_order_mark,
        all => all,
    };
    loop {
        match *rest {
            [label, ..] if label.is_ascii_alphanumeric() => {
                if labels < N * N {
                    map[labels / N][labels % N] = label;
                }
                labels += 1;
            }
            [b' ' | b'\t' | b'\r' | b',' | b';' | b'|', ..] => {}
            [] | [b'\n', ..] => {
                let here = labels - labels_above;
                if here != 0 && here != N && here != N * N {
                    return Err(RulesError::MapRow { line, labels: here, size: N });
                }
                (line, column, labels_above) = (line + 1, 0, labels);
            }
            _ => return Err(RulesError::MapSymbol { line, column }),
        }
        let [_, tail @ ..] = rest else { break };
        (rest, column) = (tail, column + 1);
    }
    if labels == N * N { Ok(map) } else { Err(RulesError::MapRows { rows: labels / N, size: N }) }
}
