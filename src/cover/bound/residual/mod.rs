//! What is left of a problem, laid out for passes over all its live options.

mod lists;
mod runs;

use super::fixed::{Fixed, Scale};
use crate::cover::links::{Layout, Links, Quads, Wide};
use crate::cover::table::{OptionId, Table};

/// What one item does in a sweep: it sums up the values of its options, then changes them all alike.
pub(crate) trait Step {
    type Value: Copy;
    type Summary: Copy;
    /// The summary of no options.
    const EMPTY: Self::Summary;
    fn summarize(summary: Self::Summary, value: Self::Value) -> Self::Summary;
    /// The summary of the options of both.
    fn merge(summary: Self::Summary, other: Self::Summary) -> Self::Summary;
    fn change(&self, summary: Self::Summary) -> Self::Value;
    fn apply(value: Self::Value, change: Self::Value) -> Self::Value;
}

/// Which live options hold which primary items. Values go with options, by position.
pub(crate) trait Incidence: Default {
    fn load(&mut self, table: &Table, live: &[OptionId]);

    /// The mean number of options that an item has.
    fn crowding(&self) -> f32;

    /// Sets `reduced` to each option's cost less the prices of its items.
    fn reduce(&self, costs: &[Fixed], prices: &[Fixed], reduced: &mut Vec<Fixed>);

    /// Lets each item in turn take its step on `values`, `sweeps` times over. An item's changes are
    /// also applied to its entry of `totals`.
    fn sweep<S: Step>(
        &self,
        step: &S,
        sweeps: usize,
        values: &mut [S::Value],
        totals: &mut [S::Value],
    );
}

/// An arena, with the incidence that suits the problems it holds.
pub(crate) trait Priceable: Layout {
    type Incidence: Incidence;
    /// Whether its problems are so small that preparing a faster search never pays.
    const IS_SMALL: bool;
}

impl Priceable for Quads {
    type Incidence = runs::Runs;
    const IS_SMALL: bool = true;
}

impl Priceable for Wide {
    type Incidence = lists::Lists;
    const IS_SMALL: bool = false;
}

#[derive(Default)]
pub(super) struct Residual<L: Priceable> {
    pub options: Vec<OptionId>,
    /// The cost of each of `options`.
    pub costs: Vec<Fixed>,
    pub incidence: L::Incidence,
}

impl<L: Priceable> Residual<L> {
    /// Drops those of `self.options` that are no longer live, and lays out the rest.
    pub fn refresh(&mut self, table: &Table, scale: Scale, links: &Links<L>) {
        let mut live = 0;
        for at in 0..self.options.len() {
            let option = self.options[at];
            self.options[live] = option;
            live += usize::from(links.is_live(option));
        }
        self.options.truncate(live);
        self.costs.clear();
        self.costs.extend(self.options.iter().map(|&option| scale.fixed(table.cost(option))));
        self.incidence.load(table, &self.options);
    }

    /// The number of nodes that take as long as so many sweeps, with the passes that go with them.
    pub fn effort(&self, sweeps: usize) -> u64 {
        ((sweeps + 5) * self.options.len() / 32) as u64
    }
}
