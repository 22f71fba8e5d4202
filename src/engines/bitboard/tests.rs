//! Every vector level that this machine can run, against Dancing Links and against each other.

mod differential;

use std::ops::ControlFlow;

use fearless_simd::Level;

use super::stack::{CROWDED, LANES, Node};
use super::step::{Mode, each_lane};
use super::{Bitboard, Crew};
use crate::board::{Grid, Score, Weights};
use crate::engines::dlx::Dlx;
use crate::engines::{Rates, Sink};
use crate::watch::Watch;
use crate::{Generator, Solver};

fn engines() -> impl Iterator<Item = Bitboard> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
        best.as_avx2().and(best.as_sse4_2()).map(Level::Sse4_2),
        best.as_sse4_2().and(best.as_sse2()).map(Level::Sse2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower: [Option<Level>; 0] = [];
    [best, Level::fallback()].into_iter().chain(lower.into_iter().flatten()).map(|level| {
        let mut engine = Bitboard::default();
        engine.0.level = level;
        engine
    })
}

fn puzzle(seed: u64, clues: usize, unique: bool) -> Grid {
    Generator::new(seed, clues, unique).unwrap().puzzle(0, &mut Solver::new()).unwrap()
}

/// Puzzles with one, many and no completions: a third have a cell overwritten.
fn puzzles(count: u64) -> Vec<Grid> {
    let mut rng = fastrand::Rng::with_seed(count);
    let mixed = (0..count).map(|seed| {
        let clues = if seed % 8 == 0 { rng.usize(40..=81) } else { rng.usize(27..40) };
        let mut puzzle = puzzle(seed, clues, seed % 5 == 0);
        if seed % 3 == 0 {
            puzzle.set(rng.usize(..81), rng.u8(1..=9));
        }
        puzzle
    });
    mixed.collect()
}

fn dlx_count(puzzle: &Grid) -> u64 {
    Dlx::default().count(puzzle, u64::MAX, &mut Watch::default())
}

fn counts(engine: &mut Bitboard, puzzles: &[Grid], limit: u64) -> Vec<u64> {
    let mut counts = Vec::new();
    while counts.len() < puzzles.len() {
        for count in engine.start_counts(&puzzles[counts.len()..], limit) {
            let found = engine.finish_count(&count, limit, &Crew::default(), &mut Watch::default());
            counts.push(found.min(limit));
        }
    }
    counts
}

impl Sink for Vec<(Score, Grid)> {
    fn accept(&mut self, score: Score, grid: impl FnOnce() -> Grid) -> ControlFlow<()> {
        self.push((score, grid()));
        ControlFlow::Continue(())
    }
}

#[test]
fn counts_agree_with_dlx_alone_and_in_batches() {
    let puzzles = puzzles(300);
    let totals: Vec<u64> = puzzles.iter().map(dlx_count).collect();
    assert!(totals.contains(&0) && totals.contains(&1) && totals.iter().any(|&total| total > 1000));
    for mut engine in engines() {
        for limit in [1, 2, 3, 100, u64::MAX] {
            let expected: Vec<u64> = totals.iter().map(|&total| total.min(limit)).collect();
            for size in [1, puzzles.len()] {
                let found = puzzles.chunks(size).flat_map(|some| counts(&mut engine, some, limit));
                assert_eq!(found.collect::<Vec<_>>(), expected, "{:?}", engine.0.level);
            }
        }
    }
}

/// Blanking a few digits of a full grid leaves little but pairs, in cycles of every length.
#[test]
fn mirrored_boards_are_counted_exactly() {
    let blanked = (0..200).map(|seed| {
        let digits = puzzle(seed, 81, false)
            .digits()
            .map(|digit| digit * u8::from(digit > 2 + seed as u8 % 3));
        Grid::new(digits).unwrap()
    });
    let puzzles: Vec<Grid> = blanked.collect();
    let expected: Vec<u64> = puzzles.iter().map(dlx_count).collect();
    for mut engine in engines() {
        assert_eq!(counts(&mut engine, &puzzles, u64::MAX), expected, "{:?}", engine.0.level);
    }
}

#[test]
fn completions_are_those_of_dlx_in_one_order() {
    let mut rng = fastrand::Rng::with_seed(1);
    let heavy = Weights::new(std::array::from_fn(|_| rng.u32(..=Weights::MAX))).unwrap();
    for (puzzle, weights) in puzzles(60).iter().zip([Weights::TARGET, heavy].iter().cycle()) {
        let mut lists = engines().map(|mut engine| {
            let mut found = Vec::new();
            engine
                .visit(puzzle, &Rates::new(weights), &mut found, &mut Watch::default(), |_| false);
            found
        });
        let mut first = lists.next().unwrap();
        assert!(lists.all(|list| list == first), "{puzzle}");

        let mut expected = Vec::new();
        Dlx::default().visit(puzzle, weights, &mut expected, &mut Watch::default());
        first.sort();
        expected.sort();
        assert_eq!(first, expected, "{puzzle}");
    }
}

#[test]
fn a_crowded_stack_loses_no_board() {
    let (full, open) = (puzzle(1, 81, false), puzzle(2, 30, false));
    let expected = CROWDED as u64 + LANES as u64 * dlx_count(&open);
    for Bitboard(mut searcher) in engines() {
        (0..CROWDED).for_each(|_| searcher.stack.push(&Node::root(&full, 0)));
        (0..LANES).for_each(|_| searcher.stack.push(&Node::root(&open, 0)));
        let mut found = 0;
        while searcher.stack.len() > 0 {
            found += each_lane(searcher.step(Mode::Visit)).count() as u64;
        }
        assert_eq!(found, expected, "{:?}", searcher.level);
    }
}

#[test]
fn the_deepest_search_fits_on_a_crowded_stack() {
    let searcher = &mut Bitboard::default().0;
    (0..CROWDED - 1).for_each(|_| searcher.stack.push(&Node::root(&Grid::EMPTY, 0)));
    for _ in 0..20_000 {
        searcher.step(Mode::Visit);
        assert!(searcher.stack.len() <= CROWDED + LANES + 729);
    }
}

#[test]
fn a_search_that_reaches_its_limit_leaves_no_work_to_the_next() {
    let mut engine = Bitboard::default();
    assert_eq!(counts(&mut engine, &[Grid::EMPTY], 1_000_000), [1_000_000]);
    assert_eq!(engine.0.nodes, 0);
}
