//! Counting solutions, and remembering the counts of subproblems.
//!
//! What is left to solve depends only on which items are covered and in which colours, not on the
//! options that covered them. So when the search branches on a state that it has finished before,
//! it adds the count that it found then, as Knuth's DLX6 does. Where that happens often, a
//! [`mod@sweep`] can make the states far fewer.

mod cache;
mod counting;
mod key;
mod store;
mod sums;
mod sweep;
mod thrift;

use num_bigint::BigUint;

use super::table::Table;
use cache::Hash;
use counting::Counting;
pub(super) use counting::Tactics;
use key::Key;
use store::Store;
use sums::Sums;
pub(super) use sweep::sweep;
use thrift::Thrift;

/// Depths that differ by this share their accounts.
const DEPTHS: usize = 128;

/// A count is repetitive if one node in so many has been found among the remembered ones.
const NODES_PER_HIT: u64 = 12;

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
    /// In a sweep, so many items at the start of its order are covered.
    swept: usize,
}

/// A count in progress. It keeps its memory from one problem to the next.
#[derive(Clone, Default)]
pub(crate) struct Counter {
    store: Store,
    /// The sum at the root, and one for each remembered branching.
    sums: Sums,
    innermost: Remembered,
    outer: Vec<Remembered>,
    key: Key,
    thrift: Vec<Thrift>,
    nodes: u64,
    hits: u64,
    /// The total so far, or `u64::MAX` if it is more.
    found: u64,
}

impl Counter {
    /// A counter whose clones share what they remember.
    pub fn shared() -> Counter {
        Counter { store: Store::shared(), ..Counter::default() }
    }

    /// Forgets everything, to count `table` with at most `max_bytes` of remembered counts.
    pub fn reset(&mut self, table: &Table, max_bytes: usize) {
        self.key.reset(table);
        self.store.reset(self.key.words().len(), max_bytes);
        self.thrift.clear();
        self.restart();
    }

    /// Starts the same problem again from zero, keeping the remembered counts.
    pub fn restart(&mut self) {
        self.sums.reset();
        self.outer.clear();
        self.innermost = Remembered::default();
        (self.found, self.nodes, self.hits) = (0, 0, 0);
    }

    /// The guide that counts. With a `limit`, it stops on reaching that.
    pub fn guide<'a>(&'a mut self, table: &'a Table, limit: Option<u64>) -> Counting<'a> {
        Counting::new(self, table, limit)
    }

    /// Whether states have repeated so often that their number, not the solutions', sets the time.
    pub fn is_repetitive(&self) -> bool {
        self.hits * NODES_PER_HIT > self.nodes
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
