//! Why text could not be read as puzzles or weights.

use std::io;

use super::lines::MAX_LINE;
use super::nested::MAX_DEPTH;
use crate::board::{GridError, Weights};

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
    /// The text holds a zero byte.
    #[error("this is not text: save it as UTF-8, or as UTF-16 with a byte-order mark")]
    Binary,
    /// A line is longer than 16 MiB.
    #[error("the line is longer than the limit of {} MiB", MAX_LINE >> 20)]
    LongLine,
    /// The text holds no grid.
    #[error("no puzzle found")]
    NoPuzzle,
    /// A run of characters is not a puzzle.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// This word stands among a puzzle's cells.
    #[error("{0:?} is not a number from 0 to 9")]
    Number(String),
    /// The grid that starts on this line has only so many cells.
    #[error("the grid that starts here has only {0} of its 81 cells")]
    Incomplete(usize),
    /// A grid is written in rows, but this one has so many cells.
    #[error("a row has 9 cells, not {0}")]
    Row(usize),
    /// This line has so many cells, and the lines around it so many.
    #[error("this line has {0} cells, but its neighbours have {1}")]
    Wrap(usize, usize),
    /// A grid's blanks are white space, but this row's cells are not in their places.
    #[error("this row does not line up with the others, whose blanks are white space")]
    Misaligned,
    /// A list has so many rows.
    #[error("a grid has 9 rows, not {0}")]
    Rows(usize),
    /// The grid has this side.
    #[error("the grid is {0}×{0}, not 9×9")]
    Size(usize),
    /// A sheet's empty rows or columns could be blank cells or a margin.
    #[error("cannot tell which empty rows or columns belong to the grid: write its blanks as 0")]
    Margin,
    /// A record lacks the puzzle that it should have.
    #[error("this record's puzzle is missing or is not 81 cells")]
    Record,
    /// This bracket or quote has no partner.
    #[error("{0:?} is not matched")]
    Unmatched(char),
    /// Brackets are nested more than 64 deep.
    #[error("brackets are nested deeper than the limit of {MAX_DEPTH}")]
    Deep,
    /// This word stands among weights.
    #[error("{0:?} is not a whole number from 0 to {max}", max = Weights::MAX)]
    Weight(String),
    /// The text holds no board of weights.
    #[error("no board of 81 weights found")]
    NoWeights,
    /// The text goes on after a board of weights.
    #[error("a board has 81 weights, and here are more")]
    ExtraWeights,
}

impl Cause {
    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }
}
