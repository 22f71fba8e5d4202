//! The questions that a [`Solver`] answers, and which engine each goes to.

use std::ops::ControlFlow;

use super::sinks::{Count, Each, Histogram, Top};
use super::{Engine, Solver};
use crate::board::{Completion, Grid, Score, Weights};
use crate::engines::Sink;
use crate::engines::backtrack::{self, Order};
use crate::engines::dlx::Rates;
use crate::watch::Outcome;

/// Whether a puzzle is a proper Sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has exactly one completion.
    Unique,
    /// It has two or more.
    Multiple,
    /// It has none, though no two clues clash.
    None,
    /// Some clues clash: see [`Grid::clashes`].
    Clash,
}

impl Solver {
    /// A completion with the best score, if there is any.
    pub fn best(&mut self, puzzle: &Grid) -> Outcome<Option<Completion>> {
        self.top(puzzle, 1).map(|mut best| best.pop())
    }

    /// The `places` best completions, best first; all of them if there are fewer.
    pub fn top(&mut self, puzzle: &Grid, places: usize) -> Outcome<Vec<Completion>> {
        self.watch.start();
        let (weights, rates) = self.objective.get_or_insert_with(|| {
            let weights =
                if self.minimize { self.weights.reversed() } else { self.weights.clone() };
            let rates = Rates::new(&weights);
            (weights, rates)
        });
        let grids = if places == 0 {
            Vec::new()
        } else if matches!(self.engine, Engine::Auto | Engine::Dlx) && !self.exhaustive {
            self.dlx.get().top(puzzle, rates, places, &mut self.watch)
        } else {
            let (weights, mut top) = (weights.clone(), Top::new(places, !self.exhaustive));
            self.visit(puzzle, &weights, &mut top);
            top.into_grids()
        };
        let scored =
            grids.into_iter().map(|grid| Completion { score: self.weights.score(&grid), grid });
        self.watch.outcome(scored.collect())
    }

    /// The number of completions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &Grid, limit: Option<u64>) -> Outcome<u64> {
        self.watch.start();
        let mut count = Count { found: 0, limit: limit.unwrap_or(u64::MAX) };
        if matches!(self.engine, Engine::Auto | Engine::Dlx) && !self.exhaustive {
            count.found = self.dlx.get().count(puzzle, count.limit, &mut self.watch);
        } else if count.limit > 0 {
            self.visit(puzzle, &Weights::TARGET, &mut count);
        }
        self.watch.outcome(count.found)
    }

    /// Whether the puzzle has exactly one completion. An unproved verdict means nothing.
    pub fn check(&mut self, puzzle: &Grid) -> Outcome<Verdict> {
        self.count(puzzle, Some(2)).map(|count| match count {
            0 if puzzle.house_digits().is_none() => Verdict::Clash,
            0 => Verdict::None,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        })
    }

    /// Each score that a completion has, ascending, with the number of completions that have it.
    pub fn histogram(&mut self, puzzle: &Grid) -> Outcome<Vec<(Score, u64)>> {
        self.watch.start();
        let mut histogram = Histogram::default();
        self.visit(puzzle, &self.weights.clone(), &mut histogram);
        self.watch.outcome(histogram.into_ascending())
    }

    /// Hands each completion to `visitor`, until it breaks. The order depends on the engine.
    ///
    /// The outcome is unproved only if the time limit or the observer stopped the search.
    pub fn for_each(
        &mut self,
        puzzle: &Grid,
        mut visitor: impl FnMut(Completion) -> ControlFlow<()>,
    ) -> Outcome<()> {
        self.watch.start();
        self.visit(puzzle, &self.weights.clone(), &mut Each(&mut visitor));
        self.watch.outcome(())
    }

    fn visit(&mut self, puzzle: &Grid, weights: &Weights, sink: &mut impl Sink) {
        let watch = &mut self.watch;
        match self.engine {
            Engine::Auto | Engine::Dlx => self.dlx.get().visit(puzzle, weights, sink, watch),
            Engine::Bitmask => backtrack::visit(Order::Tightest, puzzle, weights, sink, watch),
            Engine::Scan => backtrack::visit(Order::Rows, puzzle, weights, sink, watch),
        }
    }
}
