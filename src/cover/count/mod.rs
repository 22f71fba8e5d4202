//! Counting solutions, and remembering the counts of subproblems.
//!
//! What is left to solve depends only on which items are covered, not on the options that covered
//! them. So when the search branches on a set of covered items that it has finished before, it adds
//! the count that it found then, as Knuth's DLX6 does.

mod cache;

use std::ops::ControlFlow;

use bitvec::prelude::*;

use super::matrix::Matrix;
use super::search::Guide;
use super::table::{OptionId, Table};
use cache::Cache;

/// A branching that is being counted.
struct Open {
    /// How many options had been chosen.
    depth: usize,
    /// The total when it began.
    before: u64,
}

/// Working memory for [`Counter`], kept from one problem to the next.
#[derive(Default)]
pub(crate) struct Memory {
    cache: Cache,
    open: Vec<Open>,
    /// The set of covered items at the root, and at each of `open`.
    keys: Vec<u64>,
}

/// A guide that counts, and stops at `limit` or beyond.
pub(crate) struct Counter<'a> {
    table: &'a Table,
    memory: &'a mut Memory,
    key_words: usize,
    limit: u64,
    pub total: u64,
}

impl<'a> Counter<'a> {
    pub fn new(table: &'a Table, memory: &'a mut Memory, limit: u64) -> Counter<'a> {
        // One more bit, always set, keeps a key from being all zero.
        let key_words = (table.item_count() + 1).div_ceil(64);
        memory.cache.reset(key_words);
        memory.open.clear();
        memory.keys.clear();
        memory.keys.resize(key_words, 0);
        memory.keys.view_bits_mut::<Lsb0>().set(table.item_count(), true);
        Counter { table, memory, key_words, limit, total: 0 }
    }

    fn add(&mut self, count: u64) -> ControlFlow<()> {
        self.total = self.total.saturating_add(count);
        if self.total < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl<M: Matrix> Guide<M> for Counter<'_> {
    type Tally = ();

    #[inline]
    fn admit(&mut self, (): (), _: OptionId) -> Option<()> {
        Some(())
    }

    #[inline]
    fn enter(&mut self, chosen: &[OptionId]) -> ControlFlow<(), bool> {
        let Memory { cache, open, keys } = self.memory;
        let start = keys.len();
        keys.extend_from_within(start - self.key_words..);
        let covered = keys[start..].view_bits_mut::<Lsb0>();
        for &option in &chosen[open.last().map_or(0, |parent| parent.depth)..] {
            self.table.items_of(option).iter().for_each(|item| covered.set(item.index(), true));
        }
        if let Some(count) = cache.get(&keys[start..]) {
            keys.truncate(start);
            self.add(count)?;
            return ControlFlow::Continue(false);
        }
        open.push(Open { depth: chosen.len(), before: self.total });
        ControlFlow::Continue(true)
    }

    #[inline]
    fn leave(&mut self) {
        let Memory { cache, open, keys } = self.memory;
        let finished = open.pop().expect("a branching was entered");
        let start = keys.len() - self.key_words;
        cache.insert(&keys[start..], self.total - finished.before);
        keys.truncate(start);
    }

    #[inline]
    fn solution(&mut self, (): (), _: &[OptionId]) -> ControlFlow<()> {
        self.add(1)
    }
}
