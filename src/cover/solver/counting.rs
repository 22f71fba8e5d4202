//! Counting on one thread or on several.

use std::sync::atomic::AtomicU64;

use num_bigint::BigUint;

use super::tree::Tree;
use crate::cover::count::{Counter, Tactics, sweep};
use crate::cover::share::Shared;
use crate::cover::table::{ItemId, Table};
use crate::threads::Threads;
use crate::watch::Watch;

/// The memory for remembered counts, over all threads.
const MAX_BYTES: usize = 512 << 20;

/// A count that takes fewer nodes than this starts no thread.
const SHORT: u64 = 100_000;

const UNITS_PER_THREAD: u64 = 512;

/// How a long count is made.
enum Plan {
    /// States seldom repeat, so each thread remembers for itself.
    Plain,
    /// They often do, so threads share what they remember.
    Repetitive,
    /// Besides, this order keeps the states few.
    Sweep(Vec<ItemId>),
}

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
    let scouting = Tactics { scouting: true, ..Tactics::default() };
    let flow = tree.walk(&mut counter.guide(table, None).with(scouting), watch);
    watch.ration(None);
    let so_far = counter.total();
    if flow.is_continue() || watch.is_stopped() {
        return so_far;
    }

    let plan = if counter.is_repetitive() {
        // The units of a part have items covered all over, which leaves no narrow front.
        tree.is_whole().then(|| sweep(table)).flatten().map_or(Plan::Repetitive, Plan::Sweep)
    } else {
        Plan::Plain
    };
    watch.stats.solutions = visited;
    let total = if let Some(pool) = threads.pool() {
        count_in_parallel(table, tree, &plan, pool, watch)
    } else {
        counter.restart();
        let _ = tree.walk(&mut counter.guide(table, None).with(plan.tactics(0)), watch);
        counter.total()
    };
    // If time ran out, the first attempt may have got further.
    total.max(so_far)
}

fn count_in_parallel(
    table: &Table,
    mut tree: Tree,
    plan: &Plan,
    pool: &rayon::ThreadPool,
    watch: &mut Watch,
) -> BigUint {
    let threads = pool.current_num_threads();
    let (mut counter, bytes) = match plan {
        Plan::Plain => (Counter::default(), MAX_BYTES / threads),
        _ => (Counter::shared(), MAX_BYTES),
    };
    counter.reset(table, bytes);
    // Units would spoil a sweep. Each thread counts it all, and finds much of it done by the others.
    let cut = match plan {
        Plan::Sweep(_) => 0,
        _ => tree.cut_for(threads as u64 * UNITS_PER_THREAD, watch),
    };
    let next_unit = AtomicU64::new(0);
    let template = watch.fork();
    let results = pool.broadcast(|thread| {
        let (mut counter, mut watch) = (counter.clone(), template.clone());
        let guide = &mut counter.guide(table, None).with(plan.tactics(thread.index()));
        let _ = tree.clone().walk(&mut Shared::new(guide, &next_unit, cut), &mut watch);
        (counter.total(), watch)
    });
    results.iter().for_each(|(_, forked)| watch.join(forked));
    let counts = results.into_iter().map(|(count, _)| count);
    if cut == 0 { counts.max().unwrap_or_default() } else { counts.sum() }
}

impl Plan {
    fn tactics(&self, thread: usize) -> Tactics<'_> {
        let contrary = (thread as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        match self {
            Plan::Plain => Tactics::default(),
            Plan::Repetitive => Tactics { contrary, ..Tactics::default() },
            Plan::Sweep(order) => Tactics { contrary, sweep: Some(order), scouting: false },
        }
    }
}
