//! What a short search seeks, and how long it may go on.

use std::ops::ControlFlow;

use super::fixed::{Fixed, UNLIMITED};
use crate::cover::table::OptionId;

/// Branchings that a search earns with each place it wins, so that one can fill a large podium.
const REWARD: usize = 32;

pub(super) struct Quest<'a> {
    /// Offers a solution to the podium. If it wins a place, returns the new limit.
    pub offer: &'a mut dyn FnMut(&[OptionId]) -> Option<Fixed>,
    /// Only solutions that cost at most this are sought.
    pub aim: Fixed,
    /// The branchings that are left.
    pub budget: &'a mut usize,
    /// Branchings are free until the first is exhausted, so that a search can get to any depth.
    pub diving: bool,
}

impl Quest<'_> {
    /// Pays for a branching, or breaks if the budget is spent.
    #[inline]
    pub fn pay(&mut self) -> ControlFlow<()> {
        let Some(left) = self.budget.checked_sub(usize::from(!self.diving)) else {
            return ControlFlow::Break(());
        };
        *self.budget = left;
        ControlFlow::Continue(())
    }

    pub fn found(&mut self, options: &[OptionId]) {
        if let Some(limit) = (self.offer)(options) {
            *self.budget += if self.aim < UNLIMITED { REWARD } else { 0 };
            self.aim = self.aim.min(limit);
        }
    }
}
