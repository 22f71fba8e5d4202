//! Mending prices that were good a few moves ago, by min-sum diffusion.
//!
//! Each item in turn moves its price to midway between its two least losses. That is annealing at
//! temperature zero: too short-sighted to find prices from nothing, but far cheaper. Any prices give
//! a true bound, so the sums here may wrap.

use fearless_simd::{Level, dispatch};

use super::fixed::Fixed;
use super::residual::{Incidence, Step};

pub(super) const SWEEPS: usize = 3;

struct Centre;

impl Step for Centre {
    type Value = Fixed;
    /// The two least losses, in order.
    type Summary = [Fixed; 2];
    const EMPTY: [Fixed; 2] = [Fixed::MAX; 2];

    #[inline(always)]
    fn summarize([least, second]: [Fixed; 2], loss: Fixed) -> [Fixed; 2] {
        [least.min(loss), second.min(least.max(loss))]
    }

    #[inline(always)]
    fn merge(two: [Fixed; 2], others: [Fixed; 2]) -> [Fixed; 2] {
        others.into_iter().fold(two, Self::summarize)
    }

    /// It overshoots the middle by half, so that a change travels further in one sweep.
    #[inline(always)]
    fn change(&self, [least, second]: [Fixed; 2]) -> Fixed {
        let sum = least.wrapping_add(second);
        if second < Fixed::MAX { (sum >> 2) - sum } else { 0 }
    }

    #[inline(always)]
    fn apply(loss: Fixed, change: Fixed) -> Fixed {
        loss.wrapping_add(change)
    }
}

/// Working memory.
#[derive(Default)]
pub(super) struct Diffuser {
    losses: Vec<Fixed>,
    shifts: Vec<Fixed>,
}

impl Diffuser {
    /// Improves `prices`, and keeps them within `max_price` of zero.
    pub fn mend(
        &mut self,
        residual: &impl Incidence,
        costs: &[Fixed],
        prices: &mut [Fixed],
        max_price: Fixed,
    ) {
        dispatch!(Level::new(), _ => {
            residual.reduce(costs, prices, &mut self.losses);
            self.shifts.clear();
            self.shifts.resize(prices.len(), 0);
            residual.sweep(&Centre, SWEEPS, &mut self.losses, &mut self.shifts);
            for (price, &shift) in prices.iter_mut().zip(&self.shifts) {
                *price = price.wrapping_sub(shift).min(max_price).max(-max_price);
            }
        });
    }
}
