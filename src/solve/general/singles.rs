//! A cell with one digit left is a *naked single*, and a digit with one cell left in a region is a
//! *hidden single*. Most of the search's time goes into finding and placing them.

use super::lanes::Lanes;
use super::position::{DeadEnd, Position};

/// Places singles until there are none. The `free` cells are then all open.
pub(super) const fn place_singles<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    steps: &mut u64,
) -> Result<(), DeadEnd> {
    loop {
        attempt!(place_naked(lanes, position, steps));
        let before = position.open_count;
        if before > 0 {
            attempt!(place_hidden(lanes, position, steps));
        }
        *steps += 3;
        if position.open_count == before {
            return Ok(());
        }
    }
}

/// Goes round the words that hold the rows until none of them has a naked single.
const fn place_naked<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    steps: &mut u64,
) -> Result<(), DeadEnd> {
    let mut word = 0;
    let mut words_without = 0;
    while words_without < Lanes::<N, WORDS>::ROW_WORDS && position.open_count > 0 {
        // The cells that at least one digit could go to, and those that at least two could.
        let mut once = 0;
        let mut twice = 0;
        let mut digits: &[[u128; WORDS]] = &position.free;
        while let [words, later @ ..] = digits {
            let mut free = words[word];
            let all = free;
            free &= once;
            twice |= free;
            once |= all;
            digits = later;
        }
        let open = position.open[word] & Lanes::<N, WORDS>::ROWS[word];
        if open & !once != 0 {
            return Err(DeadEnd::Cell(lanes.spot(word, open & !once)));
        }
        let mut singles = open & !twice;
        words_without = if singles == 0 { words_without + 1 } else { 0 };
        let start = word * Lanes::<N, WORDS>::BITS_PER_WORD;
        let mut digit = 0;
        while let 1.. = singles
            && digit < N
        {
            match singles & position.free[digit][word] {
                0 => digit += 1,
                cells => {
                    position.place(lanes, start + cells.trailing_zeros() as usize, digit, steps);
                    singles &= position.open[word];
                }
            }
        }
        *steps += (N + digit + 1) as u64;
        word = (word + 1) % Lanes::<N, WORDS>::ROW_WORDS;
    }
    Ok(())
}

/// Goes once through the digits that have changed, or lost a cell to another digit.
const fn place_hidden<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    steps: &mut u64,
) -> Result<(), DeadEnd> {
    let lowest = Lanes::<N, WORDS>::LOWEST;
    let highest = lowest << (N - 1);
    let above_lowest = Lanes::<N, WORDS>::ALL ^ lowest;
    let carries = lowest << N;
    let words = lanes.words;
    let mut digit = 0;
    while digit < N {
        let mut has_changed = position.changed >> digit & 1 == 1;
        let mut word = 0;
        while !has_changed && word < Lanes::<N, WORDS>::ROW_WORDS {
            has_changed = position.free[digit][word] & !position.open[word] != 0;
            word += 1;
        }
        *steps += word as u64 + 1;
        if has_changed {
            position.changed &= !(1 << digit);
            *steps += words as u64;
            let mut word = 0;
            while word < words {
                let free = &mut position.free[digit][word];
                *free &= position.open[word];
                let mut singles = *free;
                let mut cells = position.placed[digit][word];
                cells |= singles;
                // Taking 1 from a lane clears its lowest bit, or fills the lane if it was empty:
                // 0110 becomes 0101, 0100 becomes 0011, and 0000 becomes 1111.
                let mut less = cells;
                less |= const { 1 << 127 };
                less -= lowest;
                let mut empty = !cells;
                empty &= less;
                empty &= highest;
                if let 1.. = empty {
                    let lane = empty.trailing_zeros() as usize / N;
                    let region = word * Lanes::<N, WORDS>::PER_WORD + lane;
                    return Err(DeadEnd::Region { region, digit });
                }
                // A lane with a second bit carries into the next, and the carry makes its mask:
                // 0100 + 1110 is 1_0010, and 1_0000 - 0001 is 1111.
                cells &= less;
                cells += above_lowest;
                cells &= carries;
                singles &= !(cells - (cells >> N));
                while let 1.. = singles {
                    position.place(lanes, lanes.spot(word, singles), digit, steps);
                    singles &= position.free[digit][word];
                }
                word += 1;
            }
        }
        digit += 1;
    }
    Ok(())
}
