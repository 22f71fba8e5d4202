//! Gathers rows until they make a grid.

use super::layout::{self, Piece};
use super::{Form, Row, Spacing};
use crate::board::CELLS;
use crate::read::cell::{self, Cell, Goal, SIDE};
use crate::read::error::{Cause, ReadError};
use crate::read::found::Found;

/// Why 81 cells are not yet handed out.
#[derive(Clone, Copy)]
enum Doubt {
    /// There is an odd gap above this piece. If the gap after the grid is narrower, the piece
    /// starts the next grid.
    Gap(Piece),
    /// The first row counts like column labels. It is such if just one more row follows.
    Labels,
}

/// The lines of an unfinished grid.
#[derive(Default)]
pub(super) struct Block {
    cells: Vec<Cell>,
    pieces: Vec<Piece>,
    form: Form,
    /// Whether the lines may break anywhere, and need not be rows.
    wrapped: bool,
    doubt: Option<Doubt>,
    /// The lines of gap since the last row.
    gap: usize,
    /// Whether the text began with a lone number. Only then may one head each grid.
    numbered: bool,
    /// Whether column labels have been dropped above this grid.
    headed: bool,
    /// The form and width of the last grid's last line.
    previous: Option<(Form, usize)>,
}

impl Block {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn lines(&self) -> usize {
        self.pieces.len()
    }

