//! A cell as it is written, and 81 of them as a puzzle or as weights.

use std::hint::select_unpredictable;

use super::error::Cause;
use crate::board::{CELLS, Grid, Weights};

/// The cells in a row, and the rows in a grid.
pub(super) const SIDE: usize = 9;

/// Both kinds hold four bytes, so that a cell's [`code`](Cell::code) takes no branch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    /// A clue, 0 for a blank, a weight, or pencil marks.
    Number(u32),
    /// A blank, with the character that marks it.
    Blank(char),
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
    pub const EMPTY: Cell = Cell::Blank('\0');

    /// The cell that one character stands for.
    #[inline]
    pub fn from_mark(mark: u8) -> Option<Cell> {
        match mark {
            b'0'..=b'9' => Some(Cell::Number(u32::from(mark - b'0'))),
            b'.' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?' => Some(Cell::Blank(mark.into())),
            _ => None,
        }
    }

    /// [`Cell::from_mark`] for what is known to be a mark, with no branch to mispredict.
    #[inline]
    pub fn from_known_mark(mark: u8) -> Cell {
        let digit = Cell::Number(mark.wrapping_sub(b'0').into());
        select_unpredictable(mark.is_ascii_digit(), digit, Cell::Blank(mark.into()))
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

    /// Like `contains`, with no branch on the kind of each cell.
    #[inline]
    pub fn is_among(self, cells: &[Cell]) -> bool {
        let key =
            |cell: Cell| u64::from(cell.code()) << 1 | u64::from(matches!(cell, Cell::Blank(_)));
        cells.iter().fold(false, |any, &cell| any | (key(cell) == key(self)))
    }

    /// The number, or the code of the mark.
    fn code(self) -> u32 {
        match self {
            Cell::Number(number) => number,
            Cell::Blank(mark) => mark.into(),
        }
    }

    fn text(self) -> String {
        match self {
            Cell::EMPTY => String::new(),
            Cell::Number(number) => number.to_string(),
            Cell::Blank(mark) => mark.into(),
        }
    }
}

impl Goal {
    /// The complaint about a word that stands where a cell should.
    pub fn refuse(self, word: &[u8]) -> Cause {
        let word = String::from_utf8_lossy(&word[..word.len().min(40)]).into_owned();
        match self {
            Goal::Puzzles if word.starts_with(char::REPLACEMENT_CHARACTER) => Cause::Encoding,
            Goal::Puzzles => Cause::Number(word),
            Goal::Weights => Cause::Weight(word),
        }
    }
}

pub(super) fn is_mark(byte: u8) -> bool {
    Cell::from_mark(byte).is_some()
}

pub(super) fn to_grid(cells: &[Cell; CELLS]) -> Result<Grid, Misfit> {
    // Clues and blanks alternate at random, so this loop has no branch.
    let (mut digits, mut usual) = ([0; CELLS], true);
    for (digit, &cell) in digits.iter_mut().zip(cells) {
        // The code of an empty field is 0, and that of any other mark is above 9.
        let is_small = cell.code() <= 9;
        usual &= is_small | (cell == Cell::Blank('.'));
        *digit = select_unpredictable(is_small, cell.code() as u8, 0);
    }
    if !usual && let Some(index) = misfit(cells) {
        return Err((index, Cause::Number(cells[index].text())));
    }
    Ok(Grid::new(digits).expect("each digit was checked"))
}

/// The index of a cell that does not belong in a puzzle. A puzzle writes its blanks one way, so
/// that a stray `x` or `-` is not taken for one.
fn misfit(cells: &[Cell; CELLS]) -> Option<usize> {
    let (mut usual, mut unusual) = (false, None);
    for (index, &cell) in cells.iter().enumerate() {
        match cell {
            Cell::Number(0) | Cell::Blank('.') | Cell::EMPTY => usual = true,
            Cell::Number(1..=9) => {}
            Cell::Number(_) => return Some(index),
            Cell::Blank(mark) => {
                let mark = mark.to_ascii_lowercase();
                if unusual.get_or_insert((index, mark)).1 != mark {
                    return Some(index);
                }
            }
        }
    }
    unusual.filter(|_| usual).map(|(index, _)| index)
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

/// Whether the cells are those of a puzzle, and then those of a full grid that agrees with it.
pub(super) fn is_puzzle_and_solution(cells: &[Cell]) -> bool {
    let completes = |(&clue, &digit): (&Cell, &Cell)| {
        matches!(digit, Cell::Number(1..=9)) && (clue.is_blank() || clue == digit)
    };
    cells.len() == 2 * CELLS && cells.iter().zip(&cells[CELLS..]).all(completes)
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
