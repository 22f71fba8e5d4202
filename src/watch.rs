//! What every search reports about itself.

use std::ops::AddAssign;

/// An answer, and whether the search that found it ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Outcome<T> {
    /// The answer; if it is not proved, the best or the most that had been found.
    pub value: T,
    /// Whether the answer is final.
    pub proved: bool,
}

/// How much work searches have done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Nodes of the search trees. Engines differ in how much one node does.
    pub nodes: u64,
    /// Solutions that were reached one by one.
    pub solutions: u64,
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Stats) {
        self.nodes += other.nodes;
        self.solutions += other.solutions;
    }
}
