//! A cell as it is written, and 81 of them as a puzzle or as weights.

use super::error::Cause;
use crate::board::{CELLS, Grid, Weights};

/// The cells in a row, and the rows in a grid.
pub(super) const SIDE: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    /// A clue, 0 for a blank, a weight, or pencil marks.
    Number(u32),
    /// A blank, with the character that marks it.
    Blank(u8),
}

/// What the text is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Puzzles,
    Weights,
}

/// A cell that does not belong, by its index.
pub(super) type Misfit = (usize, Cause);

impl Cell {
    /// A field with nothing in it.
    pub const EMPTY: Cell = Cell::Blank(0);

    /// The cell that one character stands for.
    #[inline]
    pub fn from_mark(mark: u8) -> Option<Cell> {
        match mark {
            b'0'..=b'9' => Some(Cell::Number(u32::from(mark - b'0'))),
            b'.' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?' => Some(Cell::Blank(mark)),
            _ => None,
        }
    }

    /// The cell that a whole word or field stands for. Programs write 5 as `5.` or `5.0e+00` too.
    #[inline]
    pub fn from_word(word: &[u8]) -> Option<Cell> {
        match word {
            &[mark] => Cell::from_mark(mark),
            b"" | b"null" | b"None" | b"nil" | b"nan" | b"NaN" | b"NA" => Some(Cell::EMPTY),
            [b'0'..=b'9', ..] => {
                let number: f64 = str::from_utf8(word).ok()?.parse().ok()?;
                (f64::from(number as u32) == number).then_some(Cell::Number(number as u32))
            }
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Cell::Number(0) | Cell::Blank(_))
    }

    fn text(self) -> String {
        match self {
            Cell::EMPTY => String::new(),
            Cell::Number(number) => number.to_string(),
            Cell::Blank(mark) => char::from(mark).into(),
        }
    }
}

impl Goal {
    /// The complaint about a word that stands where a cell should.
    pub fn refuse(self, word: &[u8]) -> Cause {
        let word = String::from_utf8_lossy(&word[..word.len().min(40)]).into_owned();
        match self {
            Goal::Puzzles => Cause::Number(word),
            Goal::Weights => Cause::Weight(word),
        }
    }
}

pub(super) fn is_mark(byte: u8) -> bool {
    Cell::from_mark(byte).is_some()
}

/// A puzzle writes its blanks one way, so that a stray `x` or `-` is not taken for one.
pub(super) fn to_grid(cells: &[Cell; CELLS]) -> Result<Grid, Misfit> {
    let misfit = |index: usize| (index, Cause::Number(cells[index].text()));
    let mut digits = [0; CELLS];
    let (mut usual, mut unusual) = (false, None);
    for (index, &cell) in cells.iter().enumerate() {
        match cell {
            Cell::Number(digit @ 0..=9) => {
                digits[index] = digit as u8;
                usual |= digit == 0;
            }
            Cell::Number(_) => return Err(misfit(index)),
            Cell::Blank(b'.') | Cell::EMPTY => usual = true,
            Cell::Blank(mark) => {
                let mark = mark.to_ascii_lowercase();
                if unusual.get_or_insert((index, mark)).1 != mark {
                    return Err(misfit(index));
                }
            }
        }
    }
    match unusual {
        Some((index, _)) if usual => Err(misfit(index)),
        _ => Ok(Grid::new(digits).expect("each digit was checked")),
    }
}

pub(super) fn to_weights(cells: &[Cell; CELLS]) -> Result<Weights, Misfit> {
    let mut weights = [0; CELLS];
    for (index, &cell) in cells.iter().enumerate() {
        match cell {
            Cell::Number(weight @ ..=Weights::MAX) => weights[index] = weight,
            _ => return Err((index, Cause::Weight(cell.text()))),
        }
    }
    Ok(Weights::new(weights).expect("each weight was checked"))
}

/// Whether the cells repeat the puzzle's clues and list candidates for its blanks.
pub(super) fn are_pencil_marks(cells: &[Cell; CELLS], puzzle: &Grid) -> bool {
    let rising = |marks: u32| {
        let marks = itoa::Buffer::new().format(marks).as_bytes().to_owned();
        marks[0] != b'0' && marks.is_sorted_by(|a, b| a < b)
    };
    cells.iter().zip(puzzle.digits()).all(|(&cell, &clue)| match cell {
        Cell::Number(marks) if clue == 0 => rising(marks),
        _ => cell == Cell::Number(clue.into()),
    })
}
