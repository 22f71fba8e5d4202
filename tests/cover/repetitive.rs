//! Counts far beyond enumeration, which remembered states and the order of branching make quick.

use std::collections::BTreeMap;

use fastrand::Rng;
use target_sudoku::cover::{BigUint, Problem, Solver};

use crate::covers::{self, Row};
use crate::support::*;

/// Options within a sliding window of the primary items, some with one of two secondary items.
fn band(seed: u64) -> Vec<Row> {
    let mut rng = Rng::with_seed(seed);
    // One shape for each kind of matrix.
    let (items, window, options) = [(60, 11, 250), (22, 11, 600), (150, 9, 500)][seed as usize % 3];
    let option = |at: usize| {
        let first = at % items;
        let others = rng.usize(..3) + usize::from(at >= items);
        let near = rng.choose_multiple(first + 1..items.min(first + window), others);
        let mut entries: Vec<_> =
            near.iter().chain([&first]).map(|at| format!("P{at:03}")).collect();
        if rng.u8(..16) == 0 {
            entries.push(["s", "s:a", "s:b", "t:a"][rng.usize(..4)].into());
        }
        (entries, 0)
    };
    (0..options).map(option).collect()
}

/// Takes the primary items by name, and keeps the number of ways to reach each set of used entries.
fn plain_count(rows: &[Row]) -> BigUint {
    let item = |entry: &str| entry.split(':').next().unwrap().to_owned();
    let mut starting: BTreeMap<&str, Vec<Vec<&str>>> = BTreeMap::new();
    for (entries, _) in rows {
        let entries: Vec<&str> = entries.iter().map(String::as_str).collect();
        starting.entry(entries.iter().min().unwrap()).or_default().push(entries);
    }
    let mut ways = BTreeMap::from([(Vec::<&str>::new(), BigUint::from(1u8))]);
    for (primary, options) in starting {
        for (used, count) in std::mem::take(&mut ways) {
            let agree = |a: &str, b: &str| {
                a[..1] != b[..1] || item(a) != item(b) || a == b && a.contains(':')
            };
            let fits =
                |option: &&Vec<&str>| option.iter().all(|a| used.iter().all(|b| agree(a, b)));
            let nothing = used.contains(&primary).then(Vec::new);
            for option in options.iter().filter(fits).chain(&nothing) {
                let mut next = [&used[..], option].concat();
                next.retain(|&entry| entry != primary);
                next.sort_unstable();
                next.dedup();
                *ways.entry(next).or_default() += &count;
            }
        }
    }
    ways.into_values().sum()
}

#[test]
fn banded_problems_agree_with_a_plain_count_on_any_threads() {
    for seed in 0..6 {
        let (problem, expected) = (covers::problem(band(seed)), plain_count(&band(seed)));
        for threads in 1..=3 {
            let mut solver = Solver::new().threads(threads);
            assert_eq!(proved(solver.count(&problem)), expected, "seed {seed}");
        }
    }
}

fn count_and_nodes(problem: &Problem) -> (BigUint, u64) {
    let mut solver = Solver::new();
    (proved(solver.count(problem)), solver.stats().nodes)
}

#[test]
fn a_board_is_swept_the_narrow_way_however_it_is_written() {
    let [tall, wide] = [covers::dominoes(40, 10), covers::dominoes(10, 40)].map(covers::problem);
    let (count, nodes) = count_and_nodes(&tall);
    let (same, other_nodes) = count_and_nodes(&wide);
    assert_eq!(count, same);
    assert!(nodes.max(other_nodes) < 200_000, "{nodes} and {other_nodes} nodes");
}

#[test]
fn the_parts_of_a_repetitive_count_add_up_on_any_threads() {
    let problem = covers::problem(covers::dominoes(12, 12));
    for threads in [1, 3] {
        let count = |part| proved(Solver::new().part(part).threads(threads).count(&problem));
        assert_eq!(parts(2).map(count).sum::<BigUint>(), 53_060_477_521_960_000u64.into());
    }
}
