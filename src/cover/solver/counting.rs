//! Counting on one thread or on several.

use std::sync::atomic::AtomicU64;

use num_bigint::BigUint;

use super::tree::Tree;
use crate::cover::count::Counter;
use crate::cover::share::Shared;
use crate::cover::table::Table;
use crate::threads::Threads;
use crate::watch::Watch;

/// The memory for remembered counts, over all threads.
const MAX_BYTES: usize = 512 << 20;

/// A count that takes fewer nodes than this starts no thread.
const SHORT: u64 = 100_000;

/// Each thread remembers for itself. Where that finds so many solutions for each one visited,
/// threads would only repeat each other's work, in less memory.
const REPETITIVE: u64 = 1000;

const UNITS_PER_THREAD: u64 = 512;

pub(super) fn count(
    table: &Table,
    mut tree: Tree,
    threads: &Threads,
    watch: &mut Watch,
) -> BigUint {
    let mut counter = Counter::default();
    counter.reset(table, MAX_BYTES);
    let visited = watch.stats.solutions;
    watch.ration((!threads.is_single()).then_some(SHORT));
    let flow = tree.walk(&mut counter.guide(table, None), watch);
    watch.ration(None);
    let so_far = counter.total();
    if flow.is_continue() || watch.is_stopped() {
        return so_far;
    }

    let repetitive = counter.found() / REPETITIVE > watch.stats.solutions - visited;
    watch.stats.solutions = visited;
    let total = if !repetitive && let Some(pool) = threads.pool() {
        count_in_parallel(table, tree, pool, watch)
    } else {
        counter.restart();
        let _ = tree.walk(&mut counter.guide(table, None), watch);
        counter.total()
    };
    // If time ran out, the first attempt may have got further.
    total.max(so_far)
}

fn count_in_parallel(
    table: &Table,
    mut tree: Tree,
    pool: &rayon::ThreadPool,
    watch: &mut Watch,
) -> BigUint {
    let threads = pool.current_num_threads();
    let cut = tree.cut_for(threads as u64 * UNITS_PER_THREAD, watch);
    let next_unit = AtomicU64::new(0);
    let template = watch.fork();
    let results = pool.broadcast(|_| {
        let (mut counter, mut watch) = (Counter::default(), template.clone());
        counter.reset(table, MAX_BYTES / threads);
        let _ = tree
            .clone()
            .walk(&mut Shared::new(&mut counter.guide(table, None), &next_unit, cut), &mut watch);
        (counter.total(), watch)
    });
    results.iter().for_each(|(_, forked)| watch.join(forked));
    results.into_iter().map(|(count, _)| count).sum()
}
