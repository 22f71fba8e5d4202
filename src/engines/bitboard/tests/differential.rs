//! A million seeded grids, put to every engine and vector level. It takes a few minutes:
//!
//! ```text
//! cargo test --release --lib differential -- --ignored --nocapture
//! ```

#[path = "../../../../tests/common/puzzles.rs"]
mod puzzles;

use std::time::Duration;

use fastrand::Rng;

use super::{Bitboard, Crew, Dlx, Rates, Watch, engines};
use crate::{Completion, Engine, Grid, Outcome, Score, Solver, Weights};

const BATCHES: u64 = 12_200;

/// A batch has one grid with each number of clues.
const MOST_CLUES: usize = 81;

/// Counts stop at one of these. A grid with fewer completions is enumerated.
const LIMITS: [u64; 5] = [2, 3, 17, 40, 100];

/// Of the grids with too many completions to enumerate, one in so many is scored.
const SCORED_ONE_IN: u32 = 16;

/// Search with no bound can take hours over a hidden contradiction, and is let off after this long.
const PATIENCE: Duration = Duration::from_millis(3);

/// What was compared, to show that each kind of grid came up.
#[derive(Debug, Default)]
struct Tally {
    grids: u64,
    hidden_contradictions: u64,
    enumerated: u64,
    mirrored: u64,
    answers: u64,
    let_off: u64,
}

