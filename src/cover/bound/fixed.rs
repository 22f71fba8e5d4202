//! Fixed-point costs, in which all pruning is decided.

use super::podium::Podium;
use crate::cover::table::{Cost, Table};

/// A cost, price or loss times [`ONE`].
pub(super) type Fixed = i64;

pub(super) const ONE: Fixed = 1 << 16;

/// Above every total, with room to add and subtract.
pub(super) const UNLIMITED: Fixed = Fixed::MAX / 4;

/// The spacing of the totals that solutions can have: the greatest common divisor of the costs.
#[derive(Clone, Copy, Default)]
pub(super) struct Grain(pub Fixed);

impl Grain {
    pub fn of(table: &Table) -> Grain {
        let mut divisor: Cost = 0;
        for option in table.options() {
            let mut rest = table.cost(option).abs();
            while rest != 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
            if divisor == 1 {
                break;
            }
        }
        Grain(divisor.max(1) * ONE)
    }

    /// The least possible total that is at least `total`.
    pub fn round_up(self, total: Fixed) -> Fixed {
        total + (-total).rem_euclid(self.0)
    }

    /// The greatest total that would still win a place.
    pub fn limit(self, podium: &Podium) -> Fixed {
        podium.cost_to_beat().map_or(UNLIMITED, |cost| cost * ONE - self.0)
    }
}
