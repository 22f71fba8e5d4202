//! The Dancing Links engine: a puzzle is handed to the exact-cover core.

mod encoding;

use std::ops::ControlFlow;

use super::{Rates, Sink};
use crate::board::{CELLS, Grid, Score, Weights};
use crate::cover::{
    Cost, Counter, Guide, Links, Matrix, Optimizer, OptionId, Podium, Quads, Search, Start,
};
use crate::watch::Watch;
use encoding::Encoding;

/// The memory for remembered counts. A grid's repeats lie close together, so more gains little.
const MEMORY: usize = 16 << 20;

/// The engine's working memory, which is kept from one puzzle to the next.
#[derive(Default)]
pub(crate) struct Dlx {
    encoding: Encoding,
    links: Links<Quads>,
    visiting: Search<Links<Quads>, Cost>,
    counting: Search<Links<Quads>, ()>,
    counter: Counter,
    optimizer: Optimizer<Quads>,
}

impl Dlx {
    /// Hands every completion of `puzzle` to `sink`.
    pub fn visit(
        &mut self,
        puzzle: &Grid,
        weights: &Weights,
        sink: &mut impl Sink,
        watch: &mut Watch,
    ) {
        if self.encoding.load(puzzle, &weights.values().map(Cost::from)) {
            self.links.load(&self.encoding.table);
            let mut scorer = Scorer { puzzle, encoding: &self.encoding, sink };
            let _ = self.visiting.run(
                &mut self.links,
                &mut scorer,
                weights.score(puzzle).into(),
                watch,
            );
        }
    }

    /// The number of completions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &Grid, limit: u64, watch: &mut Watch) -> u64 {
        if !self.encoding.load(puzzle, &[0; CELLS]) {
            return 0;
        }
        self.links.load(&self.encoding.table);
        self.counter.reset(&self.encoding.table, MEMORY);
        let mut guide = self.counter.guide(&self.encoding.table, Some(limit));
        let _ = self.counting.run(&mut self.links, &mut guide, (), watch);
        self.counter.found().min(limit)
    }

    /// The `places` (at least one) best completions, best first, found with the bound.
    pub fn top(
        &mut self,
        puzzle: &Grid,
        rates: &Rates,
        places: usize,
        watch: &mut Watch,
    ) -> Vec<Grid> {
        let mut podium = Podium::new(places);
        if self.encoding.load(puzzle, &rates.of_cell.map(|rate| -rate)) {
            self.optimizer.run(&self.encoding.table, Start::default(), &mut podium, watch);
        }
        podium.into_solutions().map(|(_, options)| self.encoding.decode(puzzle, &options)).collect()
    }
}

/// Adds up the score on the way down, and prunes nothing.
struct Scorer<'a, S> {
    puzzle: &'a Grid,
    encoding: &'a Encoding,
    sink: &'a mut S,
}

impl<M: Matrix, S: Sink> Guide<M> for Scorer<'_, S> {
    type Tally = Cost;

    #[inline]
    fn admit(&mut self, score: Cost, option: OptionId) -> Option<Cost> {
        Some(score + self.encoding.table.cost(option))
    }

    #[inline]
    fn solution(&mut self, score: Cost, options: &[OptionId]) -> ControlFlow<()> {
        self.sink.accept(score as Score, || self.encoding.decode(self.puzzle, options))
    }
}
