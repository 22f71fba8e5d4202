//! Where counts are remembered: in one thread's own table, or in tables that threads share.

use std::sync::{Arc, Mutex};

use super::cache::{Cache, Hash};

/// With so many tables, two threads seldom want the same.
const SHARDS: usize = 256;

/// It has cache lines to itself, so that locking it does not disturb a neighbour.
#[repr(align(128))]
pub(super) struct Shard(Mutex<Cache>);

/// Clones of a shared store share it.
#[derive(Clone)]
pub(super) enum Store {
    Own(Cache),
    Shared(Arc<[Shard; SHARDS]>),
}

impl Default for Store {
    fn default() -> Store {
        Store::Own(Cache::default())
    }
}

impl Store {
    pub fn shared() -> Store {
        Store::Shared(Arc::new(std::array::from_fn(|_| Shard(Mutex::default()))))
    }

    /// Empties it. It will fit in `max_bytes`.
    pub fn reset(&mut self, key_words: usize, max_bytes: usize) {
        match self {
            Store::Own(cache) => cache.reset(key_words, max_bytes),
            Store::Shared(shards) => {
                shards.iter().for_each(|shard| shard.lock().reset(key_words, max_bytes / SHARDS))
            }
        }
    }

    /// Lends the table for keys with this hash.
    #[inline]
    pub fn with<T>(&mut self, hash: Hash, act: impl FnOnce(&mut Cache) -> T) -> T {
        let mut guard;
        act(match self {
            Store::Own(cache) => cache,
            Store::Shared(shards) => {
                guard = shards[hash.shard() % SHARDS].lock();
                &mut guard
            }
        })
    }
}

impl Shard {
    #[inline]
    fn lock(&self) -> std::sync::MutexGuard<'_, Cache> {
        self.0.lock().expect("a cache never panics")
    }
}
