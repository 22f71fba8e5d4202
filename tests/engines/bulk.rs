//! Many puzzles at once, and one search on many threads.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::sync::{Arc, Mutex};
use std::thread;

use proptest::prelude::*;
use target_sudoku::{Completion, Engine, Grid, Solver};

use crate::puzzles;
use crate::support::{ENGINES, puzzle, seeded};

/// Puzzles with hundreds of thousands of completions, which take several legs.
fn large() -> impl Iterator<Item = Grid> {
    let is_large = |puzzle: &Grid| {
        (400_000..1_500_000).contains(&Solver::new().count(puzzle, Some(1_500_000)).value)
    };
    (0..).map(|seed| puzzles::seeded(seed, 23)).filter(is_large)
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_batch_is_answered_like_its_puzzles(
        puzzles in proptest::collection::vec(puzzle(28..=60), 0..60),
        limit in proptest::option::of(0..100u64),
    ) {
        let mut dlx = Solver::new().engine(Engine::Dlx);
        let counts: Vec<_> = puzzles.iter().map(|puzzle| dlx.count(puzzle, limit)).collect();
        let verdicts: Vec<_> = puzzles.iter().map(|puzzle| dlx.check(puzzle)).collect();
        for engine in ENGINES {
            let mut solver = Solver::new().engine(engine);
            prop_assert_eq!(&solver.count_each(&puzzles, limit).collect::<Vec<_>>(), &counts);
            prop_assert_eq!(&solver.check_each(&puzzles).collect::<Vec<_>>(), &verdicts);
        }
    }
}

#[test]
fn a_batch_is_charged_only_for_the_answers_taken() {
    let puzzles: Vec<Grid> = (0..40).map(|seed| puzzles::seeded(seed, 30)).collect();
    let [mut together, mut alone] = [(); 2].map(|()| Solver::new().engine(Engine::Bitboard));
    let mut batch = together.count_each(&puzzles, None);
    for puzzle in &puzzles {
        assert_eq!(batch.next(), Some(alone.count(puzzle, None)));
        assert_eq!(batch.stats(), alone.stats());
    }
}

#[test]
fn threads_change_no_answer() {
    for puzzle in large().take(2) {
        let (mut top, mut histogram) = (Vec::<Completion>::new(), BTreeMap::new());
        let listed = Solver::new().for_each(&puzzle, |completion| {
            *histogram.entry(completion.score).or_insert(0) += 1;
            top.insert(top.partition_point(|kept| kept.score >= completion.score), completion);
            top.truncate(40);
            ControlFlow::Continue(())
        });
        assert!(listed.proved);
        let (count, histogram) = (histogram.values().sum(), Vec::from_iter(histogram));
        assert_eq!(Solver::new().engine(Engine::Dlx).count(&puzzle, None).value, count);

        for threads in 1..=3 {
            let mut solver = Solver::new().engine(Engine::Bitboard).threads(threads);
            assert_eq!(solver.best(&puzzle).value, Some(top[0]));
            assert_eq!(solver.stats().solutions, count);
            assert_eq!(solver.top(&puzzle, 40).value, top);
            assert_eq!(solver.histogram(&puzzle).value, histogram);
            for limit in [count - 1, count, count + 1] {
                let outcome = solver.count(&puzzle, Some(limit));
                assert_eq!((outcome.value, outcome.proved), (count.min(limit), true));
            }
        }
    }
}

#[test]
fn an_endless_search_does_not_starve_a_clone() {
    let puzzle = large().next().unwrap();
    let mut solver = Solver::new().threads(2);
    let (in_pool, wait_for_pool) = mpsc::channel();
    let flow = Arc::new(Mutex::new(ControlFlow::Continue(())));
    let observed = Arc::clone(&flow);
    let mut endless = solver.clone().observer(move |_| {
        if rayon::current_thread_index().is_some() {
            let _ = in_pool.send(());
        }
        *observed.lock().unwrap()
    });
    let endless = thread::spawn(move || endless.count(&Grid::EMPTY, None));
    wait_for_pool.recv().unwrap();
    assert_eq!(solver.histogram(&puzzle), Solver::new().histogram(&puzzle));
    *flow.lock().unwrap() = ControlFlow::Break(());
    assert!(!endless.join().unwrap().proved);
}
