//! Seeded puzzles with a chosen number of clues.
//!
//! The only question put to a solver is whether a grid has two completions, so the puzzles depend on
//! no engine and no machine.

use std::time::{Duration, Instant};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::board::{CELLS, Grid, HOUSES, HOUSES_OF, free_digits};
use crate::solver::Solver;

/// How many full grids are tried for one unique puzzle, and how many exchanges of clues on each.
const GRIDS: usize = 40;
const EXCHANGES: usize = 1500;

/// How often the solver's observer hears of a long hunt.
const REPORT_TIME: Duration = Duration::from_millis(1);

/// Makes an endless, repeatable series of puzzles that each have a completion.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    seed: u64,
    clues: usize,
    unique: bool,
}

/// Why a puzzle was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// More clues were asked for than there are cells.
    #[error("a puzzle has at most 81 clues")]
    TooManyClues,
    /// A unique puzzle with fewer than 17 clues was asked for.
    #[error("no puzzle with fewer than 17 clues has a unique completion")]
    TooFewClues,
    /// Unique puzzles with this many clues exist, but a bounded search found none.
    #[error("found no unique puzzle with {0} clues: they are very rare below 20")]
    NotFound(usize),
    /// The solver's time limit or observer stopped it.
    #[error("stopped before the puzzle was made")]
    Stopped,
}

impl Generator {
    /// Puzzles with exactly `clues` clues; if `unique`, with exactly one completion.
    pub fn new(seed: u64, clues: usize, unique: bool) -> Result<Generator, GenerateError> {
        match clues {
            ..Grid::FEWEST_CLUES_IF_UNIQUE if unique => Err(GenerateError::TooFewClues),
            ..=CELLS => Ok(Generator { seed, clues, unique }),
            _ => Err(GenerateError::TooManyClues),
        }
    }

    /// The puzzle at `index` in the series.
    ///
    /// During a long hunt, the solver's observer is told the share of the attempts that is spent.
    pub fn puzzle(&self, index: u64, solver: &mut Solver) -> Result<Grid, GenerateError> {
        let mut seeder = Pcg64::seed_from_u64(self.seed);
        seeder.advance(u128::from(index) * 4);
        let mut rng = Pcg64::from_rng(&mut seeder);
        let mut attempts = Attempts { made: 0, reported: Instant::now() };
        for _ in 0..GRIDS {
            let mut full = Grid::EMPTY;
            fill(&mut full, 0, &mut [0; HOUSES], &mut rng);
            if let Some(puzzle) = self.carve(&full, solver, &mut rng, &mut attempts)? {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::NotFound(self.clues))
    }

    /// Removes clues from `full`. When none can go, it adds a few back and tries again.
    fn carve(
        &self,
        full: &Grid,
        solver: &mut Solver,
        rng: &mut Pcg64,
        attempts: &mut Attempts,
    ) -> Result<Option<Grid>, GenerateError> {
        let mut puzzle = *full;
        let mut fewest = CELLS;
        for _ in 0..EXCHANGES {
            let (blanks, mut clues): (Vec<usize>, Vec<usize>) =
                (0..CELLS).partition(|&cell| puzzle.digits()[cell] == 0);
            clues.shuffle(rng);
            let mut trial = puzzle;
            // The added clues are the last to be tried, or they would just go again.
            let added = rng.random_range(1..=2);
            for &cell in blanks.sample(rng, added) {
                trial.set(cell, full.digits()[cell]);
                clues.push(cell);
            }
            let left = self.thin(&mut trial, &clues, solver)?;
            if left == self.clues {
                return Ok(Some(trial));
            } else if left <= fewest {
                (puzzle, fewest) = (trial, left);
            }
            attempts.add_one(solver)?;
        }
        Ok(None)
    }

    /// Removes each of `clues` that can go, until few enough are left. Returns how many are.
    fn thin(
        &self,
        puzzle: &mut Grid,
        clues: &[usize],
        solver: &mut Solver,
    ) -> Result<usize, GenerateError> {
        let mut left = clues.len();
        for &cell in clues {
            if left == self.clues {
                break;
            }
            let mut thinner = *puzzle;
            thinner.set(cell, 0);
            if self.unique {
                let count = solver.count(&thinner, Some(2));
                if !count.proved {
                    return Err(GenerateError::Stopped);
                } else if count.value > 1 {
                    continue;
                }
            }
            (*puzzle, left) = (thinner, left - 1);
        }
        Ok(left)
    }
}

/// The exchanges made for one puzzle. Their searches are too short to call the observer themselves.
struct Attempts {
    made: usize,
    reported: Instant,
}

impl Attempts {
    fn add_one(&mut self, solver: &Solver) -> Result<(), GenerateError> {
        self.made += 1;
        if self.reported.elapsed() < REPORT_TIME {
            return Ok(());
        }
        self.reported = Instant::now();
        let flow = solver.observe(self.made as f64 / (GRIDS * EXCHANGES) as f64);
        flow.continue_value().ok_or(GenerateError::Stopped)
    }
}

/// Fills the cells from `cell` on with digits in random order, and returns whether it could.
fn fill(grid: &mut Grid, cell: usize, used: &mut [u16; HOUSES], rng: &mut Pcg64) -> bool {
    let Some(houses) = HOUSES_OF.get(cell).map(|houses| houses.map(usize::from)) else {
        return true;
    };
    let mut digits = free_digits(used, HOUSES_OF[cell]);
    while digits != 0 {
        let skipped = rng.random_range(0..digits.count_ones());
        let bit = (0..skipped).fold(digits, |rest, _| rest & (rest - 1)).trailing_zeros();
        digits ^= 1 << bit;
        grid.set(cell, bit as u8 + 1);
        houses.iter().for_each(|&house| used[house] ^= 1 << bit);
        if fill(grid, cell + 1, used, rng) {
            return true;
        }
        houses.iter().for_each(|&house| used[house] ^= 1 << bit);
    }
    false
}
