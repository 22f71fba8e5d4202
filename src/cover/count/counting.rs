//! The guide that counts: it looks each branching up, and stores its count on leaving it.

use std::ops::{ControlFlow, Range};

use super::cache::Hash;
use super::{Counter, Remembered};
use crate::cover::guide::Guide;
use crate::cover::matrix::Matrix;
use crate::cover::table::{ItemId, OptionId, Table};

/// When a count is judged, in nodes. Earlier there is too little to go by, and later too much
/// would be lost by starting again.
const SCOUTING: Range<u64> = 20_000..100_000;

/// Ways to depart from the plain search. None changes the count.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tactics<'a> {
    /// Whether to break off once the count proves repetitive.
    pub scouting: bool,
    /// The order of a [sweep](mod@super::sweep).
    pub sweep: Option<&'a [ItemId]>,
    /// The depths, as bits, at which options are tried backwards. Threads that share their counts
    /// differ in this, or they would work on the same states at the same time.
    pub contrary: u64,
}

pub(crate) struct Counting<'a> {
    counter: &'a mut Counter,
    table: &'a Table,
    limit: Option<u64>,
    tactics: Tactics<'a>,
}

impl<'a> Counting<'a> {
    pub(super) fn new(counter: &'a mut Counter, table: &'a Table, limit: Option<u64>) -> Self {
        Counting { counter, table, limit, tactics: Tactics::default() }
    }

    pub fn with(self, tactics: Tactics<'a>) -> Counting<'a> {
        Counting { tactics, ..self }
    }

    fn unless_at_limit(&self) -> ControlFlow<()> {
        let reached = self.limit.is_some_and(|limit| self.counter.found >= limit);
        if reached { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn look_up(&mut self, chosen: &[OptionId]) -> ControlFlow<(), bool> {
        let counter = &mut *self.counter;
        counter.key.rewind(counter.innermost.key);
        let key = counter.key.advance(self.table, &chosen[counter.innermost.chosen..]);
        let hash = Hash::of(counter.key.words());
        let known = counter.store.with(hash, |cache| {
            let count = cache.get(counter.key.words(), hash)?;
            counter.sums.add(count);
            Some(if count[1..].iter().all(|&word| word == 0) { count[0] } else { u64::MAX })
        });
        let hit = known.is_some();
        counter.hits += u64::from(hit);
        if let Some(count) = known {
            counter.found = counter.found.saturating_add(count);
        } else {
            let opened = Remembered {
                chosen: chosen.len(),
                key,
                hash,
                nodes: counter.nodes,
                passed_over: 0,
                swept: counter.innermost.swept,
            };
            counter.outer.push(std::mem::replace(&mut counter.innermost, opened));
            counter.sums.push_zero();
        }
        counter.thrift(chosen.len()).looked_up(hit);
        if self.tactics.scouting && SCOUTING.contains(&counter.nodes) && counter.is_repetitive() {
            return ControlFlow::Break(());
        }
        self.unless_at_limit()?;
        ControlFlow::Continue(!hit)
    }

    fn store(&mut self) {
        let counter = &mut *self.counter;
        counter.key.rewind(counter.innermost.key);
        let hash = counter.innermost.hash;
        counter
            .store
            .with(hash, |cache| cache.insert(counter.key.words(), hash, counter.sums.top()));
        counter.sums.fold_top();
        let outer = counter.outer.pop().expect("the root is never left");
        let Remembered { chosen, nodes, .. } = std::mem::replace(&mut counter.innermost, outer);
        let nodes = counter.nodes - nodes;
        counter.thrift(chosen).finished(nodes);
    }
}

impl<M: Matrix> Guide<M> for Counting<'_> {
    type Tally = ();

    #[inline]
    fn admit(&mut self, (): (), _: OptionId) -> Option<()> {
        self.counter.nodes += 1;
        Some(())
    }

    #[inline]
    fn enter(&mut self, chosen: &[OptionId]) -> ControlFlow<(), bool> {
        if self.tactics.sweep.is_some() || self.counter.thrift(chosen.len()).is_keen() {
            return self.look_up(chosen);
        }
        self.counter.innermost.passed_over += 1;
        ControlFlow::Continue(true)
    }

    #[inline]
    fn choose(&mut self, shortest: ItemId) -> ItemId {
        let Some(order) = self.tactics.sweep else { return shortest };
        // A sweep remembers every branching, so the key is that of this one.
        let Counter { key, innermost, .. } = self.counter;
        while !key.is_unclaimed(order[innermost.swept].index()) {
            innermost.swept += 1;
        }
        order[innermost.swept]
    }

    #[inline]
    fn order(&mut self, options: &mut [OptionId]) {
        if self.tactics.contrary.rotate_right(self.counter.outer.len() as u32) & 1 != 0 {
            options.reverse();
        }
    }

    #[inline]
    fn leave(&mut self) {
        match self.counter.innermost.passed_over.checked_sub(1) {
            Some(fewer) => self.counter.innermost.passed_over = fewer,
            None => self.store(),
        }
    }

    #[inline]
    fn solution(&mut self, (): (), _: &[OptionId]) -> ControlFlow<()> {
        self.counter.sums.add(&[1]);
        self.counter.found = self.counter.found.saturating_add(1);
        self.unless_at_limit()
    }
}
