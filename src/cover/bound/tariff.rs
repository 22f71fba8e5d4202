//! A quote as a probe uses it: losses by option, and options by loss.

use super::fixed::Fixed;
use crate::cover::bits::Bits;
use crate::cover::links::{Layout, Links};
use crate::cover::matrix::Matrix;
use crate::cover::table::OptionId;

#[derive(Default)]
pub(super) struct Tariff {
    losses: Vec<Fixed>,
    /// Options are tried from the lowest rank up.
    ranks: Vec<Fixed>,
    /// The options that have a loss, greatest first: a sort key above each option's number.
    dearest: Vec<u64>,
}

impl Tariff {
    /// Makes so many options, all free.
    pub fn reset(&mut self, options: usize) {
        self.dearest.clear();
        for column in [&mut self.losses, &mut self.ranks] {
            column.clear();
            column.resize(options, 0);
        }
    }

    /// Sets the loss and the rank of every live option.
    pub fn update(&mut self, live: impl Iterator<Item = (OptionId, Fixed, Fixed)>) {
        self.dearest.clear();
        for (option, loss, rank) in live {
            (self.losses[option.index()], self.ranks[option.index()]) = (loss, rank);
            if loss > 0 {
                // Rounding may swap near neighbours, which only delays the hiding of one.
                self.dearest.push(u64::from(!(loss as f32).to_bits()) << 32 | u64::from(option.0));
            }
        }
        self.dearest.sort_unstable();
    }

    #[inline]
    pub fn loss(&self, option: OptionId) -> Fixed {
        self.losses[option.index()]
    }

    #[inline]
    pub fn rank(&self, option: OptionId) -> Fixed {
        self.ranks[option.index()]
    }
}

/// A matrix that a probe can run on.
pub(super) trait Narrow: Matrix {
    /// Hides options whose loss is above `headroom`. The `hidden` dearest are gone already.
    fn hide_dearer(&mut self, tariff: &Tariff, headroom: Fixed, hidden: &mut usize);
}

impl<L: Layout> Narrow for Links<L> {
    #[inline]
    fn hide_dearer(&mut self, tariff: &Tariff, headroom: Fixed, hidden: &mut usize) {
        while let Some(option) = tariff.dearest.get(*hidden).map(|&key| OptionId(key as u32))
            && tariff.loss(option) > headroom
        {
            if self.is_live(option) {
                self.hide(option);
            }
            *hidden += 1;
        }
    }
}

/// The options must be numbered by rising loss.
impl Narrow for Bits {
    #[inline]
    fn hide_dearer(&mut self, tariff: &Tariff, headroom: Fixed, _: &mut usize) {
        self.hide_from(tariff.losses.partition_point(|&loss| loss <= headroom));
    }
}
