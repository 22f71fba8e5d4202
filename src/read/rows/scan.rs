//! Decides whether a line is a row, a rule or a title, and finds a row's cells.

use super::prose::{self, NEARLY_A_ROW};
use super::{Form, Row, Spacing, framed, usual};
use crate::board::CELLS;
use crate::read::cell::{self, Cell, Goal, SIDE};
use crate::read::error::Cause;
use crate::read::fields::{self, Fields};

/// The most digits in a count of puzzles. One more would be a row that has lost a cell.
const LONGEST_COUNT: usize = 7;

pub(in crate::read) enum Line<'a> {
    Row(Row<'a>),
    /// A blank line or a rule.
    Gap,
    Title,
}

#[derive(Default)]
pub(in crate::read) struct Scanner {
    cells: Vec<Cell>,
    fields: Fields,
    aligned: bool,
}

impl Scanner {
    /// A row of a puzzle in one of the [`usual`] shapes, which are common enough to be tried first.
    #[inline(always)]
    pub fn usual_row(&mut self, line: u64, text: &[u8]) -> Option<Row<'_>> {
        usual::row(line, text, &mut self.cells)
    }

    pub fn scan(&mut self, line: u64, text: &[u8], goal: Goal) -> Result<Line<'_>, Cause> {
        let trimmed = text.trim_ascii();
        if prose::is_numeric_title(trimmed, goal) {
            return Ok(Line::Title);
        }
        let unlabelled = prose::without_label(trimmed);
        let form = self.cells(text, goal).or_else(|| {
            let form = self.cells(unlabelled?, goal).filter(|_| self.cells.len() >= SIDE)?;
            Some(Form { labelled: true, ..form })
        });
        let form = form.or_else(|| {
            let cells = prose::without_remarks(trimmed);
            self.cells(cells, goal).filter(|_| self.cells.len() == CELLS)
        });
        let ornament = !text.iter().any(|&byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let width = self.cells.len();
        // Without a digit, a line is a row only if it has a row's cells, or is plainly blanks.
        let blanks = || self.cells.iter().all(|&c| c == Cell::Blank('.') || c == Cell::EMPTY);
        let plausible = !ornament
            || (width == SIDE || width == CELLS) && self.cells.iter().all(|&c| c == self.cells[0])
            || blanks() && (width >= NEARLY_A_ROW || width > 0 && form == Some(Form::PLAIN));
        // A sheet that has a puzzle in each row is wide, and its empty rows are margins.
        let margin = width > CELLS / 2 && self.cells.iter().all(|&cell| cell == Cell::EMPTY);
        match form {
            Some(form) if plausible && !margin => Ok(Line::Row(Row {
                line,
                cells: &self.cells,
                form,
                length: trimmed.len(),
                aligned: self.aligned,
                parted: width > SIDE && (trimmed.contains(&b'\t') || trimmed.len() >= 2 * width),
            })),
            _ if ornament => Ok(Line::Gap),
            _ => prose::damage(trimmed, goal).map_or(Ok(Line::Title), Err),
        }
    }

    /// Finds the cells, if the line holds nothing else.
    fn cells(&mut self, line: &[u8], goal: Goal) -> Option<Form> {
        self.cells.clear();
        self.aligned = false;
        let (delimiter, count) = fields::delimiter(line, b"\t|;,");
        let framed = line.contains(&b'|');
        let form = |spacing| Form { spacing, framed, labelled: false };
        match delimiter {
            b',' | b';' if count >= 3 => {
                return self.delimited(line, delimiter, goal).map(|()| form(Spacing::Delimited));
            }
            b'\t' if count >= NEARLY_A_ROW && has_empty_cells(line) => {
                self.aligned = true;
                return self.delimited(line, delimiter, goal).map(|()| Form::PLAIN);
            }
            b'|' if count >= SIDE - 1 => {
                if framed::boxed_cells(line.trim_ascii(), &mut self.cells).is_some() {
                    return Some(form(Spacing::Spaced));
                }
                self.cells.clear();
            }
            _ => {}
        }
        // In a frame the spacing may not show, so it is no part of the form.
        self.aligned = framed && framed::placed_cells(line, &mut self.cells).is_some();
        if self.aligned {
            return Some(form(Spacing::Spaced));
        }
        self.cells.clear();
        self.aligned = delimiter == b'\t' && count == SIDE - 1;
        let spacing = self.words(line, goal)?;
        Some(form(if framed { Spacing::Spaced } else { spacing }))
    }

    fn delimited(&mut self, line: &[u8], delimiter: u8, goal: Goal) -> Option<()> {
        self.fields.split(line, delimiter);
        let mut names = 0;
        let all_cells = self.fields.iter().all(|field| {
            match Cell::from_word(field) {
                Some(cell) if field.len() < SIDE || field.contains(&b'e') => self.cells.push(cell),
                // A whole puzzle may have a name before it and remarks after it.
                None if field.len() > 2 && self.cells.len().is_multiple_of(CELLS) => names += 1,
                _ => return false,
            }
            true
        });
        if goal == Goal::Puzzles && cell::is_puzzle_and_solution(&self.cells) {
            self.cells.truncate(CELLS);
        }
        if all_cells && (names == 0 || self.cells.len() == CELLS) {
            return Some(());
        }
        // The fields may be the rows of a whole puzzle, or another mark may part rows or boxes.
        self.cells.clear();
        let is_row = match self.words(line, goal)? {
            Spacing::Packed => self.cells.len() > CELLS / 2,
            _ if self.cells.len() == CELLS => self.fields.iter().len() == CELLS - (SIDE - 1),
            _ => self.cells.len() == SIDE && self.fields.iter().len() == SIDE - 2,
        };
        is_row.then_some(())
    }

    fn words(&mut self, line: &[u8], goal: Goal) -> Option<Spacing> {
        let (count, length) = split(line).fold((0, 0), |(n, sum), word| (n + 1, sum + word.len()));
        let whole_number = |word: &[u8]| Cell::from_word(word).is_some();
        let packed = goal == Goal::Puzzles
            && match count {
                1 => length > LONGEST_COUNT || !split(line).all(whole_number),
                2..=4 => length >= count + 4,
                _ => length.abs_diff(CELLS) <= 1 && count <= CELLS / 3 + 1,
            };
        for word in split(line) {
            if packed {
                for &mark in word {
                    self.cells.push(Cell::from_mark(mark)?);
                }
            } else {
                self.cells.push(Cell::from_word(word).filter(|&cell| cell != Cell::EMPTY)?);
            }
        }
        Some(if packed { Spacing::Packed } else { Spacing::Spaced })
    }
}

/// The words of a line, without what frames or parts them.
pub(super) fn split(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let parts = |byte: &u8| {
        matches!(byte, b' ' | b'\t' | b'|' | b'!' | b',' | b';' | b'/' | b'"' | b'\'' | b'[' | b']')
    };
    line.split(parts).filter(|word| !matches!(*word, b"" | b":" | b"#"))
}

/// Whether tabs set fields apart, some of them empty, and are not merely white space.
fn has_empty_cells(line: &[u8]) -> bool {
    let fields = |line| <[u8]>::split(line, |&byte| byte == b'\t').map(<[u8]>::trim_ascii);
    let marks_blanks = fields(line)
        .skip(1)
        .filter_map(Cell::from_word)
        .any(|cell| cell.is_blank() && cell != Cell::EMPTY);
    let inner = || fields(line.trim_ascii());
    let is_empty = |field: &[u8]| matches!(field, b"" | b"\"\"");
    let full_row = inner().count() == SIDE && !inner().any(is_empty);
    !marks_blanks && !full_row && !fields(line).any(|field| field.contains(&b' '))
}
