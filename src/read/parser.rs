//! Sends each line to the module that reads its kind.

use super::cell::{Cell, Goal};
use super::comments::{Comments, without_comment};
use super::error::{Cause, ReadError};
use super::fields::Fields;
use super::fold::fold;
use super::foreign::ForeignRows;
use super::found::{Found, Record};
use super::names::{self, Role};
use super::nested::{self, Nested};
use super::rows::{self, Line, Rows, Scanner};
use super::table::Table;
use super::words;
use crate::board::{CELLS, Grid};

pub(super) struct Parser {
    pub found: Found,
    rows: Rows,
    nested: Nested,
    table: Option<Table>,
    comments: Comments,
    foreign: ForeignRows,
    /// Whether the section in hand, such as `[State]`, is left out.
    skipping: bool,
    /// Whether a section has been called a puzzle, so that the others are none.
    has_puzzle_section: bool,
    // Buffers, kept so that a line allocates nothing.
    scanner: Scanner,
    fields: Fields,
    folded: String,
    grids: Vec<Grid>,
}

impl Parser {
    pub fn new(goal: Goal) -> Parser {
        Parser {
            found: Found::new(goal),
            rows: Rows::default(),
            nested: Nested::default(),
            table: None,
            comments: Comments::default(),
            foreign: ForeignRows::default(),
            skipping: false,
            has_puzzle_section: false,
            scanner: Scanner::default(),
            fields: Fields::default(),
            folded: String::new(),
            grids: Vec::new(),
        }
    }

    /// Takes the commonest lines by a short cut, and the others the long way.
    #[inline]
    pub fn line(&mut self, number: u64, line: &[u8]) -> Result<(), ReadError> {
        if let Some(result) = self.short_cut(number, line) {
            return result;
        }
        let mut buffer = std::mem::take(&mut self.folded);
        let line = fold(line, &mut buffer);
        let result = self.short_cut(number, line).unwrap_or_else(|| self.any_line(number, line));
        self.folded = buffer;
        result
    }

