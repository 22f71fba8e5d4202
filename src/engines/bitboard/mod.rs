//! The bitboard engine: many boards are searched at once, one in each lane of a vector.
//!
//! A [`board`] is 27 words of candidates. The [`rules`] and the [`survey`] are plain word arithmetic
//! that never looks across lanes, so one source serves every vector width. Each [`step`] takes 32
//! boards off a [`stack`], works on them together and pushes back the halves of those still open.
//! The lanes are filled by the branches of one puzzle, or by the puzzles of a [`batch`].

mod batch;
mod board;
mod crew;
mod harvest;
mod legs;
mod pivot;
mod rules;
mod stack;
mod step;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicU64;

use super::{Divisible, Rates, Sink};
use crate::board::Grid;
use crate::watch::{Stats, Watch};
pub(crate) use batch::Started;
pub(crate) use crew::Crew;
use harvest::{Counting, Harvest, Scorer, Terms};
use legs::Race;
use stack::Node;
use step::{Mode, Searcher};

/// A search for few completions gives up at this many, or when so many boards wait or are done.
const FEW_COMPLETIONS: u64 = 64;
const FEW_WAITING: usize = 128;
const FEW_NODES: u64 = 8000;

/// The engine's working memory, which is kept from one puzzle to the next.
#[derive(Default)]
pub(crate) struct Bitboard(Searcher);

impl Bitboard {
    /// Starts to count one or more puzzles from the front, each up to `limit` (at least 1).
    pub fn start_counts(&mut self, puzzles: &[Grid], limit: u64) -> Vec<Started> {
        batch::round(&mut self.0, puzzles, limit)
    }

    /// The number of completions, or `limit` or more if there are that many.
    pub fn finish_count(
        &mut self,
        count: &Started,
        limit: u64,
        crew: &Crew,
        watch: &mut Watch,
    ) -> u64 {
        let total = AtomicU64::new(count.found);
        let mut counting = Counting { total: &total, limit, found: 0 };
        self.run(&count.left, &mut counting, crew, watch, |_| false);
        total.into_inner()
    }

    /// Hands every completion to `sink`, on this thread. If the search drags on with none, it asks
    /// `is_hopeless`, once, whether to give up.
    pub fn visit(
        &mut self,
        puzzle: &Grid,
        rates: &Rates,
        sink: impl Sink,
        watch: &mut Watch,
        is_hopeless: impl FnOnce(&mut Watch) -> bool,
    ) {
        let (start, mut scorer) =
            ([Node::root(puzzle, 0)], Scorer { terms: &Terms::new(rates), sink });
        let race = Race::new(&start, watch);
        let mut waiting = race.first_leg(&mut self.0, &start, &mut scorer, is_hopeless);
        while race.next_leg(&mut self.0, &mut waiting, &mut scorer) {}
    }

    /// Hands every completion to `sink` or to forks of it, with the result of [`Bitboard::visit`].
    pub fn visit_in_parallel<S: Sink + Divisible>(
        &mut self,
        puzzle: &Grid,
        rates: &Rates,
        sink: S,
        crew: &Crew,
        watch: &mut Watch,
        is_hopeless: impl FnOnce(&mut Watch) -> bool,
    ) -> S {
        let mut scorer = Scorer { terms: &Terms::new(rates), sink };
        self.run(&[Node::root(puzzle, 0)], &mut scorer, crew, watch, is_hopeless);
        scorer.sink
    }

    /// Hands every completion to `sink` if that promises to be quick, and returns whether it was.
    pub fn visit_if_few(
        &mut self,
        puzzle: &Grid,
        rates: &Rates,
        sink: impl Sink,
        stats: &mut Stats,
    ) -> bool {
        let (searcher, mut scorer) = (&mut self.0, Scorer { terms: &Terms::new(rates), sink });
        searcher.stack.clear();
        searcher.stack.push(&Node::root(puzzle, 0));
        let mut solutions = 0;
        while (1..FEW_WAITING).contains(&searcher.stack.len())
            && solutions < FEW_COMPLETIONS
            && searcher.nodes < FEW_NODES
        {
            let solved = searcher.step(Mode::Prove);
            solutions += u64::from(solved.count_ones());
            if solved != 0 && scorer.gather(searcher, solved).is_break() {
                break;
            }
        }
        stats.solutions += solutions;
        stats.nodes += std::mem::take(&mut searcher.nodes);
        searcher.stack.len() == 0
    }

    /// The first leg is run here, so a short search starts no thread.
    fn run(
        &mut self,
        start: &[Node],
        harvest: &mut (impl Harvest + Divisible),
        crew: &Crew,
        watch: &mut Watch,
        is_hopeless: impl FnOnce(&mut Watch) -> bool,
    ) {
        let race = Race::new(start, watch);
        let waiting = race.first_leg(&mut self.0, start, harvest, is_hopeless);
        race.finish(&mut self.0, waiting, harvest, crew);
    }
}
