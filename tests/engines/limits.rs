//! Time limits and observers.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use target_sudoku::{Grid, Solver};

use crate::support::ENGINES;
use crate::{puzzles, reference};

#[test]
fn a_time_limit_ends_an_endless_search_and_spares_the_next() {
    for engine in ENGINES {
        let mut solver =
            Solver::new().engine(engine).exhaustive(true).time_limit(Duration::from_millis(20));
        let count = solver.count(&Grid::EMPTY, None);
        assert!(!count.proved && count.value > 0, "{engine:?}");
        let best = solver.best(&Grid::EMPTY);
        assert!(!best.proved && reference::completes(&best.value.unwrap().grid, &Grid::EMPTY));
        assert!(!solver.histogram(&Grid::EMPTY).proved);
        assert!(solver.best(&puzzles::seeded(1, 70)).proved);
    }
}

#[test]
fn the_bound_can_be_stopped() {
    let mut solver = Solver::new().observer(|_| ControlFlow::Break(()));
    assert!(!solver.top(&Grid::EMPTY, 1_000_000).proved);
}

#[test]
fn an_observer_is_told_shares_and_can_stop_the_search() {
    for engine in ENGINES {
        let shares = Arc::new(Mutex::new(Vec::new()));
        let seen = Arc::clone(&shares);
        let mut solver = Solver::new().engine(engine).observer(move |share| {
            let mut seen = seen.lock().unwrap();
            seen.push(share);
            if seen.len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert!(!solver.count(&puzzles::seeded(3, 8), None).proved);
        let shares = shares.lock().unwrap();
        assert_eq!(shares.len(), 5, "{engine:?}");
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)), "{engine:?}: {shares:?}");
    }
}
