//! A short run of Algorithm X that prunes on the loss spent. If it finishes, it proves its result.

use std::ops::ControlFlow;

use super::fixed::{Fixed, UNLIMITED};
use super::tariff::{Narrow, Tariff};
use crate::cover::guide::Guide;
use crate::cover::table::OptionId;

/// Branchings that a probe earns with each place it wins, so that one probe can fill a large podium.
const REWARD: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Spent {
    /// The floor plus the losses of the options taken: no solution below here costs less.
    pub at_least: Fixed,
    /// So many of the dearest options are known not to be live.
    pub hidden: usize,
}

pub(super) struct Probe<'a> {
    pub tariff: &'a Tariff,
    /// Offers a solution to the podium. If it wins a place, returns the new limit.
    pub offer: &'a mut dyn FnMut(&[OptionId]) -> Option<Fixed>,
    /// Only solutions that cost at most this are sought.
    pub aim: Fixed,
    /// The branchings that are left.
    pub budget: &'a mut usize,
    /// Branchings are free until the first is exhausted, so that a probe can get to any depth.
    pub diving: bool,
}

impl<M: Narrow> Guide<M> for Probe<'_> {
    type Tally = Spent;

    #[inline]
    fn admit(&mut self, spent: Spent, option: OptionId) -> Option<Spent> {
        let at_least = spent.at_least + self.tariff.loss(option);
        (at_least <= self.aim).then_some(Spent { at_least, ..spent })
    }

    /// Hides the options that can no longer be afforded, so that the lengths of the lists are true.
    #[inline]
    fn narrow(&mut self, matrix: &mut M, spent: &mut Spent) {
        matrix.hide_dearer(self.tariff, self.aim - spent.at_least, &mut spent.hidden);
    }

    #[inline]
    fn enter(&mut self, _: &[OptionId]) -> ControlFlow<(), bool> {
        let Some(left) = self.budget.checked_sub(usize::from(!self.diving)) else {
            return ControlFlow::Break(());
        };
        *self.budget = left;
        ControlFlow::Continue(true)
    }

    #[inline]
    fn order(&mut self, options: &mut [OptionId]) {
        options.sort_by_key(|&option| self.tariff.rank(option));
    }

    #[inline]
    fn leave(&mut self) {
        self.diving = false;
    }

    fn solution(&mut self, _: Spent, options: &[OptionId]) -> ControlFlow<()> {
        if let Some(limit) = (self.offer)(options) {
            *self.budget += if self.aim < UNLIMITED { REWARD } else { 0 };
            self.aim = self.aim.min(limit);
        }
        ControlFlow::Continue(())
    }
}
