//! A short run of Algorithm X that prunes on the loss spent. If it finishes, it proves its result.

use std::ops::ControlFlow;

use super::fixed::Fixed;
use super::quest::Quest;
use super::tariff::{Narrow, Tariff};
use crate::cover::guide::Guide;
use crate::cover::table::OptionId;

#[derive(Clone, Copy)]
pub(super) struct Spent {
    /// The floor plus the losses of the options taken: no solution below here costs less.
    pub at_least: Fixed,
    /// So many of the dearest options are known not to be live.
    pub hidden: usize,
}

pub(super) struct Probe<'a> {
    pub tariff: &'a Tariff,
    pub quest: Quest<'a>,
}

impl<M: Narrow> Guide<M> for Probe<'_> {
    type Tally = Spent;

    #[inline]
    fn admit(&mut self, spent: Spent, option: OptionId) -> Option<Spent> {
        let at_least = spent.at_least + self.tariff.loss(option);
        (at_least <= self.quest.aim).then_some(Spent { at_least, ..spent })
    }

    /// Hides the options that can no longer be afforded, so that the lengths of the lists are true.
    #[inline]
    fn narrow(&mut self, matrix: &mut M, spent: &mut Spent) {
        matrix.hide_dearer(self.tariff, self.quest.aim - spent.at_least, &mut spent.hidden);
    }

    #[inline]
    fn enter(&mut self, _: &[OptionId]) -> ControlFlow<(), bool> {
        self.quest.pay().map_continue(|()| true)
    }

    #[inline]
    fn order(&mut self, options: &mut [OptionId]) {
        options.sort_by_key(|&option| self.tariff.rank(option));
    }

    #[inline]
    fn leave(&mut self) {
        self.quest.diving = false;
    }

    fn solution(&mut self, _: Spent, options: &[OptionId]) -> ControlFlow<()> {
        self.quest.found(options);
        ControlFlow::Continue(())
    }
}
