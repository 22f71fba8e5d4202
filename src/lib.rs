//! An exact solver for Target Sudoku: complete a grid so that Σ digit × weight is greatest.
//!
//! ```
//! use target_sudoku::{Grid, Solver};
//!
//! let puzzle: Grid =
//!     "7..9....11....59.....2...8...5.2...3......648413........7..2.9.2.1.6.8.4.8.5.4.12".parse()?;
//! let best = Solver::new().best(&puzzle).value.expect("the puzzle has a completion");
//! assert_eq!(best.score, 2829);
//! # Ok::<(), target_sudoku::GridError>(())
//! ```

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
