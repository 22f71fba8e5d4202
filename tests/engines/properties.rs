//! The engines against the reference, against each other and under symmetry.

use proptest::prelude::*;
use target_sudoku::{Engine, Grid, Score, Solver};

use crate::reference;
use crate::support::{ENGINES, puzzle, seeded};

/// The best score, once the grid that comes with it has been checked.
fn checked_best(solver: &mut Solver, puzzle: &Grid) -> Option<Score> {
    let outcome = solver.best(puzzle);
    assert!(outcome.proved);
    let best = outcome.value?;
    assert!(reference::completes(&best.grid, puzzle), "{} does not complete it", best.grid);
    assert_eq!(reference::score(best.grid.digits()), best.score);
    Some(best.score)
}

/// The puzzle under the eight symmetries of the square.
fn symmetries(puzzle: &Grid) -> impl Iterator<Item = Grid> {
    (0..8).map(|symmetry| {
        let digits = std::array::from_fn(|cell| {
            let (row, column) = (cell / 9, cell % 9);
            let row = if symmetry & 1 == 0 { row } else { 8 - row };
            let column = if symmetry & 2 == 0 { column } else { 8 - column };
            puzzle.digits()[if symmetry & 4 == 0 { row * 9 + column } else { column * 9 + row }]
        });
        Grid::new(digits).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_engine_agrees_with_the_reference(
        puzzle in prop_oneof![3 => puzzle(28..=36), 1 => puzzle(37..=81)],
        limit in 0..20u64,
    ) {
        let completions = reference::completions(&puzzle);
        let scores: Vec<_> = completions.iter().map(|grid| reference::score(grid.digits())).collect();
        let (best, count) = (scores.iter().copied().max(), scores.len() as u64);
        for engine in ENGINES {
            let mut solver = Solver::new().engine(engine);
            prop_assert_eq!(checked_best(&mut solver, &puzzle), best, "{:?}", engine);
            prop_assert_eq!(solver.count(&puzzle, None).value, count, "{:?}", engine);
            prop_assert_eq!(solver.count(&puzzle, Some(limit)).value, count.min(limit));

            let mut solver = Solver::new().engine(engine).exhaustive(true);
            prop_assert_eq!(checked_best(&mut solver, &puzzle), best, "{:?}", engine);
            prop_assert_eq!(solver.stats().solutions, count, "{:?}", engine);
        }
    }

    #[test]
    fn pruning_never_changes_the_answer(puzzle in puzzle(25..=30)) {
        let best = checked_best(&mut Solver::new().engine(Engine::Dlx).exhaustive(true), &puzzle);
        for engine in [Engine::Auto, Engine::Dlx] {
            prop_assert_eq!(checked_best(&mut Solver::new().engine(engine), &puzzle), best);
        }
    }

    #[test]
    fn symmetries_leave_the_score_alone(puzzle in puzzle(0..=35)) {
        let mut solver = Solver::new();
        let best = checked_best(&mut solver, &puzzle);
        for image in symmetries(&puzzle) {
            prop_assert_eq!(checked_best(&mut solver, &image), best, "{}", image);
        }
    }

    /// Threads share out puzzles unpredictably, so their output rests on this.
    #[test]
    fn earlier_puzzles_leave_no_trace(earlier in puzzle(0..=35), puzzle in puzzle(0..=35)) {
        let mut used = Solver::new();
        checked_best(&mut used, &earlier);
        prop_assert_eq!(used.best(&puzzle), Solver::new().best(&puzzle));
    }
}