    pub fn has_blank(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_blank())
    }

    pub fn gap(&mut self) {
        self.gap += 1;
    }

    pub fn push(&mut self, row: Row, found: &mut Found) -> Result<(), ReadError> {
        let width = row.cells.len();
        self.settle_doubt(&row, found)?;
        if self.lines() == 1 {
            self.drop_header(&row, found);
        }
        let wrapped = row.form == Form::PLAIN && !Cell::EMPTY.is_among(row.cells);
        if row.form != self.form && !self.is_empty() {
            // A row that has lost a space or gained a bar is the fault, not the rows above it.
            if width != SIDE && width < CELLS && self.gap == 0 && self.pieces[0].width == SIDE {
                return Err(Cause::Row(width).at(row.line));
            }
            self.end(found)?;
        }
        self.form = row.form;
        self.wrapped = wrapped && (self.is_empty() || self.wrapped && !self.has_row_labels());
        let mut piece = Piece {
            line: row.line,
            start: self.cells.len(),
            width,
            gap: self.gap,
            aligned: row.aligned,
            parted: row.parted,
        };
        self.gap = 0;
        if !self.wrapped {
            return self.push_whole(piece, row.cells, found);
        }
        let mut rest = row.cells;
        while !rest.is_empty() {
            let own;
            (own, rest) = rest.split_at(rest.len().min(CELLS.saturating_sub(piece.start)));
            self.pieces.push(piece);
            if own.is_empty() {
                // The tenth line under what may be column labels.
                self.cells.extend_from_slice(rest);
                break;
            }
            self.cells.extend_from_slice(own);
            if self.cells.len() == CELLS {
                self.complete(rest.is_empty(), found)?;
            }
            piece.start = 0;
        }
        Ok(())
    }

    /// Takes a line that must be a row, a band or a grid.
    fn push_whole(
        &mut self,
        piece: Piece,
        row: &[Cell],
        found: &mut Found,
    ) -> Result<(), ReadError> {
        let row = match row {
            // A delimiter at the end of a line adds no cell, unless blanks are empty fields.
            [cells @ .., Cell::EMPTY] if cells.len() == CELLS && !cells.contains(&Cell::EMPTY) => {
                cells
            }
            _ => row,
        };
        if row.len() > CELLS / 2 && !self.is_empty() {
            return Err(self.fault());
        }
        self.pieces.push(Piece { width: row.len(), ..piece });
        self.cells.extend_from_slice(row);
        let width = CELLS / self.lines();
        if self.cells.len() == CELLS && self.pieces.iter().all(|piece| piece.width == width) {
            return self.complete(true, found);
        }
        if self.doubt.is_none() && self.lines() == SIDE {
            self.cells = layout::trim(&self.pieces, &self.cells)?;
            for (index, piece) in self.pieces.iter_mut().enumerate() {
                (piece.start, piece.width) = (index * SIDE, SIDE);
            }
            self.headed = true;
            return self.complete(true, found);
        }
        if row.len() > CELLS / 2 { Err(self.fault()) } else { Ok(()) }
    }

    /// Drops a lone number, which is a count, a size or a grid's number.
    pub fn drop_number(&mut self, found: &Found) {
        let size = matches!(self.cells[..], [a @ Cell::Number(3 | 9), b] if a == b);
        let lone = matches!(self.cells[..], [Cell::Number(_)]) || size;
        let whole_line = matches!(self.pieces[..], [piece] if piece.width == self.cells.len());
        if lone && whole_line && (found.is_empty() || self.numbered) {
            self.numbered = true;
            self.clear();
        }
    }

    /// Drops the only line so far if the next row shows it to be a number or column labels.
    fn drop_header(&mut self, next: &Row, found: &Found) {
        let (first, width) = (self.pieces[0], next.cells.len());
        if width == SIDE || width == CELLS || width > SIDE && next.form != Form::PLAIN {
            self.drop_number(found);
        }
        // A table's header has a rule below it and none above.
        let ruled_off = self.gap > 0 && next.form.framed && first.gap == 0;
        let apart = next.form != self.form || (SIDE + 1..=SIDE + 2).contains(&width) || ruled_off;
        if self.is_labels() && apart && !self.headed {
            self.clear();
            self.headed = true;
        }
    }

    /// Whether the first line could be the labels of nine columns.
    pub fn starts_with_labels(&self) -> bool {
        !self.headed
            && self.pieces.iter().all(|piece| piece.width == SIDE)
            && self.cells.get(..SIDE).is_some_and(layout::are_labels)
    }

    /// Drops the first line, which has turned out to be labels.
    pub fn drop_labels(&mut self) {
        self.drop_rows(1);
        (self.doubt, self.headed) = (None, true);
    }

    /// Whether all that is here is a line of column labels.
    fn is_labels(&self) -> bool {
        self.lines() == 1 && layout::are_labels(&self.cells)
    }

    /// Whether what looked like wrapped numbers are rows that start with their own number.
    fn has_row_labels(&self) -> bool {
        self.lines() == SIDE - 2
            && self.pieces.iter().all(|piece| (SIDE..=SIDE + 2).contains(&piece.width))
            && layout::counts(self.pieces.iter().map(|piece| self.cells[piece.start]))
    }

    /// Hands out 81 cells, or holds them if their layout leaves a doubt.
    fn complete(&mut self, ends_line: bool, found: &mut Found) -> Result<(), ReadError> {
        if self.wrapped
            && let Some(error) = layout::odd_width(&self.pieces, ends_line)
        {
            return Err(error);
        }
        if found.goal == Goal::Puzzles && layout::lists_clues(&self.pieces, &self.cells) {
            return Err(Cause::Coordinates.at(self.pieces[0].line));
        }
        let white = if self.form.framed { Cell::Blank(' ') } else { Cell::EMPTY };
        if !self.wrapped
            && self.form.spacing == Spacing::Spaced
            && white.is_among(&self.cells)
            && let Some(piece) = self.pieces.iter().find(|piece| !piece.aligned)
        {
            return Err(Cause::Misaligned.at(piece.line));
        }
        let cells = self.cells.first_chunk().expect("there are 81 cells");
        if found.goal == Goal::Puzzles && layout::stand_side_by_side(&self.pieces, cells) {
            return Err(Cause::SideBySide.at(self.pieces[0].line));
        }
        let counts = !self.headed && layout::counts(cells[..SIDE].iter().copied());
        let clashes = || !cell::to_grid(cells).is_ok_and(|grid| grid.house_digits().is_some());
        let in_rows = self.lines() == SIDE && self.pieces.iter().all(|piece| piece.width == SIDE);
        self.doubt = if counts && in_rows && (self.form.spacing == Spacing::Delimited || clashes())
        {
            Some(Doubt::Labels)
        } else {
            layout::odd_gap(&self.pieces).map(Doubt::Gap)
        };
        if self.doubt.is_none() { self.hand_out(found) } else { Ok(()) }
    }

    fn settle_doubt(&mut self, next: &Row, found: &mut Found) -> Result<(), ReadError> {
        let Some(doubt) = self.doubt else { return Ok(()) };
        let goes_on = next.form == self.form && next.cells.len() == SIDE && self.gap == 0;
        let odd = match doubt {
            Doubt::Labels if goes_on && self.lines() == SIDE => return Ok(()),
            Doubt::Labels if goes_on => layout::odd_gap(&self.pieces[..SIDE]),
            Doubt::Labels => return self.end(found),
            Doubt::Gap(piece) => Some(piece).filter(|piece| piece.gap > self.gap),
        };
        match odd.filter(|_| next.form == self.form) {
            Some(piece) => Err(Cause::Incomplete(piece.start).at(self.pieces[0].line)),
            None => self.hand_out(found),
        }
    }

    /// Ends the grid in hand, which must be whole.
    pub fn end(&mut self, found: &mut Found) -> Result<(), ReadError> {
        let under_grid = self.previous.is_some_and(|previous| previous != (self.form, SIDE));
        match self.doubt {
            Some(_) if self.lines() == SIDE + 1 && self.cells.len() > CELLS => {
                // With a gap above it, the last row is as likely the next grid's.
                if let Some(piece) = layout::odd_gap(&self.rebased(1)) {
                    return Err(Cause::Incomplete(piece.start + SIDE).at(self.pieces[0].line));
                }
                self.drop_rows(1);
                self.hand_out(found)?;
            }
            Some(_) => self.hand_out(found)?,
            None if self.is_empty() || self.is_labels() && under_grid => self.clear(),
            None if found.weights.is_some() => {
                return Err(Cause::ExtraWeights.at(self.pieces[0].line));
            }
            None => return Err(self.fault()),
        }
        (self.gap, self.headed) = (0, false);
        Ok(())
    }

    /// The pieces after so many rows, as if those had not been.
    fn rebased(&self, rows: usize) -> Vec<Piece> {
        let rebase = |piece: &Piece| Piece { start: piece.start - rows * SIDE, ..*piece };
        self.pieces[rows..].iter().map(rebase).collect()
    }

    fn drop_rows(&mut self, rows: usize) {
        self.pieces = self.rebased(rows);
        self.cells.drain(..rows * SIDE);
    }

    fn hand_out(&mut self, found: &mut Found) -> Result<(), ReadError> {
        let cells = self.cells.first_chunk().expect("there are 81 cells");
        if let Err((index, cause)) = found.cells(cells) {
            let piece = self.pieces.iter().rfind(|piece| piece.start <= index);
            return Err(match self.fault() {
                error @ ReadError { cause: Cause::Size(_), .. } if index > 0 => error,
                _ => cause.at(piece.expect("the first piece starts at 0").line),
            });
        }
        self.previous = Some((self.form, if self.headed { 0 } else { self.pieces[0].width }));
        (self.doubt, self.headed) = (None, false);
        if self.cells.len() == CELLS {
            self.clear();
        } else {
            self.drop_rows(SIDE);
        }
        Ok(())
    }

    fn fault(&self) -> ReadError {
        layout::fault(&self.pieces, self.cells.len(), self.wrapped)
    }

    fn clear(&mut self) {
        self.cells.clear();
        self.pieces.clear();
    }
}
