//! Removing, before a search, the options that forced moves alone show to be useless.
//!
//! In a sparse problem such an option would be tried and refuted again all over the tree.

use std::ops::ControlFlow;

use super::{Layout, Links};
use crate::cover::matrix::{Matrix, Shortest};
use crate::cover::table::Table;
use crate::watch::Watch;

/// The weeding may hide so many options on trial, and so many more for each that it removes. So it
/// soon gives up where it finds nothing, and always at the same point.
const CREDIT: usize = 50_000;
const REWARD: usize = 10_000;

impl<L: Layout> Links<L> {
    /// Hides options that are in no solution, and takes those that are in every one.
    pub fn weed(&mut self, table: &Table, watch: &mut Watch) -> ControlFlow<()> {
        let (mut credit, mut fruitless) = (CREDIT, 0);
        for option in table.options().cycle() {
            if fruitless == table.options().len()
                || (fruitless == 0 && !matches!(self.force(watch)?, Shortest::Branch(_)))
            {
                break;
            }
            fruitless += 1;
            if !self.is_live(option) {
                continue;
            }
            let mark = self.mark();
            self.take(option);
            let end = self.force(watch);
            let spent = self.trail.len() - mark.trail as usize;
            self.undo(mark);
            if end? == Shortest::Dead {
                self.hide(option);
                (credit, fruitless) = (credit + REWARD, 0);
            }
            let Some(left) = credit.checked_sub(spent) else { break };
            credit = left;
        }
        ControlFlow::Continue(())
    }
}
