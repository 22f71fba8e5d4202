//! Exact cover with colours and costs.
//!
//! A problem has *items* and *options*; an option is a set of items. A solution is a set of options
//! that holds each primary item exactly once and each secondary item at most once, except that
//! options may share a secondary item if they give it the same colour.
//!
//! ```
//! use target_sudoku::cover::{Builder, Solver};
//!
//! let mut builder = Builder::new();
//! for shift in ["early", "late"] {
//!     builder.primary(shift)?;
//! }
//! builder.secondary("van")?;
//! let early = builder.option(["early", "van:north"], 3)?;
//! let late = builder.option(["late", "van:north"], 4)?;
//! builder.option(["late", "van:south"], 1)?;
//! builder.option(["early", "late"], 9)?;
//! let problem = builder.build();
//!
//! let mut solver = Solver::new();
//! assert_eq!(solver.count(&problem).value, 2u8.into());
//! let cheapest = solver.cheapest(&problem).value.expect("there is a solution");
//! assert_eq!((cheapest.cost, cheapest.options), (7, vec![early, late]));
//! # Ok::<(), target_sudoku::cover::BuildError>(())
//! ```

mod bits;
mod bound;
mod count;
mod guide;
mod links;
mod matrix;
mod problem;
mod search;
mod share;
mod solver;
mod table;

pub use num_bigint::BigUint;
pub use problem::{BuildError, Builder, Entry, Problem};
pub use share::Part;
pub use solver::{Solution, Solver};
pub use table::{Cost, OptionId};

pub(crate) use bound::{Optimizer, Podium, Start};
pub(crate) use count::Counter;
pub(crate) use guide::Guide;
pub(crate) use links::{Links, Quads};
pub(crate) use matrix::Matrix;
pub(crate) use search::Search;
pub(crate) use table::{ItemId, Table};
