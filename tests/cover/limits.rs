//! Deep and wide problems, and searches that are cut short.

use std::ops::ControlFlow;
use std::time::Duration;

use target_sudoku::cover::{Builder, Cost, Part, Solver};

use crate::covers;
use crate::support::*;

const DEEP: usize = 100_000;
const MOMENT: Duration = Duration::from_millis(30);

#[test]
fn a_solution_may_be_deep_in_forced_moves() {
    let problem = covers::problem((0..DEEP).map(|item| (vec![format!("P{item}")], -2)));
    let mut solver = Solver::new();
    let first = proved(solver.first(&problem)).unwrap();
    assert_eq!((first.options.len(), first.cost), (DEEP, -2 * DEEP as Cost));
    assert_eq!(proved(solver.count(&problem)), 1u8.into());
    assert_eq!(proved(solver.cheapest(&problem)), Some(first));
}

#[test]
fn a_solution_may_be_deep_in_choices() {
    let choices = |item| [2, 1].map(|cost| (vec![format!("P{item}")], cost));
    let (problem, mut solver) = (covers::problem((0..DEEP).flat_map(choices)), Solver::new());
    assert_eq!(proved(solver.first(&problem)).unwrap().options.len(), DEEP);
    assert_eq!(proved(solver.cheapest(&problem)).unwrap().cost, DEEP as Cost);
}

#[test]
fn a_ring_has_two_deep_solutions() {
    let link = |at| (vec![format!("P{at}"), format!("P{}", (at + 1) % (2 * DEEP))], at as Cost % 2);
    let (problem, mut solver) = (covers::problem((0..2 * DEEP).map(link)), Solver::new());
    assert_eq!(proved(solver.count(&problem)), 2u8.into());
    let top = proved(solver.top(&problem, 3));
    let found: Vec<_> = top.iter().map(|best| (best.cost, best.options.len())).collect();
    assert_eq!(found, [(0, DEEP), (DEEP as Cost, DEEP)]);
}

#[test]
fn a_problem_may_have_a_million_options() {
    let mut builder = Builder::new();
    ["A", "B", "C"].iter().for_each(|item| builder.primary(item).unwrap());
    builder.option(["C"], 5).unwrap();
    let options = (0..1_000_000).rev().map(|cost| builder.option(["A", "B"], cost).unwrap());
    let last = options.fold(None, |_, option| Some(option)).unwrap();
    let (problem, mut solver) = (builder.build(), Solver::new());
    assert_eq!(proved(solver.count(&problem)), 1_000_000u32.into());
    assert_eq!(proved(solver.first(&problem)).unwrap().options.len(), 2);
    let cheapest = proved(solver.cheapest(&problem)).unwrap();
    assert_eq!((cheapest.cost, cheapest.options[1]), (5, last));
}

#[test]
fn a_part_may_own_very_many_tries_of_one_branching() {
    let options = (0..100_000).map(|cost| (vec!["A".to_string(), "B".to_string()], cost));
    let problem = covers::problem(options);
    for part in parts(2) {
        let mut solver = Solver::new().part(part);
        let share = sorted(listed(&mut solver, &problem));
        assert_eq!(proved(solver.top(&problem, 3)), share[..3]);
    }
}

#[test]
fn the_time_limit_stops_every_question() {
    let endless = covers::problem(covers::queens(30));
    let hard = covers::problem(covers::partitioning(300, 6000, 1));
    for (threads, part) in
        [(1, Part::default()), (2, Part::default()), (2, Part::new(2, 3).unwrap())]
    {
        let mut solver = Solver::new().threads(threads).part(part).time_limit(MOMENT);
        assert!(!solver.count(&endless).proved);
        assert!(!solver.for_each(&endless, |_| ControlFlow::Continue(())).proved);
        let top = solver.top(&hard, 1000);
        assert!(!top.proved && top.value.is_sorted_by_key(|solution| solution.cost));
        // The next search has its own time.
        assert!(solver.count(&covers::problem(covers::queens(4))).proved);
    }
}

#[test]
fn the_time_limit_stops_a_chain_of_forced_moves() {
    let problem = covers::problem((0..DEEP).map(|item| (vec![format!("P{item}")], 1)));
    let mut solver = Solver::new().time_limit(Duration::ZERO);
    assert!(!solver.count(&problem).proved && !solver.cheapest(&problem).proved);
    assert!(solver.stats().nodes < DEEP as u64);
}

#[test]
fn a_count_that_the_observer_stops_is_a_lower_bound() {
    let problem = covers::problem(covers::queens(14));
    for threads in [1, 2] {
        let observer = |share| {
            assert!((0.0..=1.0).contains(&share));
            if share < 0.05 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let count = Solver::new().threads(threads).observer(observer).count(&problem);
        assert!(!count.proved && count.value > 0u8.into() && count.value < 365_596u32.into());
    }
}
