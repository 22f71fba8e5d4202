//! The engines, puzzles and boards that the properties range over.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use target_sudoku::{Engine, Grid, Weights};

use crate::puzzles;

pub const ENGINES: [Engine; 5] =
    [Engine::Auto, Engine::Dlx, Engine::Bitboard, Engine::Bitmask, Engine::Scan];

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2009);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Puzzles with about so many clues. A third have one cell overwritten, which may make a clash or
/// a hidden contradiction.
pub fn puzzle(clues: RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    let damage = proptest::option::weighted(0.33, (0..81usize, 1..=9u8));
    (any::<u64>(), clues, damage).prop_map(|(seed, clues, damage)| {
        let mut digits = *puzzles::seeded(seed, clues).digits();
        if let Some((cell, digit)) = damage {
            digits[cell] = digit;
        }
        Grid::new(digits).unwrap()
    })
}

pub fn board() -> impl Strategy<Value = Weights> {
    any::<u64>().prop_map(puzzles::board)
}
