//! Counting solutions, and remembering the counts of subproblems.
//!
//! What is left to solve depends only on which items are covered and in which colours, not on the
//! options that covered them. So when the search branches on a state that it has finished before,
//! it adds the count that it found then, as Knuth's DLX6 does.

mod cache;
mod sums;
mod thrift;

use std::ops::ControlFlow;

use bitvec::prelude::*;
use num_bigint::BigUint;

use super::guide::Guide;
use super::matrix::Matrix;
use super::table::{OptionId, Table};
use cache::Cache;
use sums::Sums;
use thrift::Thrift;

/// Depths that differ by this share their accounts.
const DEPTHS: usize = 128;

/// An open branching whose count will be remembered; or the root.
#[derive(Clone, Default)]
struct Remembered {
    /// How many options had been chosen, claims made and nodes visited when it began.
    chosen: usize,
    claimed: usize,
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
    /// The key: the claims that have not been made. At a branching there is at least one.
    unclaimed: BitVec<u64>,
    /// The claims that have been cleared in it, in order.
    claimed: Vec<u32>,
    thrift: Vec<Thrift>,
    nodes: u64,
    /// The total so far, or `u64::MAX` if it is more.
    found: u64,
}

impl Counter {
    /// Forgets everything, to count `table` with at most `max_bytes` of remembered counts.
    pub fn reset(&mut self, table: &Table, max_bytes: usize) {
        self.unclaimed.clear();
        self.unclaimed.resize(table.claim_count().next_multiple_of(64), true);
        self.cache.reset(self.unclaimed.as_raw_slice().len(), max_bytes);
        self.claimed.clear();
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

    /// Makes the key that of the innermost remembered branching.
    #[inline]
    fn rewind(&mut self) {
        let key = self.unclaimed.as_raw_mut_slice();
        for claim in self.claimed.drain(self.innermost.claimed..) {
            key[claim as usize / 64] |= 1 << (claim % 64);
        }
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
        counter.rewind();
        for &option in &chosen[counter.innermost.chosen..] {
            for claim in self.table.claims_of(option) {
                // Options can share a claim to a colour.
                if counter.unclaimed.replace(claim, false) {
                    counter.claimed.push(claim as u32);
                }
            }
        }
        let known = counter.cache.get(counter.unclaimed.as_raw_slice());
        if let Some(count) = known {
            counter.sums.add(count);
            let small = count[1..].iter().all(|&word| word == 0);
            counter.found = counter.found.saturating_add(if small { count[0] } else { u64::MAX });
        } else {
            let (claimed, nodes) = (counter.claimed.len(), counter.nodes);
            let opened = Remembered { chosen: chosen.len(), claimed, nodes, passed_over: 0 };
            counter.outer.push(std::mem::replace(&mut counter.innermost, opened));
            counter.sums.push_zero();
        }
        let hit = known.is_some();
        counter.thrift(chosen.len()).looked_up(hit);
        self.unless_at_limit()?;
        ControlFlow::Continue(!hit)
    }

    fn store(&mut self) {
        let counter = &mut *self.counter;
        counter.rewind();
        counter.cache.insert(counter.unclaimed.as_raw_slice(), counter.sums.top());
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
