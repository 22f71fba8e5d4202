//! Why text could not be read as puzzles, weights or an exact-cover problem.

use std::io;

use super::nested::MAX_DEPTH;
use crate::board::{GridError, Weights};
use crate::cover::{BuildError, Builder};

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
    /// The text holds a zero byte, or a name that is not Unicode.
    #[error("this is not text: save it as UTF-8, or as UTF-16 with a byte-order mark")]
    Binary,
    /// A line is longer than the limit, of so many bytes.
    #[error("the line is longer than the limit of {} MiB", .0 >> 20)]
    LongLine(usize),
    /// The text holds no grid.
    #[error("no puzzle found")]
    NoPuzzle,
    /// A run of characters is not a puzzle.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// This word stands among a puzzle's cells.
    #[error("{0:?} is not a number from 0 to 9")]
    Number(String),
    /// A puzzle writes its blanks as this character.
    #[error("{0:?} is not known as a blank: write the blanks as 0 or `.`")]
    Blank(char),
    /// A puzzle's cells are written in a legacy encoding.
    #[error("these cells are not UTF-8: save the file as UTF-8, or write the blanks as 0 or `.`")]
    Encoding,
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
    /// The lines give each clue's row, column and digit.
    #[error("this is a list of rows, columns and digits, not a grid")]
    Coordinates,
    /// Each line holds a row of several grids.
    #[error("these grids seem to stand side by side: put them one below another")]
    SideBySide,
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
    /// A puzzle has become a number such as `3.0206E+78`.
    #[error("a spreadsheet has rounded this puzzle to a number: format its column as text")]
    Rounded,
    /// A line with a puzzle starts like a comment, but fits the records around it.
    #[error("this may be a record or a comment: remove its first mark, or the whole line")]
    Commented,
    /// This bracket or quote has no partner.
    #[error("{0:?} is not matched")]
    Unmatched(char),
    /// A line has data in brackets, and cells outside them.
    #[error("this line has cells outside its brackets")]
    Unbracketed,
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
    /// The text has no line of items.
    #[error("no items found: the first line that is not a comment names them")]
    NoItems,
    /// The line of items has a second `|`.
    #[error("the items are divided by more than one `|`")]
    SecondBar,
    /// This word on the line of items has the form `v|item` or `u:v|item`.
    #[error("multiplicities are not supported, and {0:?} has one")]
    Multiplicity(String),
    /// This word of an option holds `|`, but is not a cost.
    #[error(
        "{0:?} is not a cost: write a space, `|` and a whole number within ±{max}, as in `a b |12`",
        max = Builder::MAX_TOTAL
    )]
    Cost(String),
    /// An option has a second `|`.
    #[error("an option has at most one `|`, for its cost")]
    SecondCost,
    /// An item or an option cannot be part of the problem.
    #[error(transparent)]
    Problem(#[from] BuildError),
}

impl Cause {
    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }
}
