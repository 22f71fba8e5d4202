//! The Dancing Links engine: a puzzle is handed to the exact-cover core.

mod encoding;
mod rates;

use std::ops::ControlFlow;

use super::Sink;
use crate::board::{CELLS, Grid, Score, Weights};
use crate::cover::{
    Cost, Counter, Guide, Links, Matrix, Memory, Optimizer, OptionId, Podium, Quads, Search,
};
use crate::watch::Stats;
use encoding::Encoding;

/// The engine's working memory, which is kept from one puzzle to the next.
#[derive(Default)]
pub(crate) struct Dlx {
    encoding: Encoding,
    rates: Option<[Cost; CELLS]>,
    links: Links<Quads>,
    scoring: Search<Links<Quads>, Cost>,
    counting: Search<Links<Quads>, ()>,
    memory: Memory,
    optimizer: Optimizer<Quads>,
}

impl Dlx {
    /// Hands every completion of `puzzle` to `sink`.
    pub fn visit(
        &mut self,
        puzzle: &Grid,
        weights: &Weights,
        sink: &mut impl Sink,
        stats: &mut Stats,
    ) {
        if self.encoding.load(puzzle, &weights.values().map(Cost::from)).is_some() {
            self.links.load(&self.encoding.table);
            let mut scorer = Scorer { puzzle, encoding: &self.encoding, sink };
            let _ =
                self.scoring.run(&mut self.links, &mut scorer, weights.score(puzzle).into(), stats);
        }
    }

    /// The number of completions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &Grid, limit: u64, stats: &mut Stats) -> u64 {
        if self.encoding.load(puzzle, &[0; CELLS]).is_none() {
            return 0;
        }
        self.links.load(&self.encoding.table);
        let mut counter = Counter::new(&self.encoding.table, &mut self.memory, limit);
        let _ = self.counting.run(&mut self.links, &mut counter, (), stats);
        counter.total.min(limit)
    }

    /// The best completion, found with the bound.
    pub fn best(&mut self, puzzle: &Grid, weights: &Weights, stats: &mut Stats) -> Option<Grid> {
        let rates = self.rates.get_or_insert_with(|| rates::rates(weights));
        self.encoding.load(puzzle, rates)?;
        let mut podium = Podium::new(1);
        self.optimizer.run(&self.encoding.table, &mut podium, stats);
        podium.into_solutions().next().map(|(_, options)| self.encoding.decode(puzzle, &options))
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
