//! Turns lines into puzzles.

use std::collections::VecDeque;

use super::error::{Cause, ReadError};
use crate::board::{CELLS, Grid};

const ROW: usize = 9;

/// A puzzle with this many lines of nine numbers is meant to be in rows.
const TELLING_ROWS: usize = 7;

pub(super) struct Parser {
    /// Puzzles that are complete and not yet handed out.
    pub ready: VecDeque<Grid>,
    /// The number of the line in hand.
    line: u64,
    found_puzzle: bool,
    /// The numbers of an unfinished puzzle.
    numbers: Vec<u8>,
    /// The lines that those came from, each with the count of all its words.
    lines: Vec<(u64, usize)>,
}

impl Parser {
    pub fn new() -> Parser {
        let (numbers, lines) = (Vec::new(), Vec::new());
        Parser { ready: VecDeque::new(), line: 1, found_puzzle: false, numbers, lines }
    }

    pub fn parse_line(&mut self, line: &[u8]) -> Result<(), ReadError> {
        match one_line_puzzle(line.trim_ascii()) {
            Some(puzzle) => self.accept(puzzle)?,
            None => self.parse_words(&String::from_utf8_lossy(line))?,
        }
        self.line += 1;
        Ok(())
    }

    /// Checks that the text may end here.
    pub fn finish(&self) -> Result<(), ReadError> {
        self.expect_no_numbers()?;
        if self.found_puzzle { Ok(()) } else { Err(ReadError { line: 1, cause: Cause::NoPuzzle }) }
    }

    /// An error on the line in hand.
    pub fn error(&self, cause: Cause) -> ReadError {
        ReadError { line: self.line, cause }
    }

    fn parse_words(&mut self, line: &str) -> Result<(), ReadError> {
        let words = line.split_whitespace().count();
        for (index, word) in line.split_whitespace().enumerate() {
            match word.as_bytes() {
                &[digit @ b'0'..=b'9'] => {
                    self.push_number(digit - b'0', words, index + 1 == words)?
                }
                short if short.len() < ROW => return Err(self.error(Cause::Number(word.into()))),
                _ => self.accept(word.parse().map_err(|error| self.error(Cause::Grid(error)))?)?,
            }
        }
        Ok(())
    }

    fn push_number(&mut self, number: u8, words: usize, ends_line: bool) -> Result<(), ReadError> {
        if self.lines.last().is_none_or(|&(line, _)| line != self.line) {
            self.lines.push((self.line, words));
        }
        self.numbers.push(number);
        let Ok(digits) = self.numbers[..].try_into() else { return Ok(()) };
        if !ends_line {
            self.expect_free_layout(words)?;
        }
        self.numbers.clear();
        self.lines.clear();
        self.accept(Grid::new(digits).map_err(|error| self.error(error.into()))?)
    }

    /// A puzzle may end in the middle of a line of so many words, unless the lines are rows or
    /// whole puzzles. Then it has lost or gained a number, and its answer would be wrong.
    fn expect_free_layout(&self, words: usize) -> Result<(), ReadError> {
        if let [(line, _), .., _] = self.lines[..]
            && words == CELLS
        {
            let own = self.lines.iter().rev().skip(1).map(|&(_, words)| words).sum();
            if own < CELLS {
                return Err(ReadError { line, cause: Cause::Incomplete(own) });
            }
        }
        let rows = self.lines.iter().filter(|&&(_, words)| words == ROW).count();
        match self.lines.iter().find(|&&(_, words)| words != ROW) {
            Some(&(line, words)) if rows >= TELLING_ROWS => {
                Err(ReadError { line, cause: Cause::Row(words) })
            }
            _ => Ok(()),
        }
    }

    fn expect_no_numbers(&self) -> Result<(), ReadError> {
        let cause = || Cause::Incomplete(self.numbers.len());
        self.lines.first().map_or(Ok(()), |&(line, _)| Err(ReadError { line, cause: cause() }))
    }

    #[inline]
    fn accept(&mut self, puzzle: Grid) -> Result<(), ReadError> {
        self.expect_no_numbers()?;
        self.found_puzzle = true;
        self.ready.push_back(puzzle);
        Ok(())
    }
}

/// The commonest line, in a loop that the compiler vectorises.
#[inline]
fn one_line_puzzle(line: &[u8]) -> Option<Grid> {
    let mut cells: [u8; CELLS] = line.try_into().ok()?;
    for cell in &mut cells {
        *cell = if *cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
    }
    Grid::new(cells).ok()
}
