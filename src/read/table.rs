//! Tables with a puzzle in each record, whose header says where it is.

use super::cell::{Cell, Goal};
use super::error::{Cause, ReadError};
use super::fields::{self, Fields};
use super::found::{Found, Record};
use super::names::{self, Role};
use super::{lines, words};
use crate::board::CELLS;

pub(super) struct Table {
    delimiter: u8,
    roles: Vec<Role>,
    /// The first of 81 columns that hold a cell each.
    first_cell: Option<usize>,
    /// The column that held the last puzzle.
    puzzle_column: Option<usize>,
    /// A record with a line end inside quotes, so far, and the line where it starts.
    open: Option<(u64, Vec<u8>)>,
    fields: Fields,
}

impl Table {
    /// The table that this line is the header of, if it names a puzzle, a solution or 81 cells.
    pub fn from_header(line: &[u8], fields: &mut Fields) -> Option<Table> {
        let (delimiter, 1..) = fields::delimiter(line, b"|\t;,") else { return None };
        fields.split(line, delimiter);
        let roles: Vec<Role> = fields.iter().map(names::role).collect();
        let mut run = 0;
        let last_cell = fields.iter().zip(&roles).position(|(name, &role)| {
            let numbered = name.last().is_some_and(u8::is_ascii_digit) && !name.contains(&b' ');
            run = if numbered && role != Role::Other { run + 1 } else { 0 };
            run == CELLS
        });
        let first_cell = last_cell.map(|last| last + 1 - CELLS);
        let telling = first_cell.is_some() || roles.iter().any(|&role| role != Role::Unknown);
        let fields = Fields::default();
        telling.then_some(Table {
            delimiter,
            roles,
            first_cell,
            puzzle_column: None,
            open: None,
            fields,
        })
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Reads the line if it is one of this table's records, and says whether it was.
    pub fn read(&mut self, number: u64, line: &[u8], found: &mut Found) -> Result<bool, ReadError> {
        let odd_quotes = memchr::memchr_iter(b'"', line).count() % 2 == 1;
        if let Some((start, mut record)) = self.open.take() {
            lines::extend(&mut record, line, start, lines::MAX_LINE)?;
            if odd_quotes {
                let read = self.record(&record, found).map_err(|cause| cause.at(start))?;
                return if read { Ok(true) } else { Err(Cause::Record.at(start)) };
            }
            record.push(b' ');
            self.open = Some((start, record));
            return Ok(true);
        }
        let opens_field = |at: usize| at == 0 || line[at - 1] == self.delimiter;
        if odd_quotes && memchr::memrchr(b'"', line).is_some_and(opens_field) {
            self.open = Some((number, [line, b" "].concat()));
            return Ok(true);
        }
        self.record(line, found).map_err(|cause| cause.at(number))
    }

    /// Checks that the text may end here.
    pub fn finish(&self) -> Result<(), ReadError> {
        self.open.as_ref().map_or(Ok(()), |(start, _)| Err(Cause::Unmatched('"').at(*start)))
    }

    /// The delimiter, if the line fits this table and has its puzzle after the first field.
    pub fn delimiter_of_record(&mut self, line: &[u8]) -> Option<u8> {
        let fits = self.split(line);
        let mut columns = self.fields.iter().zip(&self.roles).skip(1);
        let has_puzzle = match self.first_cell {
            Some(first) => first > 0,
            // Where the puzzle comes first, the mark is on the puzzle itself.
            None if self.fields.iter().next().is_some_and(words::has_puzzle) => false,
            None => columns.any(|(field, &role)| role != Role::Other && words::has_puzzle(field)),
        };
        (fits && has_puzzle).then_some(self.delimiter)
    }

    /// Splits the line, and says whether it has this table's columns and something in them.
    fn split(&mut self, line: &[u8]) -> bool {
        self.fields.split(line, self.delimiter);
        let (width, empty) = (self.roles.len(), <[u8]>::is_empty);
        // A delimiter may end the records and not the header.
        let fits = self.fields.iter().len() >= width && self.fields.iter().skip(width).all(empty);
        fits && !self.fields.iter().all(empty)
    }

    fn record(&mut self, line: &[u8], found: &mut Found) -> Result<bool, Cause> {
        if !self.split(line) {
            return Ok(false);
        }
        if self.fields.iter().next().is_some_and(|first| first.eq_ignore_ascii_case(b"total")) {
            return Ok(true);
        }
        match self.first_cell {
            // Here an extra field may be a cell that has pushed a blank off the end.
            Some(_) if self.fields.iter().len() > self.roles.len() => Ok(false),
            Some(first) => self.cell_columns(first, found),
            None if found.goal == Goal::Puzzles => self.puzzle_columns(found),
            None => Ok(false),
        }
    }

    fn cell_columns(&self, first: usize, found: &mut Found) -> Result<bool, Cause> {
        let mut cells = [Cell::EMPTY; CELLS];
        for (cell, field) in cells.iter_mut().zip(self.fields.iter().skip(first)) {
            *cell = Cell::from_word(field).ok_or_else(|| found.goal.refuse(field))?;
        }
        found.cells(&cells).map(|()| true).map_err(|(_, cause)| cause)
    }

    fn puzzle_columns(&mut self, found: &mut Found) -> Result<bool, Cause> {
        for wanted in [Role::Puzzle, Role::Unknown] {
            let (mut record, mut first, mut rounded) = (Record::default(), None, false);
            for (column, field) in self.fields.iter().enumerate() {
                let ruled = || field.iter().all(|byte| b"-:".contains(byte));
                if self.roles.get(column) != Some(&wanted) || ruled() {
                    continue;
                }
                match words::in_string(field)? {
                    Some(grid) => {
                        record.push(grid, found);
                        first.get_or_insert(column);
                    }
                    None => rounded |= words::has_rounded_grid(field),
                }
            }
            if rounded && (first.is_none() || wanted == Role::Puzzle) {
                return Err(Cause::Rounded);
            }
            record.end(found);
            if first.is_some() {
                self.puzzle_column = first;
                return Ok(true);
            }
        }
        // A record without its puzzle would shift the answers. A note is no record.
        let numeric = |field: &[u8]| field.first().is_some_and(u8::is_ascii_digit);
        let mut fields = self.fields.iter().enumerate();
        let named = self.roles.contains(&Role::Puzzle);
        let lacking = fields.any(|(column, field)| {
            let expected = self.puzzle_column.is_some_and(|own| column == own || column == 0);
            let solution = || words::clean(field).is_some();
            expected && numeric(field) || (named || self.puzzle_column.is_some()) && solution()
        });
        if lacking { Err(Cause::Record) } else { Ok(false) }
    }
}
