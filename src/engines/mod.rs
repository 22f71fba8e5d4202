//! The ways of searching a grid.

pub(crate) mod backtrack;
pub(crate) mod bitboard;
pub(crate) mod dlx;
mod rates;

use std::ops::ControlFlow;

use crate::board::{Grid, Score, Weights};
pub(crate) use rates::Rates;

/// A board, in both the forms that engines score by.
#[derive(Clone)]
pub(crate) struct Scoring {
    pub weights: Weights,
    pub rates: Rates,
}

impl Scoring {
    pub fn new(weights: Weights) -> Scoring {
        Scoring { rates: Rates::new(&weights), weights }
    }
}

/// What an engine hands each completion to.
pub(crate) trait Sink {
    /// Takes one completion. The grid is made only on demand, because most sinks rarely want it.
    fn accept(&mut self, score: Score, grid: impl FnOnce() -> Grid) -> ControlFlow<()>;

    /// Completions that score less than this are of no use, so an engine may skip them.
    fn least_useful(&self) -> Score {
        0
    }
}

impl<S: Sink> Sink for &mut S {
    #[inline]
    fn accept(&mut self, score: Score, grid: impl FnOnce() -> Grid) -> ControlFlow<()> {
        S::accept(self, score, grid)
    }

    #[inline]
    fn least_useful(&self) -> Score {
        S::least_useful(self)
    }
}

/// A result that can be gathered in parts, on several threads.
pub(crate) trait Divisible: Send + Sync {
    /// An empty part, for completions that come after all of this one's.
    fn fork(&self) -> Self;

    /// Adds a part whose completions come next in the order of the search.
    fn join(&mut self, later: Self);
}
