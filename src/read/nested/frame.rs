//! What is known of a bracket that is still open.

use crate::board::{CELLS, GridError};
use crate::read::cell::SIDE;
use crate::read::error::{Cause, ReadError};
use crate::read::found::{List, Record};
use crate::read::names::Role;

/// An open bracket, and what has been seen inside it.
#[derive(Default)]
pub(super) struct Frame {
    pub bracket: u8,
    pub line: u64,
    /// Whether this lies under a key that names something other than a puzzle.
    pub skipped: bool,
    /// The role of the latest key, if this is an object.
    pub key: Option<Role>,
    /// The grids directly within it, as an object or as a list.
    pub record: Record,
    pub list: List,
    /// Whether it has the key `puzzle`, and whether a grid lies within it.
    pub promises_grid: bool,
    pub has_grid: bool,
    /// Where its cells start in the scanner's list.
    pub start: usize,
    /// How many values, and how many rows, it holds directly.
    pub values: usize,
    pub rows: usize,
    /// How many of the values are not cells.
    pub words: usize,
    /// The first thing that keeps it from being a row or a grid.
    pub flaw: Option<ReadError>,
}

impl Frame {
    pub fn add_row(&mut self, width: usize, flaw: Option<ReadError>, line: u64) {
        self.rows += 1;
        let flaw = flaw.or_else(|| (width != SIDE).then(|| Cause::Row(width).at(line)));
        self.flaw = self.flaw.take().or(flaw);
    }

    /// Checks that it holds nine good rows or 81 cells, and nothing else.
    pub fn expect_grid(&mut self, kept: usize) -> Result<(), ReadError> {
        self.flaw.take().map_or(Ok(()), Err)?;
        match (self.rows, self.values) {
            (SIDE, 0) | (0, CELLS) if kept == CELLS => Ok(()),
            (SIDE | 0, values) => Err(GridError::Length(self.rows * SIDE + values).into()),
            (rows, _) => Err(Cause::Rows(rows)),
        }
        .map_err(|cause| cause.at(self.line))
    }
}
