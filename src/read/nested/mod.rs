//! Grids in brackets: JSON, and the lists and arrays that Python, NumPy and others print.
//!
//! One lenient scanner serves them all, a line at a time, so a puzzle is handed out when its
//! bracket closes, however large the document around it.

mod frame;
mod syntax;

use frame::Frame;
pub(super) use syntax::starts;

use super::cell::{Cell, Goal, SIDE};
use super::error::{Cause, ReadError};
use super::foreign;
use super::found::{Found, Record};
use super::names::{self, Role};
use super::rows::{Form, Row, Rows};
use super::words;
use crate::board::{CELLS, Grid};

/// The most brackets open at once.
pub(super) const MAX_DEPTH: usize = 64;

/// A shorter list is a pair of coordinates or the like.
const SHORTEST_ROW: usize = 4;

#[derive(Default)]
pub(super) struct Nested {
    frames: Vec<Frame>,
    /// The cells of the open frames, at most 81 for each, with their lines.
    cells: Vec<(Cell, u64)>,
    /// The grids of this line that lie in no other bracket.
    record: Record,
    /// How many cells of this line lie in no bracket.
    loose: usize,
}

impl Nested {
    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Checks that the text may end here.
    pub fn finish(&self) -> Result<(), ReadError> {
        let unclosed = |frame: &Frame| Cause::Unmatched(frame.bracket.into()).at(frame.line);
        self.frames.last().map(unclosed).map_or(Ok(()), Err)
    }

    /// Scans a line. A list of cells that lies in no other is a row like any in plain text, and
    /// goes to `rows`. Returns whether there was such a list.
    pub fn read(
        &mut self,
        line: u64,
        text: &[u8],
        rows: &mut Rows,
        found: &mut Found,
    ) -> Result<bool, ReadError> {
        self.loose = 0;
        let any_row = self.scan(line, text, rows, found);
        std::mem::take(&mut self.record).end(found);
        any_row
    }

    fn scan(
        &mut self,
        line: u64,
        mut text: &[u8],
        rows: &mut Rows,
        found: &mut Found,
    ) -> Result<bool, ReadError> {
        let mut any_row = false;
        while let [first, rest @ ..] = text {
            text = match first {
                b' ' | b'\t' | b',' | b';' | b':' | b'=' => rest,
                b'#' => break,
                b'/' if rest.starts_with(b"/") => break,
                b'[' | b'{' | b'(' => self.open(*first, line).map(|()| rest)?,
                b']' | b'}' | b')' => {
                    any_row |= self.close(*first, line, rows, found)?;
                    rest
                }
                b'0'..=b'9' if self.take_digit(*first, rest, line) => rest,
                _ => {
                    let (token, rest) = syntax::token(text);
                    self.token(token, rest, line, rows, found)?;
                    rest
                }
            };
        }
        Ok(any_row)
    }

    fn open(&mut self, bracket: u8, line: u64) -> Result<(), ReadError> {
        if self.frames.len() == MAX_DEPTH {
            return Err(Cause::Deep.at(line));
        }
        let (skipped, start) = (self.is_skipping(), self.cells.len());
        self.frames.push(Frame { bracket, line, skipped, start, ..Frame::default() });
        Ok(())
    }

    /// A short cut for the commonest token, a lone digit in a list. Returns whether it was one.
    #[inline]
    fn take_digit(&mut self, digit: u8, rest: &[u8], line: u64) -> bool {
        let (Some(list), [b',' | b']', ..]) = (self.frames.last_mut(), rest) else { return false };
        let is_cell = list.key.is_none() && !list.skipped && self.cells.len() < list.start + CELLS;
        if is_cell {
            list.values += 1;
            self.cells.push((Cell::from_known_mark(digit), line));
        }
        is_cell
    }

