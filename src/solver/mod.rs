//! The front type: it takes a question about a grid to the right engine.

mod sinks;

use crate::board::{Completion, Grid, Weights};
use crate::engines::Sink;
use crate::engines::backtrack::{self, Order};
use crate::engines::dlx::Dlx;
use crate::watch::{Outcome, Stats};
use sinks::{Best, Count, Exhaustive};

/// A way of searching. All give the same scores and counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest engine for the question.
    #[default]
    Auto,
    /// Dancing Links, pruned by a proved bound.
    Dlx,
    /// Backtracking over digit masks, on the blank with the fewest candidates.
    Bitmask,
    /// Backtracking over digit masks in row order, with a simple cut-off.
    Scan,
}

/// Answers questions about grids. It keeps its working memory, so reuse it for many puzzles.
#[derive(Default)]
pub struct Solver {
    engine: Engine,
    exhaustive: bool,
    weights: Weights,
    stats: Stats,
    dlx: Option<Box<Dlx>>,
}

/// A clone has the same settings and working memory of its own, ready for another thread.
impl Clone for Solver {
    fn clone(&self) -> Solver {
        Solver { weights: self.weights.clone(), dlx: None, ..*self }
    }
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

    /// Scores by another board.
    #[must_use]
    pub fn weights(self, weights: Weights) -> Solver {
        Solver { weights, dlx: None, ..self }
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
        } else if matches!(self.engine, Engine::Auto | Engine::Dlx) {
            let grid =
                self.dlx.get_or_insert_default().best(puzzle, &self.weights, &mut self.stats);
            best.0 = grid.map(|grid| Completion { score: self.weights.score(&grid), grid });
        } else {
            self.visit(puzzle, &mut best);
        }
        Outcome { value: best.0, proved: true }
    }

    /// The number of completions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &Grid, limit: Option<u64>) -> Outcome<u64> {
        let mut count = Count { found: 0, limit: limit.unwrap_or(u64::MAX) };
        if matches!(self.engine, Engine::Auto | Engine::Dlx) && !self.exhaustive {
            count.found =
                self.dlx.get_or_insert_default().count(puzzle, count.limit, &mut self.stats);
        } else if count.limit > 0 {
            self.visit(puzzle, &mut count);
        }
        Outcome { value: count.found, proved: true }
    }

    /// The work done on all puzzles so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn visit(&mut self, puzzle: &Grid, sink: &mut impl Sink) {
        let (weights, stats) = (&self.weights, &mut self.stats);
        match self.engine {
            Engine::Auto | Engine::Dlx => {
                self.dlx.get_or_insert_default().visit(puzzle, weights, sink, stats)
            }
            Engine::Bitmask => backtrack::visit(Order::Tightest, puzzle, weights, sink, stats),
            Engine::Scan => backtrack::visit(Order::Rows, puzzle, weights, sink, stats),
        }
    }
}
