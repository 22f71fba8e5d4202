//! The board's weights, and the score that they give a grid.

use super::{CELLS, Grid};

/// Σ digit × weight. [`Weights::MAX`] keeps it far below `u32::MAX`.
pub type Score = u32;

/// A full, valid grid with its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Completion {
    /// Σ digit × weight over all 81 cells, clues included.
    pub score: Score,
    /// The clues and the digits that complete them.
    pub grid: Grid,
}

/// A weight for each cell, in row order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights([u32; CELLS]);

/// A weight is above [`Weights::MAX`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the weight {0} is above the limit of {max}", max = Weights::MAX)]
pub struct WeightsError(u32);

impl Weights {
    /// The greatest weight of a cell.
    pub const MAX: u32 = 1_000_000;

    /// The target: rings from 6 at the edge to 10 in the centre.
    pub const TARGET: Weights = {
        let mut weights = [0; CELLS];
        let mut cell = 0;
        while cell < CELLS {
            let (down, across) = ((cell / 9).abs_diff(4), (cell % 9).abs_diff(4));
            weights[cell] = 10 - if down > across { down } else { across } as u32;
            cell += 1;
        }
        Weights(weights)
    };

    /// A board from its weights in row order.
    pub fn new(weights: [u32; CELLS]) -> Result<Weights, WeightsError> {
        match weights.iter().find(|&&weight| weight > Weights::MAX) {
            Some(&weight) => Err(WeightsError(weight)),
            None => Ok(Weights(weights)),
        }
    }

    /// The weights in row order.
    #[inline]
    pub fn values(&self) -> &[u32; CELLS] {
        &self.0
    }

    /// Σ digit × weight, with blanks counting 0.
    #[inline]
    pub fn score(&self, grid: &Grid) -> Score {
        let cells = grid.digits().iter().zip(&self.0);
        cells.map(|(&digit, weight)| Score::from(digit) * weight).sum()
    }

    /// The board on which completions rank in the opposite order: the digits of each sum to 405, so
    /// its two scores add up to a constant.
    pub(crate) fn reversed(&self) -> Weights {
        let greatest = self.0.iter().fold(0, |greatest, &weight| weight.max(greatest));
        Weights(self.0.map(|weight| greatest - weight))
    }
}

impl Default for Weights {
    fn default() -> Weights {
        Weights::TARGET
    }
}
