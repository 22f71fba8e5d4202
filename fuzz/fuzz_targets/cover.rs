//! Any bytes give an error or a problem. If it is small, all questions about it agree.

#![no_main]

use std::ops::ControlFlow;

use target_sudoku::cover::{Problem, Solver};
use target_sudoku::read;
use target_sudoku_fuzz::read_both_ways;

/// So many options have at most about a thousand solutions.
const SMALL: usize = 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let outline = read_both_ways(bytes, |source| {
        read::cover(source).map(|file| format!("{file:?}")).map_err(|error| error.to_string())
    });
    if outline.is_ok() {
        let problem = read::cover(bytes).unwrap().problem;
        if problem.options().len() <= SMALL {
            check_answers(&problem);
        }
    }
});

fn check_answers(problem: &Problem) {
    let (mut solver, mut all) = (Solver::new(), Vec::new());
    let _ = solver.for_each(problem, |solution| {
        all.push(solution.clone());
        ControlFlow::Continue(())
    });
    all.sort_by_key(|solution| solution.cost);
    assert_eq!(solver.count(problem).value, all.len().into());
    for places in [1, 3] {
        let top = solver.top(problem, places).value;
        assert!(top.iter().all(|solution| all.contains(solution)));
        assert!(top.iter().map(|one| one.cost).eq(all.iter().take(places).map(|one| one.cost)));
    }
}
