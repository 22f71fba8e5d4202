//! The incidence of any problem: for each item, a list of its options.

use super::{Incidence, Step};
use crate::cover::bound::fixed::Fixed;
use crate::cover::table::{OptionId, Table};

/// Summaries that are kept apart within one item, so that each need not wait for the last.
const STRANDS: usize = 4;

#[derive(Default)]
pub(crate) struct Lists {
    /// The positions of each item's options, end to end.
    options: Vec<u32>,
    /// Where each item's list starts, and then where the last ends.
    starts: Vec<usize>,
}

impl Lists {
    #[inline(always)]
    fn lists(&self) -> impl Iterator<Item = &[u32]> {
        self.starts.windows(2).map(|ends| &self.options[ends[0]..ends[1]])
    }
}

impl Incidence for Lists {
    fn load(&mut self, table: &Table, live: &[OptionId]) {
        self.starts.clear();
        self.starts.resize(table.primary_count() + 1, 0);
        for &option in live {
            table.primary_items_of(option).for_each(|item| self.starts[item.index()] += 1);
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.options.resize(end, 0);
        for (at, &option) in live.iter().enumerate().rev() {
            for item in table.primary_items_of(option) {
                self.starts[item.index()] -= 1;
                self.options[self.starts[item.index()]] = at as u32;
            }
        }
    }

    fn crowding(&self) -> f32 {
        self.options.len() as f32 / self.lists().filter(|list| !list.is_empty()).count() as f32
    }

    #[inline(always)]
    fn reduce(&self, costs: &[Fixed], prices: &[Fixed], reduced: &mut Vec<Fixed>) {
        costs.clone_into(reduced);
        for (list, price) in self.lists().zip(prices) {
            list.iter().for_each(|&at| reduced[at as usize] -= price);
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
        for _ in 0..sweeps {
            for (list, total) in self.lists().zip(&mut *totals).filter(|(list, _)| !list.is_empty())
            {
                let (groups, rest) = list.as_chunks::<STRANDS>();
                let mut strands = [S::EMPTY; STRANDS];
                for group in groups {
                    for (strand, &at) in strands.iter_mut().zip(group) {
                        *strand = S::summarize(*strand, values[at as usize]);
                    }
                }
                let rest = rest.iter().map(|&at| values[at as usize]).fold(S::EMPTY, S::summarize);
                let change = step.change(strands.into_iter().fold(rest, S::merge));
                *total = S::apply(*total, change);
                list.iter()
                    .for_each(|&at| values[at as usize] = S::apply(values[at as usize], change));
            }
        }
    }
}
