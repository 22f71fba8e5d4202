//! Counting completions, of one puzzle or of many at once.

use super::sinks::Count;
use super::{Engine, Solver};
use crate::board::Grid;
use crate::engines::Rates;
use crate::engines::bitboard::Started;
use crate::watch::Outcome;

/// So few completions are quicker found with the bound than by a search that has already dragged.
const FEW: u64 = 64;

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
    /// The number of completions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &Grid, limit: Option<u64>) -> Outcome<u64> {
        self.count_each(std::slice::from_ref(puzzle), limit).next().expect("one answer a puzzle")
    }

    /// [`Solver::count`] for each puzzle. Quick puzzles are searched together, several times faster.
    pub fn count_each(
        &mut self,
        puzzles: &[Grid],
        limit: Option<u64>,
    ) -> impl Iterator<Item = Outcome<u64>> {
        let limit = limit.unwrap_or(u64::MAX);
        let in_lanes =
            matches!(self.engine, Engine::Auto | Engine::Bitboard) && !self.exhaustive && limit > 0;
        let mut started = Vec::new().into_iter();
        puzzles.iter().enumerate().map(move |(at, puzzle)| {
            if !in_lanes {
                return self.count_alone(puzzle, limit);
            }
            if started.len() == 0 {
                let stats = &mut self.watch.stats;
                started =
                    self.bitboard.get().start_counts(&puzzles[at..], limit, stats).into_iter();
            }
            match started.next().expect("a round starts at least one puzzle") {
                count if count.is_finished() => Outcome { value: count.found, proved: true },
                count => self.finish_count(puzzle, &count, limit),
            }
            .map(|found| found.min(limit))
        })
    }

    /// Whether the puzzle has exactly one completion. An unproved verdict means nothing.
    pub fn check(&mut self, puzzle: &Grid) -> Outcome<Verdict> {
        self.check_each(std::slice::from_ref(puzzle)).next().expect("one answer a puzzle")
    }

    /// [`Solver::check`] for each puzzle, at the speed of [`Solver::count_each`].
    pub fn check_each(&mut self, puzzles: &[Grid]) -> impl Iterator<Item = Outcome<Verdict>> {
        self.count_each(puzzles, Some(2)).zip(puzzles).map(|(count, puzzle)| {
            count.map(|count| match count {
                0 if puzzle.house_digits().is_none() => Verdict::Clash,
                0 => Verdict::None,
                1 => Verdict::Unique,
                _ => Verdict::Multiple,
            })
        })
    }

    fn count_alone(&mut self, puzzle: &Grid, limit: u64) -> Outcome<u64> {
        self.watch.start();
        let mut count = Count { found: 0, limit };
        if self.engine == Engine::Dlx && !self.exhaustive {
            count.found = self.dlx.get().count(puzzle, limit, &mut self.watch);
        } else if limit > 0 {
            self.visit(puzzle, &mut count);
        }
        self.watch.outcome(count.found)
    }

    fn finish_count(&mut self, puzzle: &Grid, count: &Started, limit: u64) -> Outcome<u64> {
        self.watch.start();
        // Search alone can take seconds to see a hidden contradiction. The bound sees it at once.
        if self.engine == Engine::Auto && (limit <= FEW || count.found == 0) {
            let wanted = if limit <= FEW { limit } else { 1 };
            let found = self.dlx.get().top(puzzle, &Rates::FLAT, wanted as usize, &mut self.watch);
            if wanted == limit || found.is_empty() {
                return self.watch.outcome(count.found.max(found.len() as u64));
            }
            self.watch.fixed_share = None;
        }
        let found = self.bitboard.get().finish_count(count, limit, &self.threads, &mut self.watch);
        self.watch.outcome(found)
    }
}
