//! An exact solver for Target Sudoku: complete a grid so that Σ digit × weight is greatest. It also
//! counts, checks and makes Sudoku puzzles, and solves any exact-cover problem, with Dancing Links.
//!
//! | to | start at |
//! |---|---|
//! | score, count, list or check a [`Grid`] | [`Solver`] |
//! | make puzzles | [`Generator`] |
//! | read puzzles, weights or problems from text | [`read`] |
//! | solve a tiling, a roster or another exact-cover problem | [`cover`] |
//!
//! # The best completion
//!
//! ```
//! use target_sudoku::{Grid, Solver};
//!
//! let puzzle: Grid =
//!     "7..9....11....59.....2...8...5.2...3......648413........7..2.9.2.1.6.8.4.8.5.4.12".parse()?;
//! let best = Solver::new().best(&puzzle).value.expect("the puzzle has a completion");
//! assert_eq!(best.score, 2829);
//! print!("{}", best.grid.framed());
//! # Ok::<(), target_sudoku::GridError>(())
//! ```
//!
//! # Other goals, and a time limit
//!
//! Every answer is an [`Outcome`]. If a search is cut short, it holds what had been found, and says
//! that this is not proved.
//!
//! ```
//! use std::time::Duration;
//! use target_sudoku::{Grid, Solver, Weights};
//!
//! let diagonal = Weights::new(std::array::from_fn(|cell| u32::from(cell % 10 == 0)))?;
//! let least = Solver::new().weights(diagonal).minimize(true).best(&Grid::EMPTY);
//! assert_eq!(least.value.map(|completion| completion.score), Some(18));
//!
//! let count = Solver::new().time_limit(Duration::from_millis(10)).count(&Grid::EMPTY, None);
//! assert!(!count.proved);
//! # Ok::<(), target_sudoku::WeightsError>(())
//! ```
//!
//! # Making, reading and checking puzzles
//!
//! ```
//! use target_sudoku::{Generator, Solver, Verdict, read::Reader};
//!
//! let mut solver = Solver::new();
//! let (seed, clues, unique) = (7, 26, true);
//! let text = Generator::new(seed, clues, unique)?.puzzle(0, &mut solver)?.framed();
//!
//! for puzzle in Reader::new(text.as_bytes()) {
//!     assert_eq!(solver.check(&puzzle?).value, Verdict::Unique);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Exact cover
//!
//! ```
//! use target_sudoku::{cover, read};
//!
//! // Three items, then four options with their costs.
//! let text = "a b c \n a b |3 \n c |4 \n a |1 \n b c |5";
//! let problem = read::cover(text.as_bytes())?.problem;
//! let cheapest = cover::Solver::new().cheapest(&problem).value;
//! assert_eq!(cheapest.map(|solution| solution.cost), Some(6));
//! # Ok::<(), read::ReadError>(())
//! ```
//!
//! # Features
//!
//! The default feature, `cli`, builds the `target-sudoku` command and adds nothing to the library.
//! Set `default-features = false` to leave its dependencies out.

// The unit tests share a file with the integration tests, which know the crate by this name.
#[cfg(test)]
extern crate self as target_sudoku;

mod board;
pub mod cover;
mod engines;
mod generate;
pub mod read;
mod solver;
mod threads;
mod watch;

pub use board::{Completion, Grid, GridError, Score, Weights, WeightsError};
pub use generate::{GenerateError, Generator};
pub use solver::{Batch, Engine, Solver, Verdict};
pub use watch::{Outcome, Stats};

/// The Rust blocks of the README and the manual, as doctests.
#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/library.md")]
    struct Library;
    #[doc = include_str!("../docs/exact-cover.md")]
    struct ExactCover;
}
