//! Counting on one thread or on several.

use std::sync::atomic::AtomicU64;

use num_bigint::BigUint;

use super::tree::Tree;
use crate::cover::count::{Counter, Tactics, sweep};
use crate::cover::share::Shared;
use crate::cover::table::Table;
use crate::threads::Threads;
use crate::watch::Watch;

/// The memory for remembered counts, over all threads.
const MAX_BYTES: usize = 512 << 20;

/// A count that takes fewer nodes than this starts no thread.
const SHORT: u64 = 100_000;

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
    // The units of a part have items covered all over, which leaves no narrow front.
    let may_sweep = tree.is_whole();
    let scouting = Tactics { scouting: may_sweep, ..Tactics::default() };
    let flow = tree.walk(&mut counter.guide(table, None).with(scouting), watch);
    watch.ration(None);
    let so_far = counter.total();
    if flow.is_continue() || watch.is_stopped() {
        return so_far;
    }

    let sweep = (may_sweep && counter.is_repetitive()).then(|| sweep(table)).flatten();
    let tactics =
        Tactics { sweep: sweep.as_ref().map(|sweep| &sweep.order[..]), ..Tactics::default() };
    watch.stats.solutions = visited;
    let divisible = sweep.as_ref().is_none_or(|sweep| sweep.is_broad);
    let total = if divisible && let Some(pool) = threads.pool() {
        count_in_parallel(table, tree, tactics, pool, watch)
    } else {
        counter.restart();
        let _ = tree.walk(&mut counter.guide(table, None).with(tactics), watch);
        counter.total()
    };
    // If time ran out, the first attempt may have got further.
    total.max(so_far)
}

fn count_in_parallel(
    table: &Table,
    mut tree: Tree,
    tactics: Tactics,
    pool: &rayon::ThreadPool,
    watch: &mut Watch,
) -> BigUint {
    let mut counter = Counter::shared();
    counter.reset(table, MAX_BYTES);
    // Units would spoil a sweep. Each thread counts it all, and finds much of it done by the others.
    let units = pool.current_num_threads() as u64 * UNITS_PER_THREAD;
    let cut = if tactics.sweep.is_some() { 0 } else { tree.cut_for(units, watch) };
    let next_unit = AtomicU64::new(0);
    let template = watch.fork();
    let results = pool.broadcast(|thread| {
        let (mut counter, mut watch) = (counter.clone(), template.clone());
        let contrary = (thread.index() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let guide = &mut counter.guide(table, None).with(Tactics { contrary, ..tactics });
        let _ = tree.clone().walk(&mut Shared::new(guide, &next_unit, cut), &mut watch);
        (counter.total(), watch)
    });
    results.iter().for_each(|(_, forked)| watch.join(forked));
    let counts = results.into_iter().map(|(count, _)| count);
    if cut == 0 { counts.max().unwrap_or_default() } else { counts.sum() }
}
