//! A long search as a series of *legs*, run on one thread or many.
//!
//! A leg searches some boards for a fixed number of steps. The boards that it leaves are cut into
//! groups, and each starts a leg of its own. That fixes the order of all completions, whoever runs
//! which leg, so results that are joined in that order do not depend on the number of threads.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Mutex;

use rayon::prelude::*;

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
    flow: ControlFlow<()>,
}

impl<'a> Race<'a> {
    pub fn new(start: &[Node], watch: &'a mut Watch) -> Race<'a> {
        let share_left = start.iter().map(|node| node.tag.share()).sum();
        Race(Mutex::new(Progress { watch, share_left, flow: ControlFlow::Continue(()) }))
    }

    fn progress(&self) -> std::sync::MutexGuard<'_, Progress<'a>> {
        self.0.lock().expect("no leg panics")
    }

    /// Runs one leg, and returns the boards that it leaves; none once the search is stopped.
    pub fn leg(
        &self,
        searcher: &mut Searcher,
        start: &[Node],
        harvest: &mut impl Harvest,
    ) -> Vec<Node> {
        let mut flow = self.progress().flow;
        searcher.stack.clear();
        start.iter().for_each(|node| searcher.stack.push(node));
        let share = |searcher: &Searcher| searcher.stack.tags().map(|tag| tag.share()).sum::<f64>();
        for _ in 0..STRETCHES {
            if flow.is_break() || searcher.stack.len() == 0 {
                return Vec::new();
            }
            let before = share(searcher);
            let (solutions, mut wanted) = stretch(searcher, harvest);
            if harvest.flush().is_break() {
                wanted = ControlFlow::Break(());
            }

            let progress = &mut *self.progress();
            progress.share_left -= before - share(searcher);
            progress.watch.stats.solutions += solutions;
            if progress.flow.is_continue() {
                let done = (1.0 - progress.share_left).clamp(0.0, 1.0);
                let nodes = std::mem::take(&mut searcher.nodes);
                progress.flow =
                    if wanted.is_continue() { progress.watch.tick(nodes, || done) } else { wanted };
            }
            flow = progress.flow;
        }
        if flow.is_break() { Vec::new() } else { searcher.stack.drain() }
    }

    /// Searches all of `left`, which a leg has left, on this thread.
    pub fn finish(&self, searcher: &mut Searcher, mut left: Vec<Node>, harvest: &mut impl Harvest) {
        let mut waiting: Vec<Vec<Node>> = Vec::new();
        loop {
            waiting.extend(left.chunks(LANES).map(<[Node]>::to_vec));
            let Some(group) = waiting.pop() else { return };
            left = self.leg(searcher, &group, harvest);
        }
    }

    /// The same on the threads of the current rayon pool.
    pub fn finish_in_parallel<H: Harvest + Divisible>(&self, left: &[Node], harvest: &mut H) {
        thread_local!(static SEARCHER: RefCell<Searcher> = RefCell::default());
        let results = left.par_chunks(LANES).rev().with_max_len(1).map(|group| {
            let mut part = harvest.fork();
            let left = SEARCHER.with_borrow_mut(|searcher| self.leg(searcher, group, &mut part));
            self.finish_in_parallel(&left, &mut part);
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