impl Tally {
    #[track_caller]
    fn compare<T: PartialEq + std::fmt::Debug>(&mut self, found: Outcome<T>, due: T, grid: &Grid) {
        assert!(!found.proved || found.value == due, "{grid}: {found:?}, not {due:?}");
        self.answers += 1;
        self.let_off += u64::from(!found.proved);
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_million_grids_get_one_answer() {
    let (mut tally, mut levels) = (Tally::default(), Vec::from_iter(engines()));
    for seed in 0..BATCHES {
        if seed % 500 == 0 {
            println!("{tally:?}");
        }
        let rng = &mut Rng::with_seed(seed);
        let grids = Vec::from_iter((0..=MOST_CLUES).map(|clues| grid(clues, rng)));
        let (limit, board, minimize) = (rng.choice(LIMITS).unwrap(), rng.u64(..), rng.bool());
        let weights = if seed % 8 == 0 { Weights::TARGET } else { puzzles::board(board) };
        let mut auto = Solver::new().weights(weights.clone()).minimize(minimize);
        let mut others = [Engine::Dlx, Engine::Bitboard, Engine::Bitmask, Engine::Scan]
            .map(|engine| auto.clone().engine(engine).time_limit(PATIENCE));

        let counts = Vec::from_iter(auto.count_each(&grids, Some(limit)).map(|count| count.value));
        for level in &mut levels {
            compare_counts(level, &grids, &counts, limit, &mut tally);
        }
        for (grid, &count) in grids.iter().zip(&counts) {
            tally.grids += 1;
            tally.hidden_contradictions += u64::from(count == 0 && grid.house_digits().is_some());
            // Row order is hopelessly slow on sparse grids.
            let others = &mut others[..if grid.clue_count() < 32 { 3 } else { 4 }];
            for other in others.iter_mut() {
                tally.compare(other.count(grid, Some(limit)), count, grid);
            }
            let best = if count < limit {
                enumerated_best(grid, &weights, minimize, &mut levels, &mut tally)
            } else if rng.u32(..SCORED_ONE_IN) == 0 {
                tally.mirrored += 1;
                Some(mirrored_best(grid, &weights, minimize, rng))
            } else {
                continue;
            };
            let able = if count < limit { others.len() } else { 0 };
            for solver in others[..able].iter_mut().chain([&mut auto]) {
                let found = solver.best(grid).map(|best| best.map(|b| checked(b, grid, &weights)));
                if found.proved && count < limit {
                    assert_eq!(found.value.is_some(), count > 0, "{grid}");
                }
                if best.is_some() || count == 0 {
                    tally.compare(found, best, grid);
                }
            }
        }
    }
    println!("{} vector levels: {tally:#?}", levels.len());
    assert!(tally.grids >= 1_000_000 && tally.let_off < tally.answers / 200);
    assert!(tally.hidden_contradictions.min(tally.enumerated).min(tally.mirrored) > 10_000);
}

/// Clues of a full grid, spread or bunched. Often some are changed to other digits that fit, which
/// may hide a contradiction, and now and then to one that need not fit.
fn grid(clues: usize, rng: &mut Rng) -> Grid {
    let full = *puzzles::seeded(rng.u64(..), 81).digits();
    let mut cells = Vec::from_iter(0..81);
    rng.shuffle(&mut cells);
    match rng.u8(..8) {
        0 => cells.sort_by_key(|cell| cell / 9),
        1 => cells.sort_by_key(|cell| cell / 27 * 3 + cell % 9 / 3),
        2 => cells.sort_by_key(|&cell| full[cell]),
        3 => cells.sort_by_key(|cell| (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4))),
        _ => {}
    }
    let (given, mut digits) = (&cells[..clues], [0; 81]);
    given.iter().for_each(|&cell| digits[cell] = full[cell]);
    let (changes, careless) = (rng.choice([0, 0, 8, 80]).unwrap(), rng.u8(..32) == 0);
    for _ in 0..changes {
        let (Some(&cell), digit) = (rng.choice(given), rng.u8(1..=9)) else { break };
        if careless || puzzles::fits(&digits, cell, digit) {
            digits[cell] = digit;
        }
    }
    Grid::new(digits).unwrap()
}

fn impatient() -> Watch {
    let mut watch = Watch::default();
    watch.time_limit = Some(PATIENCE);
    watch.start();
    watch
}

fn compare_counts(
    level: &mut Bitboard,
    grids: &[Grid],
    due: &[u64],
    limit: u64,
    tally: &mut Tally,
) {
    let mut done = 0;
    while done < grids.len() {
        for count in level.start_counts(&grids[done..], limit) {
            let mut watch = impatient();
            let found = level.finish_count(&count, limit, &Crew::default(), &mut watch);
            tally.compare(watch.outcome(found.min(limit)), due[done], &grids[done]);
            done += 1;
        }
    }
}

/// The best of the completions, which each level must list as Dancing Links does. It is `None` if
/// there is none, or if they took too long to list.
fn enumerated_best(
    grid: &Grid,
    weights: &Weights,
    minimize: bool,
    levels: &mut [Bitboard],
    tally: &mut Tally,
) -> Option<Score> {
    let (mut all, mut watch, rates) = (Vec::new(), impatient(), Rates::new(weights));
    Dlx::default().visit(grid, weights, &mut all, &mut watch);
    if watch.is_stopped() {
        return None;
    }
    all.sort();
    tally.enumerated += 1;
    for level in levels {
        let (mut found, mut watch) = (Vec::new(), impatient());
        level.visit(grid, &rates, &mut found, &mut watch, |_| false);
        found.sort();
        tally.compare(watch.outcome(&found), &all, grid);
    }
    if minimize { all.first() } else { all.last() }.map(|&(score, _)| score)
}

/// The best score when grid and board have their bands, stacks, rows and columns shuffled alike.
fn mirrored_best(grid: &Grid, weights: &Weights, minimize: bool, rng: &mut Rng) -> Score {
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    };
    let (rows, columns) = (lines(), lines());
    let source = |cell: usize| rows[cell % 9] * 9 + columns[cell / 9];
    let image = Grid::new(std::array::from_fn(|cell| grid.digits()[source(cell)])).unwrap();
    let board = Weights::new(std::array::from_fn(|cell| weights.values()[source(cell)])).unwrap();
    let best = Solver::new().weights(board.clone()).minimize(minimize).best(&image).value;
    checked(best.unwrap_or_else(|| panic!("{image} has completions")), &image, &board)
}

/// The score of a completion, which must be valid, keep the clues and have that score.
fn checked(best: Completion, grid: &Grid, weights: &Weights) -> Score {
    let digits = best.grid.digits();
    let fits = |cell: usize| [0, digits[cell]].contains(&grid.digits()[cell]) && digits[cell] != 0;
    assert!((0..81).all(fits) && best.grid.house_digits().is_some(), "{grid}: {best:?}");
    assert_eq!(best.score, weights.score(&best.grid), "{grid}");
    best.score
}
