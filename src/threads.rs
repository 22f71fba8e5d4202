//! The threads that one long search may spread over.

use std::num::NonZero;
use std::sync::{Arc, OnceLock};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A thread count, and a pool that is started when a search first needs it. Clones share the pool.
#[derive(Clone)]
pub(crate) struct Threads {
    /// `None` is one for each core.
    count: Option<NonZero<usize>>,
    pool: Arc<OnceLock<Option<ThreadPool>>>,
}

impl Default for Threads {
    fn default() -> Threads {
        Threads::new(1)
    }
}

impl Threads {
    /// So many threads, or one for each core if `count` is 0.
    pub fn new(count: usize) -> Threads {
        Threads { count: NonZero::new(count), pool: Arc::default() }
    }

    /// Whether just one thread was asked for.
    pub fn is_single(&self) -> bool {
        self.count == Some(NonZero::<usize>::MIN)
    }

    /// The pool, or `None` if the calling thread is to do the work: it was asked to, or the system
    /// has no more threads to give. The answers are the same.
    pub fn pool(&self) -> Option<&ThreadPool> {
        let start = || {
            let count = self.count.or_else(|| std::thread::available_parallelism().ok())?.get();
            (count > 1).then(|| ThreadPoolBuilder::new().num_threads(count).build().ok())?
        };
        self.pool.get_or_init(start).as_ref()
    }
}
