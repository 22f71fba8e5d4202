//! Tells a row of blanks from a rule or a margin, by the rows around it.
//!
//! `---------`, `|   |   |   |` and `,,,,,,,,` are *bare*: each is a row only in a file that
//! writes its blanks that way. Lines are held back from a bare one until that is known.

use super::block::Block;
use super::{Form, Row, Spacing, layout};
use crate::board::CELLS;
use crate::read::cell::{Cell, SIDE};
use crate::read::error::{Cause, ReadError};
use crate::read::found::Found;

/// The most lines held back: a whole number of grids, with or without a line between them.
const MAX_HELD: usize = 900;

/// How a row is written.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Style {
    blank: Cell,
    form: Form,
    length: usize,
}

struct Held {
    line: u64,
    cells: Vec<Cell>,
    form: Form,
    length: usize,
    aligned: bool,
    /// The lines of gap after it.
    gap: usize,
}

/// The lines of grids on their way to being puzzles.
#[derive(Default)]
pub(in crate::read) struct Rows {
    block: Block,
    held: Vec<Held>,
    /// The style of the latest row with a blank that was not bare.
    style: Option<Style>,
}

impl Rows {
    /// Whether no line is waiting for others.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.held.is_empty() && self.block.is_empty()
    }

    pub fn row(&mut self, row: Row, found: &mut Found) -> Result<(), ReadError> {
        let (style, bare) = (row.style(), row.is_bare());
        let in_sheet = style.is_some_and(|style| style.blank == Cell::EMPTY);
        if row.cells.len() > SIDE && self.block.is_empty() && layout::are_labels(row.cells) {
            // Whatever is empty above column labels is a margin.
            self.held.truncate(
                self.held.iter().rposition(|held| !held.row().is_bare()).map_or(0, |last| last + 1),
            );
            self.release(found)?;
        }
        // The 0 of labels that count from it says nothing of how blanks are written.
        if !(bare || self.block.is_empty() && layout::are_labels(row.cells)) {
            self.style = style.or(self.style);
        }
        // Within a grid, the rows above have shown how blanks are written.
        let known = || match self.style {
            Some(known) if self.block.has_blank() => !in_sheet || known.blank != Cell::EMPTY,
            _ => false,
        };
        if self.held.is_empty() && (!bare || known()) {
            return self.pass(row, !bare || style == self.style, found);
        }
        let Row { line, form, length, aligned, .. } = row;
        self.held.push(Held { line, cells: row.cells.to_vec(), form, length, aligned, gap: 0 });
        let waiting = bare || style.is_none() || in_sheet && self.is_sheet();
        if waiting && row.cells.len() <= CELLS && self.lines() < MAX_HELD {
            return Ok(());
        }
        self.release(found)
    }

    /// A blank line, a rule or a comment.
    pub fn gap(&mut self, found: &mut Found) -> Result<(), ReadError> {
        if self.is_sheet() && (self.lines().is_multiple_of(SIDE) || self.has_header()) {
            self.release(found)?;
        }
        match self.held.last_mut() {
            Some(held) => held.gap += 1,
            None => self.block.gap(),
        }
        Ok(())
    }

    /// Notes how a line with a whole puzzle writes its blanks.
    pub fn learn_style(&mut self, line: &[u8]) {
        if line.len() == CELLS
            && let Some(blank) =
                line.iter().filter_map(|&mark| Cell::from_mark(mark)).find(|cell| cell.is_blank())
        {
            let form = Form { spacing: Spacing::Packed, ..Form::PLAIN };
            self.style = Some(Style { blank, form, length: CELLS });
        }
    }

    /// Whether a grid has begun and surely lacks rows.
    pub fn is_midway(&self) -> bool {
        !self.block.is_empty() && self.lines() < SIDE
    }

    /// A title, or a puzzle in another form: no grid goes on past it.
    pub fn before_puzzle(&mut self, found: &mut Found) -> Result<(), ReadError> {
        self.release(found)?;
        self.block.drop_number(found);
        self.block.end(found)
    }

    pub fn finish(&mut self, found: &mut Found) -> Result<(), ReadError> {
        self.release(found)?;
        self.block.end(found)
    }

    fn pass(&mut self, row: Row, is_row: bool, found: &mut Found) -> Result<(), ReadError> {
        if is_row {
            return self.block.push(row, found);
        }
        self.block.gap();
        Ok(())
    }

    /// The lines in the block and those held after it.
    fn lines(&self) -> usize {
        self.block.lines() + self.held.len()
    }

    /// Whether the held lines start with an empty row of a sheet.
    fn is_sheet(&self) -> bool {
        self.held.first().is_some_and(|held| held.cells[0] == Cell::EMPTY)
    }

    /// Whether exactly nine rows follow column labels, or the empty header of a Markdown table.
    fn has_header(&self) -> bool {
        let [first, rest @ ..] = &self.held[..] else { return false };
        let ruled_off = || {
            first.form.framed && first.gap > 0 && rest[..SIDE - 1].iter().all(|held| held.gap == 0)
        };
        self.lines() == SIDE + 1
            && if self.block.is_empty() { ruled_off() } else { self.block.starts_with_labels() }
    }

    /// Drops a header, so that it is not counted among the rows of a sheet.
    fn drop_header(&mut self) -> Result<(), ReadError> {
        match self.held.last().filter(|last| last.row().is_bare() && !last.form.framed) {
            _ if self.block.is_empty() => _ = self.held.remove(0),
            // The labels could as well be a row, and the last row a margin.
            Some(last) => return Err(Cause::Margin.at(last.line)),
            None => self.block.drop_labels(),
        }
        Ok(())
    }

    fn release(&mut self, found: &mut Found) -> Result<(), ReadError> {
        let sheet = self.is_sheet() && self.style.is_none_or(|style| style.blank == Cell::EMPTY);
        // With no blank in sight, empty rows are margins.
        if sheet && self.style.is_some() && self.has_header() {
            self.drop_header()?;
        }
        let Some(first) = self.held.first() else { return Ok(()) };
        let mut empty = vec![false; self.block.lines()];
        let above = empty.len();
        empty.extend(self.held.iter().map(|held| held.row().is_bare()));
        let only_blanks = !empty.contains(&false) && empty.len() == SIDE;
        let keep = match sheet {
            true => Some(sheet_rows(&empty).ok_or(Cause::Margin.at(first.line))?),
            false => None,
        };
        for (index, held) in std::mem::take(&mut self.held).iter().enumerate() {
            let is_row = match &keep {
                Some(keep) => keep[above + index],
                None => !empty[above + index] || only_blanks || held.row().style() == self.style,
            };
            self.pass(held.row(), is_row, found)?;
            (0..held.gap).for_each(|_| self.block.gap());
        }
        Ok(())
    }
}

