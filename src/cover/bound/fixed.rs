//! Fixed-point costs, in which all pruning is decided.

use super::podium::Podium;
use crate::cover::table::{Cost, OptionId, Table};

/// A cost, price or loss, times a power of two.
pub(super) type Fixed = i64;

/// Above every total, with room to add and subtract.
pub(super) const UNLIMITED: Fixed = 1 << 61;

/// The most fractional bits.
const PRECISION: u32 = 16;

/// The greatest price is at least 2 to this power times the greatest cost.
const HEADROOM: u32 = 6;

/// How one problem's costs are turned into fixed point.
///
/// Huge costs lose their low bits. They are rounded down, so a floor stays a floor; the podium
/// compares true costs.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    up: u32,
    down: u32,
    /// The greatest common divisor of the costs.
    divisor: Cost,
    /// The spacing of the totals that solutions can have.
    pub grain: Fixed,
    /// While no price is further from zero than this, no loss or floor can overflow.
    pub max_price: Fixed,
}

impl Scale {
    pub fn of(table: &Table) -> Scale {
        let (mut divisor, mut bits, mut longest) = (0, 0, 1);
        for option in table.options() {
            let mut rest = table.cost(option).abs();
            bits |= rest;
            longest = longest.max(table.span(option).len());
            while rest != 0 && divisor != 1 {
                (divisor, rest) = (rest, divisor % rest);
            }
        }
        let divisor = divisor.max(1);
        // Tightening can move a price by a whole option's worth of prices, and a loss by as many of those.
        let max_price = UNLIMITED / 8 / (table.item_count().max(1) * (longest + 1)) as Fixed;
        let (room, needed) = (max_price.ilog2() - HEADROOM, bits.max(1).ilog2() + 1);
        let (up, down) = (room.saturating_sub(needed).min(PRECISION), needed.saturating_sub(room));
        let grain = if divisor.trailing_zeros() >= down { divisor << up >> down } else { 1 };
        Scale { up, down, divisor, grain, max_price }
    }

    #[inline]
    pub fn fixed(self, cost: Cost) -> Fixed {
        cost << self.up >> self.down
    }

    /// The sum of the options' rounded costs, less the prices of their items.
    pub fn losses(self, table: &Table, options: &[OptionId], prices: &[Fixed]) -> Fixed {
        let loss = |&option: &OptionId| {
            let paid: Fixed = table.primary_items_of(option).map(|item| prices[item.index()]).sum();
            self.fixed(table.cost(option)) - paid
        };
        options.iter().map(loss).sum()
    }

    /// The least possible total that is at least `total`.
    pub fn round_up(self, total: Fixed) -> Fixed {
        total + (-total).rem_euclid(self.grain)
    }

    /// The greatest total that could still win a place.
    pub fn limit(self, podium: &Podium) -> Fixed {
        podium
            .cost_to_beat()
            .map_or(UNLIMITED, |cost| self.fixed(cost.saturating_sub(self.divisor)))
    }
}
