//! The front type: it takes a question about a grid to the right engine.

mod sinks;

use crate::board::{Completion, Grid, Weights};
use crate::engines::Sink;
use crate::engines::backtrack::{self, Order};
use crate::watch::{Outcome, Stats};
use sinks::{Best, Count, Exhaustive};

/// A way of searching. All give the same scores and counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest engine for the question.
    #[default]
    Auto,
    /// Backtracking over digit masks, on the blank with the fewest candidates.
    Bitmask,
    /// Backtracking over digit masks in row order, with a simple cut-off.
    Scan,
}

/// Answers questions about grids. It keeps its working memory, so reuse it for many puzzles.
#[derive(Clone, Default)]
pub struct Solver {
    engine: Engine,
    exhaustive: bool,
    weights: Weights,
    stats: Stats,
}

impl Solver {
    /// A solver for the standard target that picks its engine itself.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Insists on one engine.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Solver {
        Solver { engine, ..self }
    }

    /// Visits and scores every completion, with no pruning.
    #[must_use]
    pub fn exhaustive(self, exhaustive: bool) -> Solver {
        Solver { exhaustive, ..self }
    }

    /// A completion with the greatest score, if there is any.
    pub fn best(&mut self, puzzle: &Grid) -> Outcome<Option<Completion>> {
        let mut best = Best::default();
        if self.exhaustive {
            self.visit(puzzle, &mut Exhaustive(&mut best));
        } else {
            self.visit(puzzle, &mut best);
        }
        Outcome { value: best.0, proved: true }
    }

    /// The number of completions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &Grid, limit: Option<u64>) -> Outcome<u64> {
        let mut count = Count { found: 0, limit: limit.unwrap_or(u64::MAX) };
        if count.limit > 0 {
            self.visit(puzzle, &mut count);
        }
        Outcome { value: count.found, proved: true }
    }

    /// The work done on all puzzles so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn visit(&mut self, puzzle: &Grid, sink: &mut impl Sink) {
        let order = if self.engine == Engine::Scan { Order::Rows } else { Order::Tightest };
        backtrack::visit(order, puzzle, &self.weights, sink, &mut self.stats);
    }
}
