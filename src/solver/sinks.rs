//! What the questions do with each completion, whichever engine finds it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use crate::board::{Completion, Grid, Score};
use crate::engines::{Divisible, Sink};

/// Keeps the completions with the greatest scores; among equal scores, the first ones found.
pub(super) struct Top {
    places: usize,
    /// With its serial number. The top of the heap is the next to lose its place.
    kept: BinaryHeap<(Reverse<Score>, u64, Grid)>,
    serial: u64,
    to_enter: Score,
    /// Whether the engine may skip completions that cannot enter.
    may_skip: bool,
}

impl Top {
    pub fn new(places: usize, may_skip: bool) -> Top {
        Top { places, kept: BinaryHeap::new(), serial: 0, to_enter: 0, may_skip }
    }

    /// The grids, best first.
    pub fn into_grids(self) -> Vec<Grid> {
        self.kept.into_sorted_vec().into_iter().map(|(_, _, grid)| grid).collect()
    }

    fn keep(&mut self, score: Score, grid: Grid) {
        if self.kept.len() == self.places {
            self.kept.pop();
        }
        self.serial += 1;
        self.kept.push((Reverse(score), self.serial, grid));
        if let Some((Reverse(last), ..)) =
            self.kept.peek().filter(|_| self.kept.len() == self.places)
        {
            self.to_enter = last + 1;
        }
    }
}

impl Sink for Top {
    #[inline]
    fn accept(&mut self, score: Score, grid: impl FnOnce() -> Grid) -> ControlFlow<()> {
        if score >= self.to_enter {
            self.keep(score, grid());
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn least_useful(&self) -> Score {
        if self.may_skip { self.to_enter } else { 0 }
    }
}

impl Divisible for Top {
    fn fork(&self) -> Top {
        Top { to_enter: self.to_enter, ..Top::new(self.places, self.may_skip) }
    }

    fn join(&mut self, later: Top) {
        for (Reverse(score), _, grid) in later.kept.into_sorted_vec() {
            let _ = self.accept(score, || grid);
        }
    }
}

/// Counts completions up to a limit.
pub(super) struct Count {
    pub found: u64,
    pub limit: u64,
}

impl Sink for Count {
    #[inline]
    fn accept(&mut self, _: Score, _: impl FnOnce() -> Grid) -> ControlFlow<()> {
        self.found += 1;
        if self.found < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// Counts the completions of each score.
#[derive(Default)]
pub(super) struct Histogram(FxHashMap<Score, u64>);

impl Histogram {
    pub fn into_ascending(self) -> Vec<(Score, u64)> {
        let mut bins: Vec<_> = self.0.into_iter().collect();
        bins.sort_unstable();
        bins
    }
}

impl Sink for Histogram {
    #[inline]
    fn accept(&mut self, score: Score, _: impl FnOnce() -> Grid) -> ControlFlow<()> {
        *self.0.entry(score).or_default() += 1;
        ControlFlow::Continue(())
    }
}

impl Divisible for Histogram {
    fn fork(&self) -> Histogram {
        Histogram::default()
    }

    fn join(&mut self, mut later: Histogram) {
        if later.0.len() > self.0.len() {
            std::mem::swap(self, &mut later);
        }
        later.0.into_iter().for_each(|(score, count)| *self.0.entry(score).or_default() += count);
    }
}

/// Hands each completion to the caller.
pub(super) struct Each<'a>(pub &'a mut dyn FnMut(Completion) -> ControlFlow<()>);

impl Sink for Each<'_> {
    #[inline]
    fn accept(&mut self, score: Score, grid: impl FnOnce() -> Grid) -> ControlFlow<()> {
        self.0(Completion { score, grid: grid() })
    }
}
