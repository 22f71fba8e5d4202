//! A board's weights in a simpler form that gives every completion the same score.
//!
//! The digits of a house sum to 45, so taking one number from all its weights takes 45 times that
//! from every score. Taking each house's median leaves little for a bound to even out, and few
//! cells to add up. Of the target it leaves 2 in the corners, 1 beside them and in the centre, and 0
//! in the other 64 cells.

use crate::board::{CELLS, HOUSES, HOUSES_OF, Weights};

const ROUNDS: usize = 2;

/// A completion scores `base + Σ digit × rate`.
#[derive(Clone)]
pub(crate) struct Rates {
    pub(super) base: i64,
    pub(super) of_cell: [i64; CELLS],
}

impl Rates {
    /// Every completion scores 0.
    pub const FLAT: Rates = Rates { base: 0, of_cell: [0; CELLS] };

    pub fn new(weights: &Weights) -> Rates {
        let mut cells_of = [[0; 9]; HOUSES];
        let mut filled = [0; HOUSES];
        for (cell, houses) in HOUSES_OF.iter().enumerate() {
            for house in houses.map(usize::from) {
                cells_of[house][filled[house]] = cell;
                filled[house] += 1;
            }
        }
        let mut rates = Rates { base: 0, of_cell: weights.values().map(i64::from) };
        for cells in cells_of.iter().cycle().take(ROUNDS * HOUSES) {
            let median = *cells.map(|cell| rates.of_cell[cell]).select_nth_unstable(4).1;
            cells.iter().for_each(|&cell| rates.of_cell[cell] -= median);
            rates.base += 45 * median;
        }
        rates
    }

    /// No more different scores than this are possible.
    pub fn score_range(&self) -> usize {
        let span: u64 = self.of_cell.iter().map(|rate| 8 * rate.unsigned_abs()).sum();
        usize::try_from(span + 1).unwrap_or(usize::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_target_comes_down_to_its_corners_and_centre() {
        let Rates { base, of_cell } = Rates::new(&Weights::TARGET);
        assert_eq!(of_cell[..11], [2, 1, 0, 0, 0, 0, 0, 1, 2, 1, 1]);
        assert_eq!((base, of_cell[40]), (2745, 1));
        assert_eq!(of_cell.iter().filter(|&&rate| rate != 0).count(), 17);
    }
}
