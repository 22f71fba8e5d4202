//! What the questions do with each completion, whichever engine finds it.

use std::ops::ControlFlow;

use crate::board::{Completion, Grid, Score};
use crate::engines::Sink;

/// Keeps the first completion with the greatest score.
#[derive(Default)]
pub(super) struct Best(pub Option<Completion>);

impl Sink for Best {
    fn accept(&mut self, score: Score, grid: impl FnOnce() -> Grid) -> ControlFlow<()> {
        if score >= self.least_useful() {
            self.0 = Some(Completion { score, grid: grid() });
        }
        ControlFlow::Continue(())
    }

    fn least_useful(&self) -> Score {
        self.0.as_ref().map_or(0, |best| best.score + 1)
    }
}

/// Counts completions up to a limit.
pub(super) struct Count {
    pub found: u64,
    pub limit: u64,
}

impl Sink for Count {
    fn accept(&mut self, _: Score, _: impl FnOnce() -> Grid) -> ControlFlow<()> {
        self.found += 1;
        if self.found < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// Passes completions on, and never lets the engine skip one.
pub(super) struct Exhaustive<'a, S>(pub &'a mut S);

impl<S: Sink> Sink for Exhaustive<'_, S> {
    fn accept(&mut self, score: Score, grid: impl FnOnce() -> Grid) -> ControlFlow<()> {
        self.0.accept(score, grid)
    }
}