    /// Checks that the text may end here.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.nested.finish()?;
        self.table.as_ref().map_or(Ok(()), Table::finish)?;
        self.rows.finish(&mut self.found)
    }

    /// Takes the line if it is a whole puzzle and nothing else, or a row in a usual shape.
    #[inline(always)]
    fn short_cut(&mut self, number: u64, line: &[u8]) -> Option<Result<(), ReadError>> {
        let enclosed = self.nested.is_open() || self.table.as_ref().is_some_and(Table::is_open);
        if enclosed || self.skipping || self.found.goal != Goal::Puzzles {
            return None;
        }
        if self.rows.is_idle()
            && let Some(grid) = words::clean(line)
        {
            self.found.puzzle(grid);
            return Some(Ok(()));
        }
        let row = self.scanner.usual_row(number, line).filter(|_| self.table.is_none())?;
        Some(self.rows.row(row, &mut self.found))
    }

    fn any_line(&mut self, number: u64, line: &[u8]) -> Result<(), ReadError> {
        let Parser { found, rows, .. } = self;
        if self.nested.is_open() {
            return self.nested.read(number, line, rows, found).map(drop);
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.is_open()) {
            return table.read(number, line, found).map(drop);
        }
        let trimmed = line.trim_ascii();
        let record_of = || self.table.as_mut()?.delimiter_of_record(line);
        let data = self.comments.data(number, line, record_of)?;
        if let Some(table) = &mut self.table
            && data.is_some()
            && rows.is_idle()
            && table.read(number, line, found)?
        {
            return Ok(());
        }
        if let Some(name) = section_name(trimmed) {
            let role = names::role(name);
            self.has_puzzle_section |= role == Role::Puzzle;
            self.skipping = role == Role::Other || role == Role::Unknown && self.has_puzzle_section;
            return rows.before_puzzle(found);
        }
        if self.skipping {
            return Ok(());
        }
        let Some(line) = data else {
            self.check_blanks(number, line)?;
            return self.comment(names::role(trimmed));
        };
        // Mail and forums quote with `> `.
        let unquoted = line.strip_prefix(b"> ").unwrap_or(line);
        let mut text = without_line_break(without_comment(unquoted));
        if let Some((name, first_line)) = opens_long_string(text) {
            rows.before_puzzle(found)?;
            found.title(names::role(name));
            text = first_line;
        }
        if nested::starts(text) {
            let is_row = self.nested.read(number, line, rows, found)?;
            return if is_row { Ok(()) } else { rows.before_puzzle(found) };
        }
        let damage = match found.goal {
            Goal::Puzzles => words::in_line(text, &mut self.grids).err(),
            Goal::Weights => None,
        };
        if self.grids.is_empty() {
            self.check_blanks(number, line)?;
            return self.row_or_title(number, text, damage);
        }
        rows.learn_style(trimmed);
        rows.before_puzzle(found)?;
        damage.map_or(Ok(()), |cause| Err(cause.at(number)))?;
        let label = text.iter().position(|&byte| byte == b':').map(|colon| &text[..colon]);
        found.title(label.map_or(Role::Unknown, names::role));
        let mut record = Record::default();
        self.grids.drain(..).for_each(|grid| record.push(grid, found));
        record.end(found);
        Ok(())
    }

    /// Reads a line with no whole puzzle in a word, though a word may show `damage`.
    fn row_or_title(
        &mut self,
        number: u64,
        text: &[u8],
        damage: Option<Cause>,
    ) -> Result<(), ReadError> {
        let Parser { found, rows, .. } = self;
        let cause = match (self.scanner.scan(number, text, found.goal), damage) {
            (Ok(Line::Row(row)), _) if !numbers_columns(row.cells, found.goal) => {
                return rows.row(row, found);
            }
            (Ok(Line::Gap), None) => return rows.gap(found),
            (_, Some(cause)) | (Err(cause), _) => cause,
            (Ok(_), None) => {
                rows.before_puzzle(found)?;
                found.title(names::role(text.trim_ascii()));
                self.table = Table::from_header(text, &mut self.fields).or(self.table.take());
                return Ok(());
            }
        };
        Err(self.refuse(cause.at(number)))
    }

    /// A comment is a gap, but a heading such as `## Solution` between grids is a title too.
    fn comment(&mut self, role: Role) -> Result<(), ReadError> {
        let role = if self.rows.is_midway() { Role::Unknown } else { role };
        if role == Role::Other {
            self.rows.before_puzzle(&mut self.found)?;
        }
        self.found.title(role);
        self.rows.gap(&mut self.found)
    }

    /// Checks that the line does not belong to a puzzle whose blanks are unknown.
    fn check_blanks(&mut self, number: u64, line: &[u8]) -> Result<(), ReadError> {
        match self.found.goal {
            Goal::Puzzles => self.foreign.check(number, line).map_err(|error| self.refuse(error)),
            Goal::Weights => Ok(()),
        }
    }

    /// Hands out the puzzles held back above the damage, which are still good.
    fn refuse(&mut self, error: ReadError) -> ReadError {
        let _ = self.rows.finish(&mut self.found);
        error
    }
}

/// Whether the cells are a header that numbers 81 columns.
fn numbers_columns(cells: &[Cell], goal: Goal) -> bool {
    let numbers = cells.strip_prefix(&[Cell::EMPTY]).unwrap_or(cells);
    goal == Goal::Puzzles && numbers.len() == CELLS && rows::counts(numbers.iter().copied())
}

fn section_name(line: &[u8]) -> Option<&[u8]> {
    let name = line.strip_prefix(b"[")?.strip_suffix(b"]")?;
    let word = name.first_chunk::<3>()?.iter().all(u8::is_ascii_alphabetic);
    (word && !name.iter().any(|byte| b",[".contains(byte))).then_some(name)
}

/// The name and the start of the text in Python's `name = """text`.
fn opens_long_string(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let (name, value) = line.split_at(memchr::memchr(b'=', line)?);
    let ([b'"', b'"', b'"', text @ ..] | [b'\'', b'\'', b'\'', text @ ..]) =
        value[1..].trim_ascii()
    else {
        return None;
    };
    (!words::has_puzzle(name)).then_some((name.trim_ascii(), text))
}

/// Markdown keeps rows apart with a backslash or a tag.
fn without_line_break(line: &[u8]) -> &[u8] {
    let breaks: [&[u8]; 3] = [b"\\", b"<br>", b"<br/>"];
    breaks.iter().find_map(|mark| line.trim_ascii_end().strip_suffix(*mark)).unwrap_or(line)
}
