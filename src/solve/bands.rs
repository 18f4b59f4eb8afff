//! What the band search knows, and all that follows from it without a guess.
//!
//! For each digit and each [band](crate::bitboard) there is a set of 27 cells. A band is a 3x3 arrangement
//! of trios, and a digit lies in three of them: one in each row and each box. So which trios still have a
//! candidate is a 9-bit question, and a table has the answer ready.
//!
//! The interpreter finds a local variable much sooner than a field or an element, and a temporary costs
//! it as much as an operation. So the hot loop is unrolled by a macro over locals, and it says
//! `a &= b; a |= c;` where one expression would do.

use crate::bitboard::{Cells, Givens};
use crate::board::{BLANK, Board};

/// Cells of one band.
pub(super) type Band = u32;

/// The first three are by digit, from 0, and then by band.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) placed: [[Band; 3]; 9],
    /// The other cells that could hold the digit. Some may have been filled since.
    pub(super) free: [[Band; 3]; 9],
    /// What `free` was when it was last looked at.
    pub(super) seen: [[Band; 3]; 9],
    /// The cells that are not filled.
    pub(super) open: [Band; 3],
}

pub(super) enum Settled {
    Full,
    DeadEnd,
    /// Each open cell has several candidates, and the `pairs` have two.
    Stalled {
        open: Cells,
        pairs: Cells,
    },
}

/// What follows from the ways to choose one occupied trio for each row and box.
#[derive(Clone, Copy)]
pub(super) struct Trios {
    /// The cells of the trios that are in some choice.
    pub(super) possible: Band,
    /// The cells of those that are in every choice.
    pub(super) certain: Band,
}

/// The answer for each pattern of occupied trios.
///
/// A pattern has the top bit of each such trio. Its remainder by 1023 is a unique index, because 2^10
/// leaves 1, and no two of 2, 5, .., 26 end in the same decimal digit.
pub(super) const TRIOS: &[Trios; 1023] = &{
    const CHOICES: [Band; 6] =
        [0o400_040_004, 0o040_400_004, 0o400_004_040, 0o004_400_040, 0o040_004_400, 0o004_040_400];
    let mut table = [Trios { possible: 0, certain: 0 }; 1023];
    let mut pattern: Band = 0o444_444_444;
    while pattern != 0 {
        let (mut possible, mut certain) = (0, pattern);
        counting!(for k in 0..6 {
            if CHOICES[k] & !pattern == 0 {
                possible |= CHOICES[k];
                certain &= CHOICES[k];
            }
        });
        table[pattern as usize % 1023] =
            Trios { possible: possible / 4 * 7, certain: certain / 4 * 7 };
        pattern = (pattern - 1) & 0o444_444_444;
    }
    table
};

/// For a set of occupied columns: all cells but those of a column that is alone in its box.
pub(super) const UNCLAIMED: &[Band; 512] = &{
    let mut table = [0; 512];
    counting!(for columns in 0..512 {
        let has_left = columns << 1 & 0o666 | columns << 2 & 0o444;
        let has_right = columns >> 1 & 0o333 | columns >> 2 & 0o111;
        table[columns as usize] = !((columns & !has_left & !has_right) * 0o001_001_001);
    });
    table
};

/// Follows up any change to one digit in one band.
macro_rules! update {
    ($free:ident $seen:ident $placed:ident, $open:ident, $other:ident $another:ident, $trios:ident $claims:ident, $changed:ident $sweeps:lifetime) => {
        let mut lost = $free;
        lost &= $open;
        lost ^= $seen;
        if let 0 = lost {
        } else {
            $free &= $open;
            $free |= $placed;
            // Adding 3 carries either low bit of a trio into its top one.
            let mut pattern = $free;
            pattern &= 0o333_333_333;
            pattern += 0o333_333_333;
            pattern |= $free;
            pattern &= 0o444_444_444;
            pattern %= 1023;
            let Trios { possible, mut certain } = $trios[pattern as usize];
            $free &= possible;
            if let 0 = $free {
                break $sweeps Settled::DeadEnd;
            }
            // A box that has the digit in one column takes that column from the other bands.
            let mut columns = $free;
            columns >>= 9u32;
            columns |= $free;
            columns >>= 9u32;
            columns |= $free;
            columns &= 0o777;
            let unclaimed = $claims[columns as usize];
            $other &= unclaimed;
            $another &= unclaimed;
            // Where a certain trio meets a claimed column, there is one cell left.
            certain &= !unclaimed;
            certain &= $free;
            $placed = certain;
            $open &= !certain;
            $free &= $open;
            $seen = $free;
            $changed = true;
        }
    };
}

/// Counts the candidates of a band's cells, and gives those with only two. If there are cells with one,
/// each digit takes one of its own, by giving up the rest of that row.
macro_rules! census {
    ($open:ident, $($free:ident)+, $changed:ident $sweeps:lifetime) => {{
        let (mut one, mut two, mut three) = (0, 0, 0);
        $(
            let mut again = $free;
            again &= one;
            three |= again & two;
            two |= again;
            one |= $free;
        )+
        if one != $open {
            break $sweeps Settled::DeadEnd;
        } else if two != $open {
            $(if let singles @ 1.. = $free & !two {
                $free &= alone_in_its_row(singles.trailing_zeros());
            })+
            $changed = true;
        }
        $open & !three
    }};
}

