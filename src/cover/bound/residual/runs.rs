//! The incidence of a problem whose options have four items, the k-th from the k-th of four runs.
//!
//! The items of one run share no option, so they all take their step in one pass with no branch.

use std::ops::Range;

use super::{Incidence, Step};
use crate::cover::bound::fixed::Fixed;
use crate::cover::table::{OptionId, Table};

/// A power of two above every item's number, so that a mask keeps an index in bounds.
const ITEMS: usize = 512;

#[derive(Default)]
pub(crate) struct Runs {
    runs: [Range<usize>; 4],
    /// For each run, each option's item in it.
    items: [Vec<u16>; 4],
}

impl Incidence for Runs {
    fn load(&mut self, table: &Table, live: &[OptionId]) {
        self.items.iter_mut().for_each(|items| items.resize(live.len(), 0));
        for (at, &option) in live.iter().enumerate() {
            for (items, item) in self.items.iter_mut().zip(&table.items_of(option)[..4]) {
                items[at] = item.0 as u16;
            }
        }
        for (run, items) in self.runs.iter_mut().zip(&self.items) {
            let end = items.iter().fold(0, |end, &item| end.max(item + 1));
            *run = items.iter().fold(end, |start, &item| start.min(item)).into()..end.into();
        }
    }

    fn crowding(&self) -> f32 {
        (4 * self.items[0].len()) as f32 / self.runs.iter().map(Range::len).sum::<usize>() as f32
    }

    #[inline(always)]
    fn reduce(&self, costs: &[Fixed], prices: &[Fixed], reduced: &mut Vec<Fixed>) {
        let [a, b, c, d] = self.items.each_ref().map(|items| &items[..costs.len()]);
        reduced.resize(costs.len(), 0);
        for (at, reduced) in reduced.iter_mut().enumerate() {
            let price = |items: &[u16]| prices[usize::from(items[at])];
            *reduced = costs[at] - (price(a) + price(b) + price(c) + price(d));
        }
    }

    #[inline(always)]
    fn sweep<S: Step>(
        &self,
        step: &S,
        sweeps: usize,
        values: &mut [S::Value],
        totals: &mut [S::Value],
    ) {
        let mut summaries = [S::EMPTY; ITEMS];
        let mut changes = [step.change(S::EMPTY); ITEMS];
        for (&value, &item) in values.iter().zip(&self.items[0]) {
            let summary = &mut summaries[usize::from(item) % ITEMS];
            *summary = S::summarize(*summary, value);
        }
        for turn in 0..4 * sweeps {
            let run = self.runs[turn % 4].clone();
            let steps = summaries[run.clone()].iter_mut().zip(&mut changes[run.clone()]);
            for ((summary, change), total) in steps.zip(&mut totals[run]) {
                *change = step.change(*summary);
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
