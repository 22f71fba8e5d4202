//! A long search as a series of *legs*, run on one thread or many.
//!
//! A leg searches some boards for a fixed number of steps. The boards that it leaves are cut into
//! groups, and each starts a leg of its own. That fixes the order of all completions, whoever runs
//! which leg, so results that are joined in that order do not depend on the number of threads.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Mutex;

use rayon::prelude::*;

use super::crew::Crew;
use super::harvest::Harvest;
use super::stack::{LANES, Node};
use super::step::Searcher;
use crate::engines::Divisible;
use crate::watch::Watch;

/// A leg has so many stretches, and reports after each: about every half millisecond.
const STRETCHES: usize = 8;
const STEPS_IN_STRETCH: usize = 1024;

/// What all the legs of one search share.
pub(super) struct Race<'a>(Mutex<Progress<'a>>);

struct Progress<'a> {
    watch: &'a mut Watch,
    share_left: f64,
    found_any: bool,
    flow: ControlFlow<()>,
}

/// The starts of legs that are still to be run, the next one last.
pub(super) type Groups = Vec<Vec<Node>>;

impl<'a> Race<'a> {
    pub fn new(start: &[Node], watch: &'a mut Watch) -> Race<'a> {
        let share_left = start.iter().map(|node| node.tag.share()).sum();
        let flow = ControlFlow::Continue(());
        Race(Mutex::new(Progress { watch, share_left, found_any: false, flow }))
    }

    fn progress(&self) -> std::sync::MutexGuard<'_, Progress<'a>> {
        self.0.lock().expect("no leg panics")
    }

    /// Runs the first leg. If that neither ends the search nor finds a completion, `is_hopeless`
    /// may end it.
    pub fn first_leg(
        &self,
        searcher: &mut Searcher,
        start: &[Node],
        harvest: &mut impl Harvest,
        is_hopeless: impl FnOnce(&mut Watch) -> bool,
    ) -> Groups {
        let left = self.leg(searcher, start, harvest);
        let mut progress = self.progress();
        let drags = !left.is_empty() && !progress.found_any;
        if drags && is_hopeless(progress.watch) { Vec::new() } else { left }
    }

    /// Runs one leg, and returns the boards that it leaves; none once the search is stopped.
    fn leg(&self, searcher: &mut Searcher, start: &[Node], harvest: &mut impl Harvest) -> Groups {
        let mut flow = self.progress().flow;
        searcher.stack.clear();
        start.iter().for_each(|node| searcher.stack.push(node));
        let share = |searcher: &Searcher| searcher.stack.tags().map(|tag| tag.share()).sum::<f64>();
        for _ in 0..STRETCHES {
            if flow.is_break() || searcher.stack.len() == 0 {
                break;
            }
            let before = share(searcher);
            let (solutions, mut wanted) = stretch(searcher, harvest);
            if harvest.flush().is_break() {
                wanted = ControlFlow::Break(());
            }

            let progress = &mut *self.progress();
            progress.share_left -= before - share(searcher);
            progress.watch.stats.solutions += solutions;
            progress.found_any |= solutions > 0;
            let nodes = std::mem::take(&mut searcher.nodes);
            if progress.flow.is_continue() && wanted.is_continue() {
                let done = (1.0 - progress.share_left).clamp(0.0, 1.0);
                progress.flow = progress.watch.tick(nodes, || done);
            } else {
                progress.watch.stats.nodes += nodes;
                progress.flow = ControlFlow::Break(());
            }
            flow = progress.flow;
        }
        let left = if flow.is_break() { Vec::new() } else { searcher.stack.drain() };
        left.chunks(LANES).map(<[Node]>::to_vec).collect()
    }

    /// Runs the next of the `waiting` legs on this thread, and returns whether there was one.
    pub fn next_leg(
        &self,
        searcher: &mut Searcher,
        waiting: &mut Groups,
        harvest: &mut impl Harvest,
    ) -> bool {
        let Some(group) = waiting.pop() else { return false };
        waiting.extend(self.leg(searcher, &group, harvest));
        true
    }

    /// Runs all `waiting` legs: with the crew as soon as that is free, and until then alone.
    pub fn finish(
        &self,
        searcher: &mut Searcher,
        mut waiting: Groups,
        harvest: &mut (impl Harvest + Divisible),
        crew: &Crew,
    ) {
        while !waiting.is_empty() {
            if let Some((pool, _hired)) = crew.hire() {
                return pool.install(|| self.finish_in_parallel(waiting, harvest));
            }
            self.next_leg(searcher, &mut waiting, harvest);
        }
    }

    fn finish_in_parallel<H: Harvest + Divisible>(&self, waiting: Groups, harvest: &mut H) {
        thread_local!(static SEARCHER: RefCell<Searcher> = RefCell::default());
        let results = waiting.into_par_iter().rev().with_max_len(1).map(|group| {
            let mut part = harvest.fork();
            let left = SEARCHER.with_borrow_mut(|searcher| self.leg(searcher, &group, &mut part));
            self.finish_in_parallel(left, &mut part);
            part
        });
        let joined = results.reduce_with(|mut earlier, later| {
            earlier.join(later);
            earlier
        });
        joined.into_iter().for_each(|later| harvest.join(later));
    }
}

/// Searches one stretch. Returns the number of completions, and whether more are wanted.
fn stretch(searcher: &mut Searcher, harvest: &mut impl Harvest) -> (u64, ControlFlow<()>) {
    let mut solutions = 0;
    for _ in 0..STEPS_IN_STRETCH {
        if searcher.stack.len() == 0 {
            break;
        }
        let solved = searcher.step(harvest.mode());
        solutions += u64::from(solved.count_ones());
        if solved != 0 && harvest.gather(searcher, solved).is_break() {
            return (solutions, ControlFlow::Break(()));
        }
    }
    (solutions, ControlFlow::Continue(()))
}
