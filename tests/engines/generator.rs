//! Generated puzzles.

use std::ops::ControlFlow;

use target_sudoku::{GenerateError, Generator, Solver};

use crate::reference;
use crate::support::ENGINES;

#[test]
fn puzzles_have_their_clues_and_completions() {
    let mut solver = Solver::new();
    for (clues, unique) in
        [(0, false), (17, false), (81, false), (23, true), (26, true), (81, true)]
    {
        let generator = Generator::new(5, clues, unique).unwrap();
        for index in 0..4 {
            let puzzle = generator.puzzle(index, &mut solver).unwrap();
            assert_eq!(puzzle.digits().iter().filter(|&&digit| digit != 0).count(), clues);
            assert!(reference::completes(&solver.best(&puzzle).value.unwrap().grid, &puzzle));
            assert!(!unique || solver.count(&puzzle, None).value == 1);
        }
    }
}

/// People keep seeds in place of puzzles, so a change here needs an entry in the changelog.
#[test]
fn a_seed_gives_the_same_puzzle_with_every_engine() {
    let generator = Generator::new(7, 30, true).unwrap();
    for engine in ENGINES {
        let puzzle = generator.puzzle(3, &mut Solver::new().engine(engine)).unwrap();
        assert_eq!(
            puzzle.to_string(),
            "2..74.89.38.6....7........489..61...5.19.8.6.67...21...3..9..7.7.........682....."
        );
    }
    let other = |generator: Generator, index| generator.puzzle(index, &mut Solver::new());
    assert_ne!(other(generator, 3), other(generator, 4));
    assert_ne!(other(generator, 3), other(Generator::new(8, 30, true).unwrap(), 3));
}

#[test]
fn impossible_clue_counts_are_refused() {
    assert_eq!(Generator::new(0, 82, false).unwrap_err(), GenerateError::TooManyClues);
    assert_eq!(Generator::new(0, 16, true).unwrap_err(), GenerateError::TooFewClues);
}

#[test]
fn the_observer_hears_of_a_long_hunt() {
    let mut solver = Solver::new().observer(|_| ControlFlow::Break(()));
    let puzzle = Generator::new(1, 17, true).unwrap().puzzle(0, &mut solver);
    assert_eq!(puzzle, Err(GenerateError::Stopped));
}
