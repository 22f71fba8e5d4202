//! The ways of searching a grid.

pub(crate) mod backtrack;
pub(crate) mod dlx;

use std::ops::ControlFlow;

use crate::board::{Grid, Score};

/// What an engine hands each completion to.
pub(crate) trait Sink {
    /// Takes one completion. The grid is made only on demand, because most sinks rarely want it.
    fn accept(&mut self, score: Score, grid: impl FnOnce() -> Grid) -> ControlFlow<()>;

    /// Completions that score less than this are of no use, so an engine may skip them.
    fn least_useful(&self) -> Score {
        0
    }
}
