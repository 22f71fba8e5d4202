//! Counting solutions, and remembering the counts of subproblems.
//!
//! What is left to solve depends only on which items are covered and in which colours, not on the
//! options that covered them. So when the search branches on a state that it has finished before,
//! it adds the count that it found then, as Knuth's DLX6 does.

mod cache;
mod key;
mod sums;
mod thrift;

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::guide::Guide;
use super::matrix::Matrix;
use super::table::{OptionId, Table};
use cache::{Cache, Hash};
use key::Key;
use sums::Sums;
use thrift::Thrift;

/// Depths that differ by this share their accounts.
const DEPTHS: usize = 128;

/// An open branching whose count will be remembered; or the root.
#[derive(Clone, Default)]
struct Remembered {
    /// When it began: the number of options chosen, the key's mark and hash, and the nodes visited.
    chosen: usize,
    key: usize,
    hash: Hash,
    nodes: u64,
    /// The open branchings below it that are not remembered, down to the next that is.
    passed_over: usize,
}

/// A count in progress. It keeps its memory from one problem to the next.
#[derive(Clone, Default)]
pub(crate) struct Counter {
    cache: Cache,
    /// The sum at the root, and one for each remembered branching.
    sums: Sums,
    innermost: Remembered,
    outer: Vec<Remembered>,
    key: Key,
    thrift: Vec<Thrift>,
    nodes: u64,
    /// The total so far, or `u64::MAX` if it is more.
    found: u64,
}

impl Counter {
    /// Forgets everything, to count `table` with at most `max_bytes` of remembered counts.
    pub fn reset(&mut self, table: &Table, max_bytes: usize) {
        self.key.reset(table);
        self.cache.reset(self.key.words().len(), max_bytes);
        self.thrift.clear();
        self.restart();
    }

    /// Starts the same problem again from zero, keeping the remembered counts.
    pub fn restart(&mut self) {
        self.sums.reset();
        self.outer.clear();
        (self.innermost, self.found) = (Remembered::default(), 0);
    }

    /// The guide that counts. With a `limit`, it stops on reaching that.
    pub fn guide<'a>(&'a mut self, table: &'a Table, limit: Option<u64>) -> Counting<'a> {
        Counting { counter: self, table, limit }
    }

    /// The total so far, or `u64::MAX` if it is more.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// The total so far. The count cannot go on afterwards.
    pub fn total(&mut self) -> BigUint {
        self.sums.total()
    }

    fn thrift(&mut self, chosen: usize) -> &mut Thrift {
        let depth = chosen % DEPTHS;
        if depth >= self.thrift.len() {
            self.thrift.resize_with(depth + 1, Thrift::default);
        }
        &mut self.thrift[depth]
    }
}

pub(crate) struct Counting<'a> {
    counter: &'a mut Counter,
    table: &'a Table,
    limit: Option<u64>,
}

impl Counting<'_> {
    fn unless_at_limit(&self) -> ControlFlow<()> {
        let reached = self.limit.is_some_and(|limit| self.counter.found >= limit);
        if reached { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn look_up(&mut self, chosen: &[OptionId]) -> ControlFlow<(), bool> {
        let counter = &mut *self.counter;
        counter.key.rewind(counter.innermost.key);
        let key = counter.key.advance(self.table, &chosen[counter.innermost.chosen..]);
        let hash = Hash::of(counter.key.words());
        let known = counter.cache.get(counter.key.words(), hash);
        let hit = known.is_some();
        if let Some(count) = known {
            counter.sums.add(count);
            let small = count[1..].iter().all(|&word| word == 0);
            counter.found = counter.found.saturating_add(if small { count[0] } else { u64::MAX });
        } else {
            let opened = Remembered {
                chosen: chosen.len(),
                key,
                hash,
                nodes: counter.nodes,
                passed_over: 0,
            };
            counter.outer.push(std::mem::replace(&mut counter.innermost, opened));
            counter.sums.push_zero();
        }
        counter.thrift(chosen.len()).looked_up(hit);
        self.unless_at_limit()?;
        ControlFlow::Continue(!hit)
    }

    fn store(&mut self) {
        let counter = &mut *self.counter;
        counter.key.rewind(counter.innermost.key);
        counter.cache.insert(counter.key.words(), counter.innermost.hash, counter.sums.top());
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
        if self.counter.thrift(chosen.len()).is_keen() {
            return self.look_up(chosen);
        }
        self.counter.innermost.passed_over += 1;
        ControlFlow::Continue(true)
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
