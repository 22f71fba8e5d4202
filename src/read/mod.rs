//! Puzzles from text, as it arrives.
//!
//! A puzzle is 81 numbers in any layout of white space, with 0 for a blank, or 81 characters with
//! nothing between them, with `0` or `.` for a blank.
//!
//! ```
//! use target_sudoku::{Grid, read::Reader};
//!
//! let text = format!("{}\n{}\n", ".".repeat(81), "0 ".repeat(81));
//! let puzzles: Vec<Grid> = Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
//! assert_eq!(puzzles, [Grid::EMPTY; 2]);
//! # Ok::<(), target_sudoku::read::ReadError>(())
//! ```

mod error;
mod parser;

use std::io::{BufRead, BufReader, ErrorKind, Read};

use crate::board::{Grid, Weights};
pub use error::{Cause, ReadError};
use parser::Parser;

/// The most bytes in a line.
const MAX_LINE: usize = 16 << 20;

/// The most bytes read at a time.
const CHUNK: usize = 64 << 10;

/// The puzzles of a stream of text, in order. It buffers its source.
///
/// An error comes after all the puzzles before it, and nothing comes after an error. Text with no
/// puzzle at all is an error.
pub struct Reader<R> {
    source: BufReader<R>,
    /// The start of a line whose end has not arrived.
    unfinished: Vec<u8>,
    parser: Parser,
    ended: bool,
    error: Option<ReadError>,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of the text.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            source: BufReader::with_capacity(CHUNK, source),
            unfinished: Vec::new(),
            parser: Parser::new(),
            ended: false,
            error: None,
        }
    }

    /// The next puzzles, up to `most`. It waits for input only until it has one, so an empty batch
    /// means the end of the text (or that `most` is 0).
    pub fn read_batch(&mut self, most: usize) -> Result<Vec<Grid>, ReadError> {
        self.wait_for_puzzle()?;
        let ready = &mut self.parser.ready;
        Ok(ready.drain(..most.min(ready.len())).collect())
    }

    fn wait_for_puzzle(&mut self) -> Result<(), ReadError> {
        while self.parser.ready.is_empty() {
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
        let chunk = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            chunk => chunk.map_err(|error| self.parser.error(error.into()))?,
        };
        if chunk.is_empty() {
            self.ended = true;
            self.parser.parse_line(&self.unfinished)?;
            return self.parser.finish();
        }
        let first_end = memchr::memchr(b'\n', chunk).unwrap_or(chunk.len());
        if self.unfinished.len() + first_end > MAX_LINE {
            return Err(self.parser.error(Cause::LongLine));
        }
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', chunk) {
            if self.unfinished.is_empty() {
                self.parser.parse_line(&chunk[start..end])?;
            } else {
                self.unfinished.extend_from_slice(&chunk[start..end]);
                self.parser.parse_line(&self.unfinished)?;
                self.unfinished.clear();
            }
            start = end + 1;
        }
        self.unfinished.extend_from_slice(&chunk[start..]);
        let length = chunk.len();
        self.source.consume(length);
        Ok(())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.wait_for_puzzle().map(|()| self.parser.ready.pop_front()).transpose()
    }
}

/// A board's weights: exactly 81 whole numbers from 0 to 1,000,000, in row order.
pub fn weights(source: impl Read) -> Result<Weights, ReadError> {
    let mut text = String::new();
    let read = source.take(MAX_LINE as u64).read_to_string(&mut text);
    read.map_err(|error| ReadError { line: 1, cause: error.into() })?;
    let mut values = Vec::new();
    for (line, words) in (1..).zip(text.lines()) {
        for word in words.split_whitespace() {
            let value = word.parse().ok().filter(|&value| value <= Weights::MAX);
            values
                .push(value.ok_or_else(|| ReadError { line, cause: Cause::Weight(word.into()) })?);
        }
    }
    let cause = Cause::WeightCount(values.len());
    let values = values.try_into().or(Err(ReadError { line: 1, cause }))?;
    Ok(Weights::new(values).expect("each weight was checked"))
}
