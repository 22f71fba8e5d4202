//! A 9×9 grid of digits and blanks.

use std::fmt;
use std::str::FromStr;

use super::{CELLS, HOUSES, HOUSES_OF};

/// A puzzle or a completion: 81 cells in row order, each a digit from 1 to 9 or 0 for a blank.
///
/// Its clues may clash; such a grid has no completion. As text it is 81 characters, with `.` for a
/// blank. [`FromStr`] also takes `0`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; CELLS]);

/// Why digits or text are not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A cell holds a number above 9.
    #[error("{0} is not a digit from 0 to 9")]
    Digit(u8),
    /// The text holds something other than a digit or `.`.
    #[error("{0:?} is neither a digit nor a blank")]
    Character(char),
    /// The text has this many cells.
    #[error("a grid has 81 cells, not {0}")]
    Length(usize),
}

impl Grid {
    /// The grid with no clues.
    pub const EMPTY: Grid = Grid([0; CELLS]);

    /// No puzzle with fewer clues has just one completion (McGuire, Tugemann and Civario, 2012).
    pub(crate) const FEWEST_CLUES_IF_UNIQUE: usize = 17;

    /// A grid from its cells in row order, 0 for a blank.
    #[inline]
    pub fn new(digits: [u8; CELLS]) -> Result<Grid, GridError> {
        match digits.iter().fold(0, |greatest, &digit| digit.max(greatest)) {
            0..=9 => Ok(Grid(digits)),
            number => Err(GridError::Digit(number)),
        }
    }

    /// The cells in row order, 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8; CELLS] {
        &self.0
    }

    /// How many cells hold a digit.
    pub fn clue_count(&self) -> usize {
        self.0.iter().map(|&digit| u8::from(digit != 0)).sum::<u8>().into()
    }

    /// The 81 characters that [`Display`](fmt::Display) writes.
    #[inline]
    pub fn to_ascii(&self) -> [u8; CELLS] {
        let mut text = self.0;
        for cell in &mut text {
            *cell = if *cell == 0 { b'.' } else { b'0' + *cell };
        }
        text
    }

    /// The cells whose digit stands again in their row, column or box, numbered in row order from 0.
    pub fn clashes(&self) -> Vec<usize> {
        let mut uses = [[0u8; 10]; HOUSES];
        let places = |cell: usize| {
            HOUSES_OF[cell].map(|house| (usize::from(house), usize::from(self.0[cell])))
        };
        (0..CELLS).flat_map(places).for_each(|(house, digit)| uses[house][digit] += 1);
        let repeated = |(house, digit): (usize, usize)| digit != 0 && uses[house][digit] > 1;
        (0..CELLS).filter(|&cell| places(cell).into_iter().any(repeated)).collect()
    }

    /// Writes a digit, or 0 for a blank.
    #[inline]
    pub(crate) fn set(&mut self, cell: usize, digit: u8) {
        debug_assert!(digit <= 9);
        self.0[cell] = digit;
    }

    /// The digits in each house, as bit `digit - 1`, or `None` if two clues clash.
    pub(crate) fn house_digits(&self) -> Option<[u16; HOUSES]> {
        let mut used = [0; HOUSES];
        let mut repeated = 0;
        for (&digit, houses) in self.0.iter().zip(HOUSES_OF) {
            let bit = 1 << digit >> 1;
            for house in houses {
                repeated |= used[usize::from(house)] & bit;
                used[usize::from(house)] |= bit;
            }
        }
        (repeated == 0).then_some(used)
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Grid, GridError> {
        let digits = text.trim().chars().map(|character| match character {
            '.' => Ok(0),
            '0'..='9' => Ok(character as u8 - b'0'),
            _ => Err(GridError::Character(character)),
        });
        let digits = digits.collect::<Result<Vec<u8>, _>>()?;
        let length = digits.len();
        digits.try_into().map(Grid).or(Err(GridError::Length(length)))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
