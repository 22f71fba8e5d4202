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

impl Subproblem {
    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.chosen[..]) + size_of_val(&self.prices.of_item[..]);
        size_of::<Subproblem>() + lists + self.survivors.len() / 8
    }
}

/// Beyond this the search goes depth first, which needs only one path's worth more.
const MAX_BYTES: usize = 256 << 20;

#[derive(Default)]
pub(super) struct Frontier {
    /// Among equal floors the newest comes first, because it is nearest to a solution.
    by_floor: BTreeMap<(Fixed, Reverse<u64>), Subproblem>,
    pushed: u64,
    bytes: usize,
    /// Those that found `by_floor` full. They are taken first, newest first.
    overflow: Vec<Subproblem>,
}

impl Frontier {
    pub fn push(&mut self, subproblem: Subproblem) {
        if self.bytes > MAX_BYTES {
            return self.overflow.push(subproblem);
        }
        self.pushed += 1;
        self.bytes += subproblem.bytes();
        self.by_floor.insert((subproblem.floor, Reverse(self.pushed)), subproblem);
    }

    pub fn lowest_floor(&self) -> Option<Fixed> {
        self.by_floor.first_key_value().map(|(&(floor, _), _)| floor)
    }

    /// The most promising subproblem whose floor is at most `limit`.
    pub fn pop(&mut self, limit: Fixed) -> Option<Subproblem> {
        std::iter::from_fn(|| self.overflow.pop()).find(|next| next.floor <= limit).or_else(|| {
            let (_, next) = self.by_floor.pop_first()?;
            self.bytes -= next.bytes();
            (next.floor <= limit).then_some(next)
        })
    }
}
