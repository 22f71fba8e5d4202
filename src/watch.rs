//! What every search reports about itself, and how it is told to stop.

use std::ops::{AddAssign, ControlFlow};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// An answer, and whether the search that found it ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Outcome<T> {
    /// The answer; if it is not proved, the best or the most that had been found.
    pub value: T,
    /// Whether the answer is final.
    pub proved: bool,
}

impl<T> Outcome<T> {
    /// Changes the answer, and keeps whether it is proved.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        Outcome { value: change(self.value), proved: self.proved }
    }
}

/// How much work searches have done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Nodes of the search trees. Engines differ in how much one node does.
    pub nodes: u64,
    /// Solutions that were reached one by one.
    pub solutions: u64,
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Stats) {
        self.nodes += other.nodes;
        self.solutions += other.solutions;
    }
}

/// Is told the share of a search that is done, and may stop it.
pub(crate) type Observer = Arc<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>;

/// How often a long search looks up from its work.
const POLL_TIME: Duration = Duration::from_millis(1);

/// Nodes before the first look at the clock, so that the quickest searches never read it.
const FIRST_STRIDE: u64 = 256;

/// Counts the work of one search after another, and enforces their limits.
#[derive(Clone, Default)]
pub(crate) struct Watch {
    pub stats: Stats,
    pub time_limit: Option<Duration>,
    pub observer: Option<Observer>,
    /// A search that is a part of another reports this share in place of its own.
    pub fixed_share: Option<f64>,
    /// When the clock was first read in this search, and when it was last.
    clock: Option<(Instant, Instant)>,
    /// Nodes between polls. It adapts, because a node can take nanoseconds or milliseconds.
    stride: u64,
    next_poll: u64,
    /// The node count at which the search breaks off without being stopped.
    rationed: Option<u64>,
    stopped: bool,
}

impl Watch {
    /// Begins a search.
    pub fn start(&mut self) {
        (self.clock, self.fixed_share, self.rationed, self.stopped) = (None, None, None, false);
        self.stride = FIRST_STRIDE;
        self.next_poll = self.stats.nodes + FIRST_STRIDE;
    }

    /// Counts `nodes` nodes, and says whether to go on. Once stopped, it always breaks.
    #[inline(always)]
    pub fn tick(&mut self, nodes: u64, share: impl FnOnce() -> f64) -> ControlFlow<()> {
        self.stats.nodes += nodes;
        if self.stats.nodes < self.next_poll { ControlFlow::Continue(()) } else { self.poll(share) }
    }

    /// Reads the clock now, and says whether to go on.
    #[cold]
    #[inline(never)]
    pub fn poll(&mut self, share: impl FnOnce() -> f64) -> ControlFlow<()> {
        let now = Instant::now();
        let (started, last) = *self.clock.get_or_insert((now, now));
        self.stopped |= self.time_limit.is_some_and(|limit| now - started >= limit);
        if now - last < POLL_TIME {
            self.stride += self.stride.min(1 << 16) / 8 + 1;
        } else {
            self.stride = self.stride / 2 + 1;
            if let Some(observer) = self.observer.as_ref().filter(|_| !self.stopped) {
                self.stopped = observer(self.fixed_share.unwrap_or_else(share)).is_break();
            }
            // The observer's time is not the search's: counting it would make every poll late.
            self.clock = Some((started, Instant::now()));
        }
        self.next_poll = if self.stopped { 0 } else { self.stats.nodes + self.stride };
        let spent = self.rationed.is_some_and(|end| self.stats.nodes >= end);
        if self.stopped || spent { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Breaks the search off after about so many more nodes; or lifts that limit.
    pub fn ration(&mut self, nodes: Option<u64>) {
        self.rationed = nodes.map(|nodes| self.stats.nodes + nodes);
    }

    /// Whether the time limit or the observer has stopped the search.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// A watch for other threads of this search to clone. When the observer stops one, all stop.
    pub fn fork(&self) -> Watch {
        let observer = self.observer.clone().map(|observer| {
            let stopped = AtomicBool::new(false);
            Arc::new(move |share| {
                if stopped.load(Relaxed) || observer(share).is_break() {
                    stopped.store(true, Relaxed);
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            }) as Observer
        });
        Watch { stats: Stats::default(), next_poll: 0, observer, ..*self }
    }

    pub fn join(&mut self, forked: &Watch) {
        self.stats += forked.stats;
        self.stopped |= forked.stopped;
    }

    /// The result of the search that has just ended.
    pub fn outcome<T>(&self, value: T) -> Outcome<T> {
        Outcome { value, proved: !self.stopped }
    }
}

/// Knuth's estimate of the share of a tree that has been searched, from the number of finished
/// branches and of all branches at each level of the current path.
pub(crate) fn share_searched(path: impl DoubleEndedIterator<Item = (usize, usize)>) -> f64 {
    path.rev().fold(0.5, |below, (finished, all)| (finished as f64 + below) / all as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_until_the_next_report_starts_when_the_observer_returns() {
        let returned = Arc::new(std::sync::OnceLock::new());
        let record = Arc::clone(&returned);
        let observer: Observer = Arc::new(move |_| {
            std::thread::sleep(2 * POLL_TIME);
            record.get_or_init(Instant::now);
            ControlFlow::Continue(())
        });
        let mut watch = Watch { observer: Some(observer), ..Watch::default() };
        watch.start();
        while returned.get().is_none() {
            assert!(watch.poll(|| 0.0).is_continue());
        }
        assert!(watch.clock.map(|(_, last)| last) >= returned.get().copied());
    }
}
