//! A cell with one digit left is a *naked single*, and a digit with one cell left in a region is a
//! *hidden single*. Most of the search's time goes into finding and placing them.

use super::lanes::Lanes;
use super::position::{DeadEnd, Position, place};

/// Places singles until there are none. The `free` cells are then all open.
pub(super) const fn place_singles<const N: usize, const WORDS: usize>(
    lanes: &Lanes<N, WORDS>,
    position: &mut Position<N, WORDS>,
    steps: &mut u64,
) -> Result<(), DeadEnd> {
    let open_at_first = position.open_count;
    let outcome = loop {
        *steps += 3;
        let naked = place_naked(lanes, position, steps);
        let (Ok(()), open @ 1..) = (naked, position.open_count) else { break naked };
        let hidden = place_hidden(lanes, position, steps);
        if hidden.is_err() || position.open_count == open {
            break hidden;
        }
    };
    *steps += ((open_at_first - position.open_count) * (lanes.words + 4)) as u64;
    outcome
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
        while let 1.. = singles {
            let free = &mut position.free[digit];
            while let cells @ 1.. = singles & free[word] {
                let spot = start + cells.trailing_zeros() as usize;
                let placed = &mut position.placed[digit];
                place!(position, lanes, spot, digit: free placed, steps);
                singles &= position.open[word];
            }
            digit += 1;
            // A single that is left has lost its digit meanwhile, which the next round will see.
            if digit == N {
                break;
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
    let lender: u128 = 1 << 127;
    let words = lanes.words;
    let mut digit = 0;
    while digit < N {
        let free = &mut position.free[digit];
        let mut has_changed = position.changed >> digit & 1 == 1;
        let mut word = 0;
        while !has_changed && word < Lanes::<N, WORDS>::ROW_WORDS {
            has_changed = free[word] & !position.open[word] != 0;
            word += 1;
        }
        *steps += word as u64 + 1;
        if has_changed {
            position.changed &= !(1 << digit);
            *steps += words as u64;
            let placed = &mut position.placed[digit];
            let mut word = 0;
            while word < words {
                free[word] &= position.open[word];
                let mut singles = free[word];
                let mut cells = placed[word];
                cells |= singles;
                // Taking 1 from a lane clears its lowest bit, or fills the lane if it was empty:
                // 0110 becomes 0101, 0100 becomes 0011, and 0000 becomes 1111.
                let mut less = cells;
                less |= lender;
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
                cells -= cells >> N;
                singles &= !cells;
                while let 1.. = singles {
                    let spot = lanes.spot(word, singles);
                    place!(position, lanes, spot, digit: free placed, steps);
                    singles &= free[word];
                }
                word += 1;
            }
        }
        digit += 1;
    }
    Ok(())
}