/// Places each digit wherever it has no other way, and fills each cell that has no other digit, until
/// nothing changes. It gives a [`Settled`].
///
/// It is no function, because on each call the interpreter works out the layout of every local anew, and
/// this has over a thousand.
macro_rules! settle {
    ($position:ident, $steps:ident) => {
        settle!($position $steps [1 2 3 4 5 6 7 8 9])
    };
    // Each digit gets nine names. Macros are hygienic, so those of each turn are new ones.
    ($position:ident $steps:ident [$digit:literal $($later:literal)*] $($named:tt)*) => {
        settle!($position $steps [$($later)*] $($named)*
            (top top_seen top_placed, middle middle_seen middle_placed, bottom bottom_seen bottom_placed))
    };
    ($position:ident $steps:ident [] $(($top:ident $ts:ident $tp:ident, $middle:ident $ms:ident $mp:ident, $bottom:ident $bs:ident $bp:ident))+) => {{
        let (trios, claims) = (TRIOS, UNCLAIMED);
        let Position {
            free: [$([mut $top, mut $middle, mut $bottom]),+],
            seen: [$([mut $ts, mut $ms, mut $bs]),+],
            placed: [$([mut $tp, mut $mp, mut $bp]),+],
            open: [mut open_top, mut open_middle, mut open_bottom],
        } = $position;
        let settled = 'sweeps: loop {
            *$steps += 10;
            let mut changed = false;
            $(
                update!($top $ts $tp, open_top, $middle $bottom, trios claims, changed 'sweeps);
                update!($middle $ms $mp, open_middle, $top $bottom, trios claims, changed 'sweeps);
                update!($bottom $bs $bp, open_bottom, $top $middle, trios claims, changed 'sweeps);
            )+
            if let (0, 0, 0) = (open_top, open_middle, open_bottom) {
                break Settled::Full;
            } else if changed {
                continue;
            }
            *$steps += 14;
            let pairs = [
                census!(open_top, $($top)+, changed 'sweeps),
                census!(open_middle, $($middle)+, changed 'sweeps),
                census!(open_bottom, $($bottom)+, changed 'sweeps),
            ];
            if !changed {
                $position.free = [$([$top, $middle, $bottom]),+];
                $position.seen = $position.free;
                $position.open = [open_top, open_middle, open_bottom];
                break Settled::Stalled { open: joined($position.open), pairs: joined(pairs) };
            }
        };
        if let Settled::Full | Settled::Stalled { .. } = settled {
            $position.placed = [$([$tp, $mp, $bp]),+];
        }
        settled
    }};
}

impl Position {
    pub(super) const EMPTY: Self =
        Self { placed: [[0; 3]; 9], free: [[0; 3]; 9], seen: [[0; 3]; 9], open: [0; 3] };

    pub(super) const fn new<const N: usize>(givens: &Board<N>) -> Self {
        macro_rules! bands {
            ($cells:ident) => {
                [$cells as Band, ($cells >> 32u32) as Band, ($cells >> 64u32) as Band]
            };
            ($sets:ident: $($digit:ident)+) => {{
                let [_, $($digit),+] = $sets;
                [$(bands!($digit)),+]
            }};
        }
        let Givens { holding, free, open } = Givens::of(givens);
        let placed = bands!(holding: a b c d e f g h i);
        Self {
            placed,
            free: bands!(free: a b c d e f g h i),
            seen: [[!0; 3]; 9],
            open: bands!(open),
        }
    }

    /// Gives the cell with this bit its first candidate, and writes the position in which it has another.
    pub(super) const fn guess(&mut self, bit: usize, otherwise: &mut Self) {
        let (band, bit, mut digit) = (bit / 32, bit as u32 % 32, 0);
        while self.free[digit][band] >> bit & 1 == 0 {
            digit += 1;
        }
        *otherwise = *self;
        otherwise.free[digit][band] ^= 1 << bit;
        self.free[digit][band] &= alone_in_its_row(bit);
    }

    /// The board of a full position.
    pub(super) const fn board<const N: usize>(&self) -> Board<N> {
        let (mut board, column) = ([[BLANK; N]; N], COLUMN_OF_BIT);
        let (mut rows, mut band) = (&mut board as &mut [[u8; N]], 0);
        while let [top, middle, bottom, below @ ..] = rows {
            macro_rules! write {
                ($($digit:literal)+) => {$(
                    let placed = self.placed[const { $digit - 1 }][band];
                    top[column[(placed & 0o777) as usize] as usize] = $digit;
                    middle[column[(placed >> 9u32 & 0o777) as usize] as usize] = $digit;
                    bottom[column[(placed >> 18u32) as usize] as usize] = $digit;
                )+};
            }
            write!(1 2 3 4 5 6 7 8 9);
            (rows, band) = (below, band + 1);
        }
        board
    }
}

/// All cells but the rest of this bit's row. A digit that is held to them must go to that bit.
pub(super) const fn alone_in_its_row(bit: u32) -> Band {
    !(0o777 << (bit / 9 * 9)) | 1 << bit
}

pub(super) const fn joined([top, middle, bottom]: [Band; 3]) -> Cells {
    top as Cells | (middle as Cells) << 32u32 | (bottom as Cells) << 64u32
}

/// `trailing_zeros` of a row, without the call.
const COLUMN_OF_BIT: &[u8; 512] = &{
    let mut table = [0; 512];
    counting!(for column in 0..9 {
        table[1 << column] = column;
    });
    table
};
