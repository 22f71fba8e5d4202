//! What a search is for: the hooks by which it is steered, and the plainest use of them.

use std::ops::ControlFlow;

use super::matrix::Matrix;
use super::table::{ItemId, OptionId};

/// Steers a search and receives its solutions.
pub(crate) trait Guide<M: Matrix> {
    /// A value that is carried down the tree, such as the cost so far.
    type Tally: Copy;

    /// The tally once `option` is taken, or `None` to skip all solutions that go on that way.
    #[inline]
    fn admit(&mut self, tally: Self::Tally, _option: OptionId) -> Option<Self::Tally> {
        Some(tally)
    }

    /// Called after each move, to set aside options that can no longer be of use.
    #[inline]
    fn narrow(&mut self, _matrix: &mut M, _tally: &mut Self::Tally) {}

    /// Whether to search the branching that the `chosen` options have led to.
    #[inline]
    fn enter(&mut self, _chosen: &[OptionId]) -> ControlFlow<(), bool> {
        ControlFlow::Continue(true)
    }

    /// The uncovered primary item to branch on, once a branching is entered.
    #[inline]
    fn choose(&mut self, shortest: ItemId) -> ItemId {
        shortest
    }

    /// Puts the options of a branching in the order to try them.
    #[inline]
    fn order(&mut self, _options: &mut [OptionId]) {}

    /// Whether the next try of the innermost branching is this search's to make.
    #[inline]
    fn owns_try(&mut self) -> bool {
        true
    }

    /// Called when all the options of an entered branching have been tried.
    #[inline]
    fn leave(&mut self) {}

    fn solution(&mut self, tally: Self::Tally, options: &[OptionId]) -> ControlFlow<()>;
}

/// Hands every solution to a function.
pub(super) struct Visit<'a>(pub &'a mut dyn FnMut(&[OptionId]) -> ControlFlow<()>);

impl<M: Matrix> Guide<M> for Visit<'_> {
    type Tally = ();

    #[inline]
    fn solution(&mut self, (): (), options: &[OptionId]) -> ControlFlow<()> {
        self.0(options)
    }
}
