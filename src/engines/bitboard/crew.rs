//! Threads that serve one search at a time.
//!
//! Two searches in one rayon pool do not take turns: an endless one would starve the other. So a
//! search that finds the pool taken goes on by itself, and asks again after each leg.

use std::sync::{Arc, Mutex, MutexGuard};

use rayon::ThreadPool;

use crate::threads::Threads;

/// Clones share the threads.
#[derive(Clone, Default)]
pub(crate) struct Crew {
    threads: Threads,
    hired: Arc<Mutex<()>>,
}

impl Crew {
    pub fn new(threads: Threads) -> Crew {
        Crew { threads, hired: Arc::default() }
    }

    /// The pool, if there is one and it is free. It is the caller's until the guard is dropped.
    pub(super) fn hire(&self) -> Option<(&ThreadPool, MutexGuard<'_, ()>)> {
        Some((self.threads.pool()?, self.hired.try_lock().ok()?))
    }
}
