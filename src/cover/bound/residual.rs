//! What is left of a problem, laid out for passes over all its live options.

use std::ops::Range;

use super::fixed::{Fixed, ONE};
use crate::cover::links::{Layout, Links};
use crate::cover::table::{OptionId, Table};

/// What one item does in a sweep: it sums up the values of its options, then changes them all alike.
pub(super) trait Step {
    type Value: Copy;
    /// The summary of no options.
    const EMPTY: Self::Value;
    fn summarize(summary: Self::Value, value: Self::Value) -> Self::Value;
    fn change(summary: Self::Value) -> Self::Value;
    fn apply(value: Self::Value, change: Self::Value) -> Self::Value;
}

/// A power of two above every item's number, so that a mask keeps an index in bounds.
const ITEMS: usize = 512;

/// The live options. Each has four items, the k-th from the k-th of four runs of items.
///
/// The items of one run share no option, so they all take their step in one pass with no branch.
#[derive(Default)]
pub(super) struct Residual {
    pub options: Vec<OptionId>,
    /// The cost of each of `options`.
    pub costs: Vec<Fixed>,
    runs: [Range<usize>; 4],
    items: [Vec<u16>; 4],
}

impl Residual {
    /// Drops those of `self.options` that are no longer live, and lays out the rest.
    pub fn refresh<L: Layout>(&mut self, table: &Table, links: &Links<L>) {
        let mut live = 0;
        for at in 0..self.options.len() {
            let option = self.options[at];
            self.options[live] = option;
            live += usize::from(links.is_live(option));
        }
        self.options.truncate(live);
        self.costs.clear();
        self.costs.extend(self.options.iter().map(|&option| table.cost(option) * ONE));

        self.items.iter_mut().for_each(|items| items.resize(live, 0));
        for (at, &option) in self.options.iter().enumerate() {
            for (items, item) in self.items.iter_mut().zip(&table.items_of(option)[..4]) {
                items[at] = item.0 as u16;
            }
        }
        for (run, items) in self.runs.iter_mut().zip(&self.items) {
            let end = items.iter().fold(0, |end, &item| end.max(item + 1));
            *run = items.iter().fold(end, |start, &item| start.min(item)).into()..end.into();
        }
    }

    /// Sets `reduced` to each option's cost less the prices of its items.
    #[inline(always)]
    pub fn reduce(&self, costs: &[Fixed], prices: &[Fixed], reduced: &mut Vec<Fixed>) {
        let [a, b, c, d] = self.items.each_ref().map(|items| &items[..costs.len()]);
        reduced.resize(costs.len(), 0);
        for (at, reduced) in reduced.iter_mut().enumerate() {
            let price = |items: &[u16]| prices[usize::from(items[at])];
            *reduced = costs[at] - (price(a) + price(b) + price(c) + price(d));
        }
    }

    /// Lets each item in turn take its step on `values`, `sweeps` times over. An item's changes are
    /// also applied to its entry of `totals`.
    #[inline(always)]
    pub fn sweep<S: Step>(&self, sweeps: usize, values: &mut [S::Value], totals: &mut [S::Value]) {
        let mut summaries = [S::EMPTY; ITEMS];
        let mut changes = [S::EMPTY; ITEMS];
        for (&value, &item) in values.iter().zip(&self.items[0]) {
            let summary = &mut summaries[usize::from(item) % ITEMS];
            *summary = S::summarize(*summary, value);
        }
        for turn in 0..4 * sweeps {
            let run = self.runs[turn % 4].clone();
            let steps = summaries[run.clone()].iter_mut().zip(&mut changes[run.clone()]);
            for ((summary, change), total) in steps.zip(&mut totals[run]) {
                *change = S::change(*summary);
                *total = S::apply(*total, *change);
                *summary = S::EMPTY;
            }
            // One pass applies this run's changes and sums up for the next run.
            let items = self.items[turn % 4].iter().zip(&self.items[(turn + 1) % 4]);
            for (value, (&item, &next)) in values.iter_mut().zip(items) {
                *value = S::apply(*value, changes[usize::from(item) % ITEMS]);
                let summary = &mut summaries[usize::from(next) % ITEMS];
                *summary = S::summarize(*summary, *value);
            }
        }
    }
}
