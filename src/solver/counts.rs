//! Counting completions, of one puzzle or of many at once.

use super::sinks::Count;
use super::{Engine, Scratch, Solver};
use crate::board::Grid;
use crate::engines::Rates;
use crate::engines::bitboard::Started;
use crate::engines::dlx::Dlx;
use crate::watch::{Outcome, Stats, Watch};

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

/// The answers for a slice of puzzles, in order, worked out as they are asked for.
#[must_use]
pub struct Batch<'a, T> {
    solver: &'a mut Solver,
    /// Those not yet answered.
    puzzles: &'a [Grid],
    limit: u64,
    /// The counts of the first few of them.
    started: std::vec::IntoIter<Started>,
    answer: fn(&Grid, u64) -> T,
}

impl<T> Batch<'_, T> {
    /// [`Solver::stats`] up to the last answer. Work ahead on later puzzles is not yet in it.
    pub fn stats(&self) -> Stats {
        self.solver.stats()
    }

    #[inline]
    fn count_in_lanes(&mut self, puzzle: &Grid) -> Outcome<u64> {
        if self.started.len() == 0 {
            let bitboard = self.solver.bitboard.get();
            self.started = bitboard.start_counts(self.puzzles, self.limit).into_iter();
        }
        let count = self.started.next().expect("a round starts at least one puzzle");
        self.solver.watch.stats += count.stats;
        if count.is_finished() {
            return Outcome { value: count.found, proved: true };
        }
        self.solver.finish_count(puzzle, &count, self.limit)
    }
}

impl<T> Iterator for Batch<'_, T> {
    type Item = Outcome<T>;

    #[inline]
    fn next(&mut self) -> Option<Outcome<T>> {
        let (puzzle, rest) = self.puzzles.split_first()?;
        let count = match self.solver.engine {
            Engine::Auto | Engine::Bitboard if !self.solver.exhaustive && self.limit > 0 => {
                self.count_in_lanes(puzzle)
            }
            _ => self.solver.count_alone(puzzle, self.limit),
        };
        self.puzzles = rest;
        Some(count.map(|found| (self.answer)(puzzle, found.min(self.limit))))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.puzzles.len(), Some(self.puzzles.len()))
    }
}

impl Solver {
    /// The number of completions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &Grid, limit: Option<u64>) -> Outcome<u64> {
        self.count_each(std::slice::from_ref(puzzle), limit).next().expect("one answer a puzzle")
    }

    /// [`Solver::count`] for each puzzle. Quick puzzles are searched together, several times faster.
    pub fn count_each<'a>(&'a mut self, puzzles: &'a [Grid], limit: Option<u64>) -> Batch<'a, u64> {
        self.batch(puzzles, limit.unwrap_or(u64::MAX), |_, count| count)
    }

    /// Whether the puzzle has exactly one completion. An unproved verdict means nothing.
    pub fn check(&mut self, puzzle: &Grid) -> Outcome<Verdict> {
        self.check_each(std::slice::from_ref(puzzle)).next().expect("one answer a puzzle")
    }

    /// [`Solver::check`] for each puzzle, at the speed of [`Solver::count_each`].
    pub fn check_each<'a>(&'a mut self, puzzles: &'a [Grid]) -> Batch<'a, Verdict> {
        self.batch(puzzles, 2, |puzzle, count| match count {
            0 if puzzle.house_digits().is_none() => Verdict::Clash,
            0 => Verdict::None,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        })
    }

    fn batch<'a, T>(
        &'a mut self,
        puzzles: &'a [Grid],
        limit: u64,
        answer: fn(&Grid, u64) -> T,
    ) -> Batch<'a, T> {
        Batch { solver: self, puzzles, limit, started: Default::default(), answer }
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
        let (dlx, watch) = (&mut self.dlx, &mut self.watch);
        let found = if self.engine == Engine::Auto && limit <= FEW {
            let found = dlx.get().top(puzzle, &Rates::FLAT, limit as usize, watch);
            count.found.max(found.len() as u64)
        } else if count.found == 0 && is_hopeless(self.engine, dlx, puzzle, watch) {
            0
        } else {
            self.bitboard.get().finish_count(count, limit, &self.crew, watch)
        };
        self.watch.outcome(found)
    }
}

/// Whether to give up a search that has found nothing so far. Search alone can take seconds to see
/// a hidden contradiction; the bound, which only [`Engine::Auto`] may call on, sees it at once.
pub(super) fn is_hopeless(
    engine: Engine,
    dlx: &mut Scratch<Dlx>,
    puzzle: &Grid,
    watch: &mut Watch,
) -> bool {
    if engine != Engine::Auto {
        return false;
    }
    let solutions = watch.stats.solutions;
    let found = dlx.get().top(puzzle, &Rates::FLAT, 1, watch);
    // The search that goes on will visit that completion itself, and report its own share.
    (watch.stats.solutions, watch.fixed_share) = (solutions, None);
    found.is_empty()
}
