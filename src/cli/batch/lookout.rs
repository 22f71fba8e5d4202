//! Watches one worker's searches: for Ctrl-C, for the progress bar, and for a slow job in a slice.
//!
//! A slice is sized in the belief that its jobs are as quick as the ones before. One that is not
//! would hold back the finished answers before it, and keep the jobs after it from other threads.
//! So its search is stopped, and it starts again in a slice of its own.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

use crate::cli::interrupt;
use crate::cli::progress::Progress;

/// The ticks, of about a millisecond, after which a job is slow. A restart wastes this much.
const PATIENCE: u32 = 25;

/// One thread uses this at a time: the worker's or, while that waits, one that searches for it.
pub struct Lookout {
    progress: Progress,
    job: AtomicU64,
    ticks: AtomicU32,
    unseen_tick: AtomicBool,
    may_defer: AtomicBool,
    deferred: AtomicBool,
}

impl Lookout {
    pub fn new(progress: Progress) -> Lookout {
        let (job, ticks, unseen_tick, may_defer, deferred) = Default::default();
        Lookout { progress, job, ticks, unseen_tick, may_defer, deferred }
    }

    /// Starts to watch job number `job`, which has its slice to itself or not.
    pub fn begin(&self, job: u64, alone: bool) {
        self.job.store(job, Relaxed);
        self.ticks.store(0, Relaxed);
        self.may_defer.store(!alone, Relaxed);
        self.deferred.store(false, Relaxed);
    }

    /// The solver's observer.
    pub fn tick(&self, share: f64) -> ControlFlow<()> {
        self.progress.searched(self.job.load(Relaxed), share);
        self.unseen_tick.store(true, Relaxed);
        if self.ticks.fetch_add(1, Relaxed) >= PATIENCE && self.may_defer.load(Relaxed) {
            self.deferred.store(true, Relaxed);
        }
        let stop = self.is_deferred() || interrupt::requested();
        if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Part of the answer is written, so the job can no longer start again.
    pub fn commit(&self) {
        self.may_defer.store(false, Relaxed);
    }

    /// Whether the job was stopped for being slow.
    pub fn is_deferred(&self) -> bool {
        self.deferred.load(Relaxed)
    }

    /// Whether there has been a tick since the job began.
    pub fn has_ticked(&self) -> bool {
        self.ticks.load(Relaxed) > 0
    }

    /// Whether there has been a tick since the last call.
    #[inline]
    pub fn take_tick(&self) -> bool {
        self.unseen_tick.load(Relaxed) && self.unseen_tick.swap(false, Relaxed)
    }
}
