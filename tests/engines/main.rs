//! Properties that every engine must have, on seeded puzzles.

mod bulk;
mod generator;
mod limits;
mod properties;
#[path = "../common/puzzles.rs"]
mod puzzles;
mod questions;
mod reference;
mod support;
