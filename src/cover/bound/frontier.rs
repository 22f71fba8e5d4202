//! The subproblems that wait their turn, lowest floor first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bitvec::vec::BitVec;

use super::anneal::Prices;
use super::fixed::Fixed;
use crate::cover::table::OptionId;

/// A part of the problem, with what is known of it.
#[derive(Clone)]
pub(super) struct Subproblem {
    /// No solution in it that could win a place costs less.
    pub floor: Fixed,
    pub chosen: Vec<OptionId>,
    /// The options that have survived the choices and the bound.
    pub survivors: BitVec,
    /// Where its annealing starts.
    pub prices: Prices,
}

#[derive(Default)]
pub(super) struct Frontier {
    /// Among equal floors the newest comes first, because it is nearest to a solution.
    waiting: BTreeMap<(Fixed, Reverse<u64>), Subproblem>,
    pushed: u64,
}

impl Frontier {
    pub fn push(&mut self, subproblem: Subproblem) {
        self.pushed += 1;
        self.waiting.insert((subproblem.floor, Reverse(self.pushed)), subproblem);
    }

    pub fn lowest_floor(&self) -> Option<Fixed> {
        self.waiting.first_key_value().map(|(&(floor, _), _)| floor)
    }

    /// The most promising subproblem, unless its floor is above `limit`.
    pub fn pop(&mut self, limit: Fixed) -> Option<Subproblem> {
        self.waiting.pop_first().map(|(_, next)| next).filter(|next| next.floor <= limit)
    }
}
