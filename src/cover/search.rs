//! Algorithm X: branch on the item with the fewest options, and try each of them.
//!
//! The search is written once. A [`Matrix`] holds the problem, and a [`Guide`] decides what the
//! search is for. Its stack is on the heap, so a solution can be of any depth.

use std::ops::ControlFlow;

use super::guide::Guide;
use super::matrix::{Matrix, Shortest};
use super::table::OptionId;
use crate::watch::{Watch, share_searched};

/// A branching whose options are being tried.
struct Level<Mark, Tally> {
    mark: Mark,
    tally: Tally,
    /// Its options are `Search::options[first..]`, and those before `next` have been tried.
    first: usize,
    next: usize,
}

/// The stack of a search, kept between runs for its memory.
pub(crate) struct Search<M: Matrix, Tally> {
    levels: Vec<Level<M::Mark, Tally>>,
    options: Vec<OptionId>,
}

impl<M: Matrix, Tally> Default for Search<M, Tally> {
    fn default() -> Self {
        Search { levels: Vec::new(), options: Vec::new() }
    }
}

impl<M: Matrix, Tally: Copy> Search<M, Tally> {
    /// Searches until the tree is exhausted or the guide or the watch breaks, and leaves `matrix` as it was.
    #[inline(always)]
    pub fn run(
        &mut self,
        matrix: &mut M,
        guide: &mut impl Guide<M, Tally = Tally>,
        tally: Tally,
        watch: &mut Watch,
    ) -> ControlFlow<()> {
        self.levels.clear();
        self.options.clear();
        let root = matrix.mark();
        let flow = self.explore(matrix, guide, tally, watch);
        matrix.undo(root);
        flow
    }

    #[inline(always)]
    fn explore(
        &mut self,
        matrix: &mut M,
        guide: &mut impl Guide<M, Tally = Tally>,
        mut tally: Tally,
        watch: &mut Watch,
    ) -> ControlFlow<()> {
        loop {
            watch.tick(1, || self.share())?;
            guide.narrow(matrix, &mut tally);
            let mut next = None;
            match matrix.shortest() {
                Shortest::Forced(option) => next = guide.admit(tally, option).zip(Some(option)),
                Shortest::Branch(item) => {
                    if guide.enter(matrix.chosen())? {
                        let first = self.options.len();
                        matrix.open(guide.choose(item), &mut self.options);
                        self.levels.push(Level { mark: matrix.mark(), tally, first, next: first });
                        guide.order(&mut self.options[first..]);
                    }
                }
                Shortest::Dead => {}
                Shortest::Solved => {
                    watch.stats.solutions += 1;
                    guide.solution(tally, matrix.chosen())?;
                }
            }
            if next.is_none() {
                next = self.next_try(matrix, guide);
            }
            let Some((after, option)) = next else {
                return ControlFlow::Continue(());
            };
            matrix.take(option);
            tally = after;
        }
    }

    fn share(&self) -> f64 {
        share_searched(self.levels.iter().enumerate().map(|(depth, level)| {
            let end = self.levels.get(depth + 1).map_or(self.options.len(), |below| below.first);
            (level.next - level.first - 1, end - level.first)
        }))
    }

    /// Backs up to the deepest branching that has an option left to try.
    #[inline(always)]
    fn next_try(
        &mut self,
        matrix: &mut M,
        guide: &mut impl Guide<M, Tally = Tally>,
    ) -> Option<(Tally, OptionId)> {
        loop {
            let level = self.levels.last_mut()?;
            while let Some(&option) = self.options.get(level.next) {
                level.next += 1;
                if guide.owns_try()
                    && let Some(tally) = guide.admit(level.tally, option)
                {
                    matrix.undo(level.mark);
                    return Some((tally, option));
                }
            }
            self.options.truncate(level.first);
            self.levels.pop();
            guide.leave();
        }
    }
}
