//! Exact cover with costs: choose options so that each item is covered exactly once.
//!
//! Nothing here knows of Sudoku.

mod bound;
mod count;
mod links;
mod matrix;
mod search;
mod table;

pub(crate) use bound::{Optimizer, Podium};
pub(crate) use count::{Counter, Memory};
pub(crate) use links::{Links, Quads};
pub(crate) use matrix::Matrix;
pub(crate) use search::{Guide, Search};
pub(crate) use table::{Cost, ItemId, OptionId, Table};
