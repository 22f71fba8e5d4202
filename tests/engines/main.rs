//! Properties that every engine must have, on seeded puzzles.

mod properties;
#[path = "../common/puzzles.rs"]
mod puzzles;
mod reference;
