//! Other boards, the least score, the K best, lists, histograms and verdicts, against enumeration.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use proptest::prelude::*;
use target_sudoku::{Completion, Engine, Grid, Score, Solver, Verdict, Weights};

use crate::reference;
use crate::support::{ENGINES, board, puzzle, seeded};

/// The scores of the best completions, once their grids have been checked.
fn checked_top(solver: &mut Solver, puzzle: &Grid, weights: &Weights, places: usize) -> Vec<Score> {
    let outcome = solver.top(puzzle, places);
    assert!(outcome.proved);
    let grids: BTreeSet<Grid> = outcome.value.iter().map(|found| found.grid).collect();
    assert_eq!(grids.len(), outcome.value.len(), "a completion is repeated");
    for Completion { score, grid } in &outcome.value {
        assert!(reference::completes(grid, puzzle));
        assert_eq!(reference::weighted(grid.digits(), weights.values()), *score);
    }
    outcome.value.iter().map(|found| found.score).collect()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_engine_answers_as_the_reference_does(
        puzzle in puzzle(29..=40), weights in board(), minimize: bool, places in 0..40usize,
    ) {
        let score = |grid: &Grid| reference::weighted(grid.digits(), weights.values());
        let mut all: Vec<_> = reference::completions(&puzzle).iter().map(|grid| (score(grid), *grid)).collect();
        all.sort_unstable();
        let mut ranked: Vec<Score> = all.iter().map(|&(score, _)| score).collect();
        let mut bins = BTreeMap::new();
        ranked.iter().for_each(|&score| *bins.entry(score).or_insert(0) += 1);
        if !minimize {
            ranked.reverse();
        }
        ranked.truncate(places);
        let verdict = match all.len() {
            0 if puzzle.clashes().is_empty() => Verdict::None,
            0 => Verdict::Clash,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        };

        for engine in ENGINES {
            let mut solver = Solver::new().engine(engine).weights(weights.clone()).minimize(minimize);
            prop_assert_eq!(&checked_top(&mut solver, &puzzle, &weights, places), &ranked);
            prop_assert_eq!(solver.histogram(&puzzle).value, Vec::from_iter(bins.clone()));
            prop_assert_eq!(solver.check(&puzzle).value, verdict);
            let mut listed = Vec::new();
            let outcome = solver.for_each(&puzzle, |found| {
                listed.push((found.score, found.grid));
                ControlFlow::Continue(())
            });
            listed.sort_unstable();
            prop_assert!(outcome.proved);
            prop_assert_eq!(&listed, &all);
        }
    }

    #[test]
    fn the_bound_agrees_with_exhaustive_search(
        puzzle in puzzle(24..=29), weights in board(), minimize: bool,
        places in prop_oneof![Just(1), 2..300usize],
    ) {
        let solver = Solver::new().weights(weights.clone()).minimize(minimize);
        let pruned = checked_top(&mut solver.clone().engine(Engine::Dlx), &puzzle, &weights, places);
        prop_assert_eq!(pruned, checked_top(&mut solver.exhaustive(true), &puzzle, &weights, places));
    }

    #[test]
    fn clashes_are_the_clues_that_do_not_fit(puzzle in puzzle(0..=81)) {
        let digits = puzzle.digits();
        let misfit = |&cell: &usize| digits[cell] != 0 && !crate::puzzles::fits(digits, cell, digits[cell]);
        prop_assert_eq!(puzzle.clashes(), (0..81).filter(misfit).collect::<Vec<_>>());
    }
}

/// Long podiums on open grids are what the first probes cannot settle.
#[test]
fn the_best_of_many_completions_are_the_top_of_the_histogram() {
    for seed in 0..24 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let weights = Weights::new(std::array::from_fn(|_| rng.u32(..=20))).unwrap();
        let puzzle = crate::puzzles::seeded(seed, 23);
        let mut solver = Solver::new().weights(weights.clone());
        let bins = solver.histogram(&puzzle).value;
        let ranked = bins.iter().rev().flat_map(|&(score, count)| (0..count).map(move |_| score));
        for places in [3, 30, 100, 300] {
            let expected: Vec<Score> = ranked.clone().take(places).collect();
            assert_eq!(
                checked_top(&mut solver, &puzzle, &weights, places),
                expected,
                "seed {seed}"
            );
        }
    }
}

/// On these nearly all losses tie, and the first probes settle nothing.
#[test]
fn the_hardest_known_grids_take_few_nodes() {
    let grids = [
        ("..9...............8.................................5............................", 2893),
        (".........................................1............9...4......5........4......", 2894),
        ("......9........8..........6.........7..............................7.............", 2888),
    ];
    for (grid, score) in grids {
        let mut solver = Solver::new().engine(Engine::Dlx);
        assert_eq!(checked_top(&mut solver, &grid.parse().unwrap(), &Weights::TARGET, 1), [score]);
        assert!(solver.stats().nodes < 120_000, "{:?}", solver.stats());
    }
}

#[test]
fn the_empty_grid_scores_2906() {
    let scores = checked_top(&mut Solver::new(), &Grid::EMPTY, &Weights::TARGET, 5);
    assert_eq!(scores, [2906; 5]);
}
