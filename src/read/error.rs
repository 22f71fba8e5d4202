//! Why text could not be read as puzzles.

use std::io;

use super::MAX_LINE;
use crate::board::GridError;

/// What is wrong with the text, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with the text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The source failed.
    #[error("cannot read: {0}")]
    Io(#[from] io::Error),
    /// The text is empty or blank.
    #[error("no puzzle found")]
    NoPuzzle,
    /// A run of characters is not a puzzle.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// This word stands among numbers.
    #[error("{0:?} is not a number from 0 to 9")]
    Number(String),
    /// The puzzle that starts on this line has only so many numbers.
    #[error("the puzzle that starts here has only {0} of its 81 numbers")]
    Incomplete(usize),
    /// A puzzle is written in rows of nine, but this line has so many numbers.
    #[error("a row has 9 numbers, not {0}")]
    Row(usize),
    /// This word stands among weights.
    #[error("{0:?} is not a whole number from 0 to 1000000")]
    Weight(String),
    /// The text has so many weights.
    #[error("a board has 81 weights, not {0}")]
    WeightCount(usize),
    /// A line is longer than 16 MiB.
    #[error("the line is longer than the limit of {} MiB", MAX_LINE >> 20)]
    LongLine,
}
