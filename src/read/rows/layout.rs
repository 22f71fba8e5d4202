//! Judges whether gathered lines have the layout of one whole grid.

use crate::board::{CELLS, GridError};
use crate::read::cell::{self, Cell, SIDE};
use crate::read::error::{Cause, ReadError};

const BAND: usize = 3 * SIDE;

/// A line's part in a grid.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub line: u64,
    /// The grid's cells before it.
    pub start: usize,
    /// All the line's cells, even those of other grids.
    pub width: usize,
    /// The blank lines, rules and comments just above it.
    pub gap: usize,
    /// See [`Row::aligned`](super::Row::aligned).
    pub aligned: bool,
    /// See [`Row::parted`](super::Row::parted).
    pub parted: bool,
}

/// Whether the cells count up from 0 or 1, as labels do.
pub(in crate::read) fn counts(cells: impl Iterator<Item = Cell> + Clone) -> bool {
    (0..2).any(|first| cells.clone().zip(first..).all(|(cell, n)| cell == Cell::Number(n)))
}

/// Whether the cells number nine columns, with nothing but empty fields beside them.
pub(super) fn are_labels(cells: &[Cell]) -> bool {
    let labels = cells.iter().copied().filter(|cell| matches!(cell, Cell::Number(_)));
    let margin = |&cell: &Cell| matches!(cell, Cell::Number(_) | Cell::EMPTY | Cell::Blank(' '));
    cells.iter().all(margin) && labels.clone().count() == SIDE && counts(labels)
}

/// The piece under the widest gap, unless the gaps are those of one grid: alike between the
/// bands, and alike and no wider between the other lines.
pub(super) fn odd_gap(pieces: &[Piece]) -> Option<Piece> {
    let inner = &pieces[1..];
    let widest = *inner.iter().rev().max_by_key(|piece| piece.gap).filter(|piece| piece.gap > 0)?;
    let narrowest = inner.iter().map(|piece| piece.gap).min()?;
    let due = |piece: &Piece| if piece.start.is_multiple_of(BAND) { widest.gap } else { narrowest };
    inner.iter().any(|piece| piece.gap != due(piece)).then_some(widest)
}

/// The line that breaks the pattern of wrapped numbers. A grid that has lost or gained a cell
/// there would trade cells with the next.
pub(super) fn odd_width(pieces: &[Piece], ends_line: bool) -> Option<ReadError> {
    let (first, last) = (pieces[0], pieces[pieces.len() - 1]);
    let starts_line = pieces.get(1).is_none_or(|second| second.start == first.width);
    let off_by_one = first.width == CELLS + 1 || first.width == CELLS - 1 && last.width == CELLS;
    if !ends_line && starts_line && off_by_one {
        return Some(Cause::Grid(GridError::Length(first.width)).at(first.line));
    }
    if !ends_line && last.width == CELLS && pieces.len() > 1 {
        return Some(Cause::Incomplete(last.start).at(first.line));
    }
    if !ends_line && let Some(piece) = pieces[1..].iter().find(|piece| piece.gap > 0) {
        return Some(Cause::Incomplete(piece.start).at(first.line));
    }
    let usual = usual_width(pieces);
    let alike = pieces.iter().filter(|piece| piece.width == usual).count();
    let in_rows = alike >= SIDE - 2 && (usual == SIDE || usual == SIDE + 1);
    let telling = in_rows || !ends_line && alike >= 3 && pieces.len() - alike <= 2;
    // The last line of wrapped numbers may be short.
    let is_odd = |piece: &&Piece| {
        piece.width > usual || piece.width < usual && (usual == SIDE || piece.line != last.line)
    };
    let odd = pieces.iter().find(is_odd).filter(|_| telling)?;
    Some(if in_rows { Cause::Row(odd.width) } else { Cause::Wrap(odd.width, usual) }.at(odd.line))
}

/// Whether the lines are `row column digit`, in order, and not numbers wrapped in threes.
pub(super) fn lists_clues(pieces: &[Piece], cells: &[Cell]) -> bool {
    let place = |line: &[Cell]| match *line {
        [Cell::Number(row), Cell::Number(column), _] => Some((row, column)),
        _ => None,
    };
    pieces.iter().all(|piece| piece.width == 3)
        && cells.chunks(3).map(place).is_sorted_by(|above, below| above < below)
}

