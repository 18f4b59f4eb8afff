//! The fast path of `assert_solved`, made for the interpreter: whether a classic 9x9 board is solved.
//!
//! A `match` on a byte is one step however many arms it has, and so is `local |= literal`. An index into
//! a table is several, and each named constant that a function mentions is looked up on every call. So
//! each digit has a local, for the regions that hold it, and each cell a literal, for those that it is in.
//!
//! One turn of the loop takes a *band*, three rows. In octal, a literal is then
//! `0o` *columns* `_` *the band's boxes* `_` *the band's rows*, with one bit set in each part.

use crate::board::Board;

/// Whether this is a 9x9 board with every digit in each row, column and box. Nine digits fill a row,
/// so no other value can be there.
#[expect(clippy::unusual_byte_groupings, reason = "the groups are columns, boxes and rows")]
pub(crate) const fn is_solved<const N: usize>(board: &Board<N>) -> bool {
    let [mut d1, mut d2, mut d3, mut d4, mut d5, mut d6, mut d7, mut d8, mut d9] = [0_u16; 9];
    macro_rules! enter {
        ($row:ident: $($regions:literal)+) => {
            enter!($row, [a b c d e f g h i], $($regions)+)
        };
        ($row:ident, [$($cell:ident)+], $($regions:literal)+) => {
            let &[$($cell),+] = $row as &[u8] else { return false };
            $(match $cell {
                1 => d1 |= $regions,
                2 => d2 |= $regions,
                3 => d3 |= $regions,
                4 => d4 |= $regions,
                5 => d5 |= $regions,
                6 => d6 |= $regions,
                7 => d7 |= $regions,
                8 => d8 |= $regions,
                9 => d9 |= $regions,
                _ => {}
            })+
        };
    }
    macro_rules! keep_the_columns {
        ($($digit:ident)+) => { $($digit &= 0o777_0_0;)+ };
    }
    let (mut rows, mut with_every_digit): (&[[u8; N]], u16) = (board, 0);
    while let [top, middle, bottom, below @ ..] = rows {
        enter!(top:    0o400_4_4 0o200_4_4 0o100_4_4  0o040_2_4 0o020_2_4 0o010_2_4  0o004_1_4 0o002_1_4 0o001_1_4);
        enter!(middle: 0o400_4_2 0o200_4_2 0o100_4_2  0o040_2_2 0o020_2_2 0o010_2_2  0o004_1_2 0o002_1_2 0o001_1_2);
        enter!(bottom: 0o400_4_1 0o200_4_1 0o100_4_1  0o040_2_1 0o020_2_1 0o010_2_1  0o004_1_1 0o002_1_1 0o001_1_1);
        with_every_digit = d1 & d2 & d3 & d4 & d5 & d6 & d7 & d8 & d9;
        let 0o7_7 = with_every_digit & 0o7_7 else { return false };
        keep_the_columns!(d1 d2 d3 d4 d5 d6 d7 d8 d9);
        rows = below;
    }
    with_every_digit == 0o777_7_7
}
