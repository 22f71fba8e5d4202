//! The questions about scores, and which engine each goes to.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::counts::is_hopeless;
use super::sinks::{Each, Histogram, Top};
use super::{Engine, Solver};
use crate::board::{Completion, Grid, Score};
use crate::engines::backtrack::{self, Order};
use crate::engines::{Divisible, Scoring, Sink};
use crate::watch::Outcome;

/// The largest sink that is copied for each thread. Joining larger ones costs more than it gains.
const MAX_FORKED_ENTRIES: usize = 1 << 16;

impl Solver {
    /// A completion with the best score, if there is any.
    pub fn best(&mut self, puzzle: &Grid) -> Outcome<Option<Completion>> {
        self.top(puzzle, 1).map(|mut best| best.pop())
    }

    /// The `places` best completions, best first; all of them if there are fewer.
    pub fn top(&mut self, puzzle: &Grid, places: usize) -> Outcome<Vec<Completion>> {
        self.watch.start();
        let grids = if places == 0 { Vec::new() } else { self.best_grids(puzzle, places) };
        let scored =
            grids.into_iter().map(|grid| Completion { score: self.weights.score(&grid), grid });
        self.watch.outcome(scored.collect())
    }

    /// Each score that a completion has, ascending, with the number of completions that have it.
    pub fn histogram(&mut self, puzzle: &Grid) -> Outcome<Vec<(Score, u64)>> {
        self.watch.start();
        let scoring = self.scoring(false);
        let histogram =
            self.gather(puzzle, &scoring, Histogram::default(), scoring.rates.score_range());
        self.watch.outcome(histogram.into_ascending())
    }

    /// Hands each completion to `visitor`, until it breaks. The order depends on the engine alone.
    ///
    /// The outcome is unproved only if the time limit or the observer stopped the search.
    pub fn for_each(
        &mut self,
        puzzle: &Grid,
        mut visitor: impl FnMut(Completion) -> ControlFlow<()>,
    ) -> Outcome<()> {
        self.watch.start();
        self.visit(puzzle, &mut Each(&mut visitor));
        self.watch.outcome(())
    }

    fn best_grids(&mut self, puzzle: &Grid, places: usize) -> Vec<Grid> {
        let scoring = self.scoring(self.minimize);
        let mut top = Top::new(places, !self.exhaustive);
        if self.exhaustive || !matches!(self.engine, Engine::Auto | Engine::Dlx) {
            return self.gather(puzzle, &scoring, top, places).into_grids();
        }
        // A bound is no help where there are few completions to choose from.
        if self.engine == Engine::Auto
            && puzzle.clue_count() >= Grid::FEWEST_CLUES_IF_UNIQUE
            && self.bitboard.get().visit_if_few(
                puzzle,
                &scoring.rates,
                &mut top,
                &mut self.watch.stats,
            )
        {
            return top.into_grids();
        }
        self.dlx.get().top(puzzle, &scoring.rates, places, &mut self.watch)
    }

    /// Engines always maximize, so the least score is sought on the reversed board.
    fn scoring(&mut self, reversed: bool) -> Arc<Scoring> {
        let board = || if reversed { self.weights.reversed() } else { self.weights.clone() };
        self.scorings[usize::from(reversed)]
            .get_or_insert_with(|| Scoring::new(board()).into())
            .clone()
    }

    /// Hands every completion to `sink`, which may come to hold `entries`. It uses several threads
    /// where the engine can, unless each would need a large sink of its own.
    fn gather<S: Sink + Divisible>(
        &mut self,
        puzzle: &Grid,
        scoring: &Scoring,
        mut sink: S,
        entries: usize,
    ) -> S {
        if matches!(self.engine, Engine::Auto | Engine::Bitboard) && entries <= MAX_FORKED_ENTRIES {
            let (rates, crew, watch) = (&scoring.rates, &self.crew, &mut self.watch);
            return self.bitboard.get().visit_in_parallel(
                puzzle,
                rates,
                sink,
                crew,
                watch,
                |watch| is_hopeless(self.engine, &mut self.dlx, puzzle, watch),
            );
        }
        self.visit_scoring(puzzle, scoring, &mut sink);
        sink
    }

    /// Hands every completion to `sink`, on this thread.
    pub(super) fn visit(&mut self, puzzle: &Grid, sink: &mut impl Sink) {
        let scoring = self.scoring(false);
        self.visit_scoring(puzzle, &scoring, sink);
    }

    fn visit_scoring(
        &mut self,
        puzzle: &Grid,
        Scoring { weights, rates }: &Scoring,
        sink: &mut impl Sink,
    ) {
        let watch = &mut self.watch;
        match self.engine {
            Engine::Auto | Engine::Bitboard => {
                self.bitboard.get().visit(puzzle, rates, sink, watch, |watch| {
                    is_hopeless(self.engine, &mut self.dlx, puzzle, watch)
                })
            }
            Engine::Dlx => self.dlx.get().visit(puzzle, weights, sink, watch),
            Engine::Bitmask => backtrack::visit(Order::Tightest, puzzle, weights, sink, watch),
            Engine::Scan => backtrack::visit(Order::Rows, puzzle, weights, sink, watch),
        }
    }
}
