//! Simpler weights that rank completions in the same order.
//!
//! The digits of a house sum to 45, so taking one number from all its weights changes every score
//! by the same amount. Taking each house's median leaves little for the bound to even out. Of the
//! target it leaves 2 in the corners, 1 beside them and in the centre, and 0 in the other 64 cells.

use crate::board::{CELLS, HOUSES, HOUSES_OF, Weights};
use crate::cover::Cost;

const ROUNDS: usize = 2;

/// A cost per unit of digit for each cell, such that the best completion is the cheapest.
#[derive(Clone)]
pub(crate) struct Rates(pub(super) [Cost; CELLS]);

impl Rates {
    pub fn new(weights: &Weights) -> Rates {
        let mut rates = weights.values().map(|weight| -Cost::from(weight));
        let mut cells_of = [[0; 9]; HOUSES];
        let mut filled = [0; HOUSES];
        for (cell, houses) in HOUSES_OF.iter().enumerate() {
            for house in houses.map(usize::from) {
                cells_of[house][filled[house]] = cell;
                filled[house] += 1;
            }
        }
        for cells in cells_of.iter().cycle().take(ROUNDS * HOUSES) {
            let median = *cells.map(|cell| rates[cell]).select_nth_unstable(4).1;
            cells.iter().for_each(|&cell| rates[cell] -= median);
        }
        Rates(rates)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_target_comes_down_to_its_corners_and_centre() {
        let Rates(rates) = Rates::new(&Weights::TARGET);
        assert_eq!(rates[..11], [-2, -1, 0, 0, 0, 0, 0, -1, -2, -1, -1]);
        assert_eq!(rates[40], -1);
        assert_eq!(rates.iter().filter(|&&rate| rate != 0).count(), 17);
    }
}