/// Whether parted lines make much more sense as rows of grids that stand side by side: read so, no
/// clues clash, and read as wrapped numbers, many do.
pub(super) fn stand_side_by_side(pieces: &[Piece], cells: &[Cell; CELLS]) -> bool {
    const MANY_CLASHES: usize = 6;
    let width = pieces[0].width;
    if !pieces[0].parted
        || width >= CELLS
        || !width.is_multiple_of(SIDE)
        || pieces.iter().any(|piece| piece.width != width)
    {
        return false;
    }
    let clashes =
        |cells: &[Cell; CELLS]| cell::to_grid(cells).map_or(0, |grid| grid.clashes().len());
    let beside = |grid: usize| {
        let index = |at: usize| at / SIDE * width + grid * SIDE + at % SIDE;
        std::array::from_fn(|at| cells.get(index(at)).copied().unwrap_or(Cell::Number(0)))
    };
    clashes(cells) >= MANY_CLASHES && (0..width / SIDE).all(|grid| clashes(&beside(grid)) == 0)
}

fn usual_width(pieces: &[Piece]) -> usize {
    let alike = |width: &usize| pieces.iter().filter(|piece| piece.width == *width).count();
    // At most two lines are odd, so one of the first three is not.
    pieces.iter().take(3).map(|piece| piece.width).max_by_key(alike).unwrap_or(SIDE)
}

/// Why lines that have ended are no grid.
pub(super) fn fault(pieces: &[Piece], cells: usize, wrapped: bool) -> ReadError {
    let (first, usual) = (pieces[0], usual_width(pieces));
    let is_square = pieces.len() == usual && cells == usual * usual || matches!(usual, 16 | 25);
    if usual >= 4 && usual != SIDE && pieces.len() >= 4 && is_square {
        return Cause::Size(usual).at(first.line);
    }
    let odd = |width: usize| pieces.iter().find(|piece| piece.width != width);
    match odd(usual).filter(|_| usual > SIDE && pieces.len() > 2).or(odd(SIDE)) {
        Some(piece) if !wrapped && piece.width > BAND => {
            Cause::Grid(GridError::Length(piece.width)).at(piece.line)
        }
        Some(piece) if !wrapped && piece.width == SIDE => Cause::Wrap(SIDE, usual).at(piece.line),
        Some(piece) if !wrapped || usual == SIDE && pieces.len() > 2 => {
            Cause::Row(piece.width).at(piece.line)
        }
        _ => Cause::Incomplete(cells).at(first.line),
    }
}

/// The grid within nine rows that have row labels or empty margins beside it.
pub(super) fn trim(pieces: &[Piece], cells: &[Cell]) -> Result<Vec<Cell>, ReadError> {
    let rows = || pieces.iter().map(|piece| &cells[piece.start..][..piece.width]);
    let filled = |cell: &Cell| *cell != Cell::EMPTY;
    // Where blanks are marked, every empty field is a margin, and rows may differ in theirs.
    let indent = cells.iter().position(filled).unwrap_or(0);
    let is_marked = |row: &[Cell]| {
        row.get(indent..indent + SIDE).is_some_and(|own| own.iter().all(filled))
            && row.iter().filter(|cell| filled(cell)).count() == SIDE
    };
    if rows().all(is_marked) && rows().any(|row| row.iter().any(|c| filled(c) && c.is_blank())) {
        return Ok(cells.iter().copied().filter(filled).collect());
    }
    let width = pieces[0].width;
    let fault = || fault(pieces, cells.len(), false);
    if width <= SIDE || pieces.iter().any(|piece| piece.width != width) {
        return Err(fault());
    }
    let column = |index: usize| rows().map(move |row| row[index]);
    let used = |&index: &usize| column(index).any(|cell| filled(&cell));
    let margin = || Cause::Margin.at(pieces[0].line);
    let first = (0..width).find(used).ok_or_else(margin)?;
    let last = (0..width).rfind(used).ok_or_else(margin)?;
    let start = if first + SIDE < width && counts(column(first)) {
        let labelled_twice = last == first + SIDE + 1 && counts(column(last));
        (last <= first + SIDE || labelled_twice).then_some(first + 1).ok_or_else(fault)?
    } else {
        let (earliest, latest) = ((last + 1).saturating_sub(SIDE), first.min(width - SIDE));
        match earliest.cmp(&latest) {
            std::cmp::Ordering::Less => return Err(margin()),
            std::cmp::Ordering::Equal => earliest,
            std::cmp::Ordering::Greater => return Err(fault()),
        }
    };
    Ok(rows().flat_map(|row| &row[start..][..SIDE]).copied().collect())
}