/// Which rows of a sheet belong to grids, given which are empty, if only one reading fits.
fn sheet_rows(empty: &[bool]) -> Option<Vec<bool>> {
    let runs_of = |n: usize| empty.split(|&empty| empty).all(|run| run.len().is_multiple_of(n));
    let filled = empty.iter().filter(|&&empty| !empty).count();
    let whole = empty.len().is_multiple_of(SIDE);
    let unmixed = || empty.chunks(SIDE).all(|grid| grid.iter().all(|&row| row == grid[0]));
    let between = |index: usize| index % (SIDE + 1) == SIDE;
    let spaced = matches!(empty.len() % (SIDE + 1), 0 | SIDE)
        && (0..empty.len()).all(|index| empty[index] || !between(index));
    if whole && unmixed() {
        Some(vec![true; empty.len()])
    } else if runs_of(SIDE) || !whole && runs_of(3) && filled.is_multiple_of(SIDE) {
        Some(empty.iter().map(|empty| !empty).collect())
    } else if whole && (!spaced || empty.len() == SIDE) {
        Some(vec![true; empty.len()])
    } else {
        // An empty first row could be the margin just as well as an empty last one.
        let shifts = empty[0] && empty.len().is_multiple_of(SIDE + 1);
        (spaced && !shifts).then(|| (0..empty.len()).map(|index| !between(index)).collect())
    }
}

impl Held {
    fn row(&self) -> Row<'_> {
        let Held { line, form, length, aligned, .. } = *self;
        Row { line, cells: &self.cells, form, length, aligned, parted: false }
    }
}

impl Row<'_> {
    fn is_bare(&self) -> bool {
        let first = self.cells[0];
        matches!(first, Cell::Blank('-' | '_' | '*' | ' ') | Cell::EMPTY)
            && self.form != Form::LIST
            && !self.form.labelled
            && self.cells.iter().all(|&cell| cell == first)
    }

    fn style(&self) -> Option<Style> {
        // An empty field beside marked blanks is a margin.
        let marked = self.cells.iter().rfind(|&&cell| cell.is_blank() && cell != Cell::EMPTY);
        let blank = *marked.or_else(|| self.cells.iter().find(|cell| cell.is_blank()))?;
        let fixed_length = !matches!(blank, Cell::EMPTY | Cell::Blank(' '));
        Some(Style { blank, form: self.form, length: if fixed_length { self.length } else { 0 } })
    }
}
