//! A short run of Algorithm X that prunes on the loss spent. If it finishes, it proves its result.

use std::ops::ControlFlow;

use super::fixed::{Fixed, Scale, UNLIMITED};
use super::podium::Podium;
use super::quote::Quote;
use crate::cover::guide::Guide;
use crate::cover::links::{Layout, Links};
use crate::cover::table::{OptionId, Table};

/// Branchings that a probe earns with each place it wins, so that one probe can fill a large podium.
const REWARD: usize = 32;

/// A quote, arranged for look-up by option.
#[derive(Default)]
pub(super) struct Tariff {
    floor: Fixed,
    losses: Vec<Fixed>,
    ranks: Vec<Fixed>,
    /// The options that have a loss, greatest first: a sort key above each option's number.
    by_loss: Vec<u64>,
}

impl Tariff {
    /// A tariff that never prunes.
    pub fn make_free(&mut self, table: &Table) {
        self.floor = -UNLIMITED;
        self.by_loss.clear();
        for column in [&mut self.losses, &mut self.ranks] {
            column.clear();
            column.resize(table.options().len(), 0);
        }
    }

    pub fn update(&mut self, live: &[OptionId], quote: &Quote) {
        self.floor = quote.floor;
        self.by_loss.clear();
        for ((option, &loss), &rank) in live.iter().zip(&quote.losses).zip(&quote.raw_losses) {
            self.losses[option.index()] = loss;
            self.ranks[option.index()] = rank;
            if loss > 0 {
                // Rounding may swap near neighbours, which only delays the hiding of one.
                self.by_loss.push(u64::from(!(loss as f32).to_bits()) << 32 | u64::from(option.0));
            }
        }
        self.by_loss.sort_unstable();
    }

    pub fn start(&self) -> Spent {
        Spent { at_least: self.floor, hidden: 0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Spent {
    /// The floor plus the losses of the options taken: no solution below here costs less.
    at_least: Fixed,
    /// So many options of `Tariff::by_loss` are known not to be live.
    hidden: usize,
}

pub(super) struct Probe<'a> {
    pub table: &'a Table,
    pub tariff: &'a Tariff,
    pub podium: &'a mut Podium,
    pub scale: Scale,
    /// Only solutions that cost at most this are sought.
    pub aim: Fixed,
    /// The branchings that are left.
    pub budget: &'a mut usize,
    /// Branchings are free until the first is exhausted, so that a probe can get to any depth.
    pub diving: bool,
}

impl<L: Layout> Guide<Links<L>> for Probe<'_> {
    type Tally = Spent;

    #[inline]
    fn admit(&mut self, spent: Spent, option: OptionId) -> Option<Spent> {
        let at_least = spent.at_least + self.tariff.losses[option.index()];
        (at_least <= self.aim).then_some(Spent { at_least, ..spent })
    }

    /// Hides the options that can no longer be afforded, so that the lengths of the lists are true.
    #[inline]
    fn narrow(&mut self, links: &mut Links<L>, spent: &mut Spent) {
        while let Some(&key) = self.tariff.by_loss.get(spent.hidden) {
            let option = OptionId(key as u32);
            if spent.at_least + self.tariff.losses[option.index()] <= self.aim {
                break;
            }
            if links.is_live(option) {
                links.hide(option);
            }
            spent.hidden += 1;
        }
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
        options.sort_by_key(|option| self.tariff.ranks[option.index()]);
    }

    #[inline]
    fn leave(&mut self) {
        self.diving = false;
    }

    fn solution(&mut self, _: Spent, options: &[OptionId]) -> ControlFlow<()> {
        if self.podium.offer(self.table.total_cost(options), options) && self.aim < UNLIMITED {
            *self.budget += REWARD;
        }
        self.aim = self.aim.min(self.scale.limit(self.podium));
        ControlFlow::Continue(())
    }
}