    fn is_skipping(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.skipped || frame.key == Some(Role::Other))
    }

    fn token(
        &mut self,
        token: &[u8],
        rest: &[u8],
        line: u64,
        rows: &mut Rows,
        found: &mut Found,
    ) -> Result<(), ReadError> {
        let unescaped: Option<String> =
            token.contains(&b'\\').then(|| serde_json::from_slice(token).ok()).flatten();
        let (text, quoted) = match (&unescaped, token) {
            (Some(text), _) => (text.as_bytes(), true),
            (_, [b'"', text @ .., b'"'] | [b'\'', text @ .., b'\'']) => (text, true),
            _ => (token, false),
        };
        let (text, next) = (text.trim_ascii(), rest.trim_ascii_start().first());
        if matches!(next, Some(b':' | b'=')) {
            // An object may map puzzles to their solutions.
            let skipped = self.frames.last().is_some_and(|frame| frame.skipped);
            let wanted = found.goal == Goal::Puzzles && !skipped;
            let grid = if wanted { words::in_string(text).map_err(|c| c.at(line))? } else { None };
            match self.frames.last_mut() {
                Some(frame) => {
                    frame.key = Some(names::role(text));
                    frame.promises_grid |= text.eq_ignore_ascii_case(b"puzzle") && !frame.skipped;
                }
                None => found.title(names::role(text)),
            }
            return grid.map_or(Ok(()), |grid| self.grid(grid, rows, found));
        }
        // A word before a bracket names a function or a type.
        if self.is_skipping() || !quoted && next == Some(&b'(') {
            return Ok(());
        }
        if found.goal == Goal::Puzzles
            && let Some(grid) = words::in_string(text).map_err(|cause| cause.at(line))?
        {
            return self.grid(grid, rows, found);
        }
        let beside_grid = self.frames.last().is_some_and(|it| it.key.is_some() && it.has_grid);
        if !beside_grid && words::has_rounded_grid(text) {
            return Err(Cause::Rounded.at(line));
        }
        self.loose += usize::from(!self.is_open() && Cell::from_word(text).is_some());
        if self.loose == SIDE {
            return Err(Cause::Unbracketed.at(line));
        }
        let Some(frame) = self.frames.last_mut().filter(|frame| frame.key.is_none()) else {
            return Ok(());
        };
        let marks = || text.iter().filter(|byte| !b" ,|".contains(byte));
        let row = || marks().filter_map(|&mark| Cell::from_mark(mark));
        let is_row = quoted && text.len() >= SHORTEST_ROW && row().count() == marks().count();

        let room = frame.start + CELLS - self.cells.len();
        if is_row && found.goal == Goal::Puzzles {
            frame.add_row(row().count(), None, line);
            self.cells.extend(row().take(room).map(|cell| (cell, line)));
            return Ok(());
        }
        let cell = Cell::from_word(text);
        if cell.is_none()
            && let Some(cause) = foreign::row(text)
        {
            frame.add_row(SIDE, Some(cause.at(line)), line);
            return Ok(());
        }
        frame.values += 1;
        if cell.is_none() {
            // One character over and over is an unknown blank, and the list is still a row.
            let repeated = matches!(&frame.flaw, Some(ReadError { cause: Cause::Number(word), .. })
                if word.as_bytes() == text && word.chars().count() == 1);
            frame.words += usize::from(!repeated);
            frame.flaw.get_or_insert_with(|| found.goal.refuse(text).at(line));
        }
        self.cells.extend(cell.filter(|_| room > 0).map(|cell| (cell, line)));
        Ok(())
    }

    /// Returns whether the closed list went to `rows`.
    fn close(
        &mut self,
        bracket: u8,
        line: u64,
        rows: &mut Rows,
        found: &mut Found,
    ) -> Result<bool, ReadError> {
        let pair = |frame: &Frame| matches!(&[frame.bracket, bracket], b"[]" | b"{}" | b"()");
        let unmatched = || Cause::Unmatched(bracket.into()).at(line);
        let mut frame = self.frames.pop().filter(pair).ok_or_else(unmatched)?;
        frame.record.end(found);
        // A list that is itself an item is a record. Otherwise only one line makes a pair.
        let is_pair = match self.frames.last().map(|parent| parent.key) {
            Some(None) => true,
            Some(Some(Role::Puzzle)) => false,
            _ => frame.line == line,
        };
        frame.list.end(is_pair, found);
        // `array([1, 2, …])` is the row inside it.
        if frame.rows == 1 && frame.bracket == b'(' {
            (frame.rows, frame.values) = (0, self.cells.len() - frame.start);
        }
        // `np.int64(7)` is the cell inside it.
        if (frame.bracket, frame.rows, frame.values, frame.words) == (b'(', 0, 1, 0)
            && let Some(list) = self.frames.last_mut().filter(|list| list.key.is_none())
        {
            list.values += 1;
            self.cells.truncate(list.start + CELLS);
            return Ok(false);
        }
        let has_cells = frame.values >= SHORTEST_ROW && frame.words * 2 < frame.values;
        let is_grid = frame.rows >= SHORTEST_ROW || has_cells && frame.values > CELLS / 2;
        if is_grid {
            frame.expect_grid(self.cells.len() - frame.start)?;
            let own = &self.cells[frame.start..];
            let grid = found.interpret(&std::array::from_fn(|index| own[index].0));
            if let Some(grid) = grid.map_err(|(index, cause)| cause.at(own[index].1))? {
                self.grid(grid, rows, found)?;
            }
        } else if frame.promises_grid && !frame.has_grid && found.goal == Goal::Puzzles {
            return Err(Cause::Record.at(frame.line));
        } else if frame.rows > 0 && frame.key.is_none() && frame.flaw.is_none() {
            return Err(Cause::Rows(frame.rows).at(frame.line));
        } else if has_cells && frame.rows == 0 {
            if let Some(parent) = self.frames.last_mut() {
                parent.add_row(frame.values, frame.flaw, frame.line);
                self.cells.truncate(parent.start + CELLS);
                return Ok(false);
            }
            frame.flaw.map_or(Ok(()), Err)?;
            let cells: Vec<Cell> = self.cells.drain(..).map(|(cell, _)| cell).collect();
            let row = Row {
                line: frame.line,
                cells: &cells,
                form: Form::LIST,
                length: 0,
                aligned: false,
                parted: false,
            };
            return rows.row(row, found).map(|()| true);
        }
        self.cells.truncate(frame.start);
        Ok(false)
    }

    fn grid(&mut self, grid: Grid, rows: &mut Rows, found: &mut Found) -> Result<(), ReadError> {
        rows.before_puzzle(found)?;
        self.frames.iter_mut().for_each(|frame| frame.has_grid = true);
        match self.frames.last_mut() {
            Some(object) if object.key.is_some() => object.record.push(grid, found),
            Some(frame) => frame.list.push(grid, found),
            None => self.record.push(grid, found),
        }
        Ok(())
    }
}
