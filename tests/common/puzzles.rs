//! Seeded puzzles for the tests and the benchmarks, made without the library's engines.

use fastrand::Rng;
use target_sudoku::{Grid, Weights};

/// A puzzle with at least one completion: so many cells, spread at random, of a random full grid.
pub fn seeded(seed: u64, clues: usize) -> Grid {
    let mut rng = Rng::with_seed(seed);
    let mut digits = [0; 81];
    assert!(fill(&mut digits, 0, &mut rng));
    let mut cells: Vec<usize> = (0..81).collect();
    rng.shuffle(&mut cells);
    for &cell in &cells[clues..] {
        digits[cell] = 0;
    }
    Grid::new(digits).unwrap()
}

/// Whether no other cell in the row, column or box of `cell` holds `digit`.
pub fn fits(digits: &[u8; 81], cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9).all(|i| {
        let others = [row * 9 + i, i * 9 + column, corner + i / 3 * 9 + i % 3];
        others.iter().all(|&other| other == cell || digits[other] != digit)
    })
}

fn fill(digits: &mut [u8; 81], cell: usize, rng: &mut Rng) -> bool {
    if cell == 81 {
        return true;
    }
    let mut order = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut order);
    for digit in order {
        digits[cell] = digit;
        if fits(digits, cell, digit) && fill(digits, cell + 1, rng) {
            return true;
        }
    }
    digits[cell] = 0;
    false
}

/// A board of one of several kinds, from all equal to weights of very different sizes.
pub fn board(seed: u64) -> Weights {
    let mut rng = Rng::with_seed(seed);
    let (kind, special) = (rng.u8(..7), rng.usize(..81));
    let weights = std::array::from_fn(|cell| match kind {
        0 => special as u32,
        1 if rng.u8(..8) > 0 => 0,
        2 if cell == special => Weights::MAX,
        3 if rng.u8(..4) == 0 => Weights::MAX,
        4 => rng.u32(..=Weights::MAX),
        5 => 1000 * rng.u32(..4),
        _ => rng.u32(..=20),
    });
    Weights::new(weights).unwrap()
}
