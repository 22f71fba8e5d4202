//! What Algorithm X asks of a matrix.

use std::ops::ControlFlow;

use super::table::{ItemId, OptionId};
use crate::watch::Watch;

/// The state of the first uncovered primary item that has the fewest live options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortest {
    /// There is no uncovered item: the chosen options are a solution.
    Solved,
    /// It has no option.
    Dead,
    /// It has just this option.
    Forced(OptionId),
    /// It has two or more.
    Branch(ItemId),
}

/// An exact-cover problem part of the way to a solution.
///
/// An option is *live* while it clashes with no chosen option and has not been set aside.
pub(crate) trait Matrix {
    /// A moment to come back to.
    type Mark: Copy;

    fn shortest(&mut self) -> Shortest;

    /// Sets aside the live options of an uncovered primary item, and appends them in order to
    /// `options`, to be tried in turn.
    fn open(&mut self, item: ItemId, options: &mut Vec<OptionId>);

    /// Chooses an option that is live or was just opened, and covers its items.
    fn take(&mut self, option: OptionId);

    /// Takes forced options for as long as there are any, and returns how that ends. Each state
    /// on the way is a node to the watch, which may break off a long chain.
    fn force(&mut self, watch: &mut Watch) -> ControlFlow<(), Shortest> {
        loop {
            watch.tick(1, || 0.0)?;
            match self.shortest() {
                Shortest::Forced(option) => self.take(option),
                end => return ControlFlow::Continue(end),
            }
        }
    }

    /// The options taken so far, in order.
    fn chosen(&self) -> &[OptionId];

    fn mark(&mut self) -> Self::Mark;

    /// Takes back everything since `mark`.
    fn undo(&mut self, mark: Self::Mark);
}
