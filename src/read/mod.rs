//! Puzzles, weights and exact-cover problems from text, as it arrives.
//!
//! A puzzle may be a line of 81 characters, nine rows, 81 numbers, a record of a CSV table, or a
//! list in JSON or Python. `docs/input.md` gives the rules. What they leave in doubt is refused.
//!
//! ```
//! use target_sudoku::{Grid, read::Reader};
//!
//! let text = format!("{}\n{}\n", ".".repeat(81), "0 ".repeat(81));
//! let puzzles: Vec<Grid> = Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
//! assert_eq!(puzzles, [Grid::EMPTY; 2]);
//! # Ok::<(), target_sudoku::read::ReadError>(())
//! ```

mod cell;
mod comments;
mod error;
mod fields;
mod fold;
mod foreign;
mod found;
mod knuth;
mod lines;
mod names;
mod nested;
mod parser;
mod rows;
mod table;
mod words;

use std::io::Read;

use crate::board::{Grid, Weights};
use cell::Goal;
pub use error::{Cause, ReadError};
pub use knuth::{CoverFile, cover};
use lines::Lines;
use parser::Parser;

/// The puzzles of a stream of text, in order. It buffers its source.
///
/// An error comes after all the puzzles before it, and nothing comes after an error. Text with no
/// puzzle at all is an error.
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    ended: bool,
    error: Option<ReadError>,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of the text.
    pub fn new(source: R) -> Reader<R> {
        let (lines, parser) = (Lines::new(source), Parser::new(Goal::Puzzles));
        Reader { lines, parser, ended: false, error: None }
    }

    /// The next puzzles, up to `most`. It waits for input only until it has one, so an empty batch
    /// means the end of the text (or that `most` is 0).
    pub fn read_batch(&mut self, most: usize) -> Result<Vec<Grid>, ReadError> {
        self.wait_for_puzzle()?;
        let ready = &mut self.parser.found.ready;
        Ok(ready.drain(..most.min(ready.len())).collect())
    }

    fn wait_for_puzzle(&mut self) -> Result<(), ReadError> {
        while self.parser.found.ready.is_empty() {
            if self.ended {
                return self.error.take().map_or(Ok(()), Err);
            }
            self.error = self.read_chunk().err();
            self.ended |= self.error.is_some();
        }
        Ok(())
    }

    /// Reads once, and parses the lines that this completes.
    fn read_chunk(&mut self) -> Result<(), ReadError> {
        if self.lines.read(|number, line| self.parser.line(number, line))? {
            return Ok(());
        }
        self.ended = true;
        self.parser.finish()?;
        if self.parser.found.is_empty() { Err(Cause::NoPuzzle.at(1)) } else { Ok(()) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.wait_for_puzzle().map(|()| self.parser.found.ready.pop_front()).transpose()
    }
}

/// A board's weights: exactly 81 whole numbers from 0 to 1,000,000, written like a puzzle's grid
/// of numbers.
pub fn weights(source: impl Read) -> Result<Weights, ReadError> {
    let (mut lines, mut parser) = (Lines::new(source), Parser::new(Goal::Weights));
    while lines.read(|number, line| parser.line(number, line))? {}
    parser.finish()?;
    parser.found.weights.ok_or(Cause::NoWeights.at(1))
}
