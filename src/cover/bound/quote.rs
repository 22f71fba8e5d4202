//! The lower bound that a set of prices proves. All of it is exact.
//!
//! Give each item any price, and each option the *loss* `cost − Σ prices of its items`. A solution
//! covers each item once, so it costs `Σ all prices + Σ losses of its options`. If no loss is
//! negative, the sum of the prices is a *floor* under every solution, and one that uses an option
//! costs at least the floor plus that option's loss.

use fearless_simd::{Level, dispatch};

use super::fixed::{Fixed, UNLIMITED};
use super::residual::{Incidence, Step};
use crate::cover::table::OptionId;

/// Raises an item's price by its least loss, which leaves its losses at zero or above.
struct Tighten;

impl Step for Tighten {
    type Value = Fixed;
    type Summary = Fixed;
    const EMPTY: Fixed = Fixed::MAX;

    #[inline(always)]
    fn summarize(least: Fixed, loss: Fixed) -> Fixed {
        least.min(loss)
    }

    #[inline(always)]
    fn merge(least: Fixed, other: Fixed) -> Fixed {
        least.min(other)
    }

    #[inline(always)]
    fn change(&self, least: Fixed) -> Fixed {
        if least == Self::EMPTY { 0 } else { -least }
    }

    #[inline(always)]
    fn apply(loss: Fixed, change: Fixed) -> Fixed {
        loss + change
    }
}

/// A floor, and a loss for each option that is live.
#[derive(Default)]
pub(super) struct Quote {
    pub floor: Fixed,
    /// None is negative.
    pub losses: Vec<Fixed>,
    /// The losses before tightening. They tell apart options that tightening takes to zero.
    pub raw_losses: Vec<Fixed>,
    /// What tightening added to the losses of each item's options, and so took off its price. It is
    /// negative where the price rose.
    pub shifts: Vec<Fixed>,
}

impl Quote {
    /// Quotes the residual problem with these `costs`. `settled` is the sum of the losses of the
    /// options that are already chosen.
    pub fn update(
        &mut self,
        residual: &impl Incidence,
        costs: &[Fixed],
        prices: &[Fixed],
        settled: Fixed,
    ) {
        dispatch!(Level::new(), _ => {
            residual.reduce(costs, prices, &mut self.raw_losses);
            self.losses.clone_from(&self.raw_losses);
            self.shifts.clear();
            self.shifts.resize(prices.len(), 0);
            residual.sweep(&Tighten, 1, &mut self.losses, &mut self.shifts);
            assert!(self.losses.iter().fold(0, |signs, loss| signs | loss) >= 0, "a negative loss");
            let sum = |values: &[Fixed]| values.iter().map(|&value| i128::from(value)).sum::<i128>();
            let floor = i128::from(settled) + sum(prices) - sum(&self.shifts);
            self.floor = floor.min((UNLIMITED / 2).into()) as Fixed;
        });
    }

    /// Those of the quoted `options` that are in no solution costing at most `limit`.
    pub fn ruled_out(&self, options: &[OptionId], limit: Fixed) -> impl Iterator<Item = OptionId> {
        let headroom = limit - self.floor;
        let losses = options.iter().zip(&self.losses);
        losses.filter(move |&(_, &loss)| loss > headroom).map(|(&option, _)| option)
    }
}
