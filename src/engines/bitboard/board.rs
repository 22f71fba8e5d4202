//! A grid's candidates in 27 words, and the arithmetic that treats a word as three cells.
//!
//! Word `9 × r + c` holds the cell in row `r`, column `c` of each of the three bands:
//!
//! ```text
//!  bit  29  28 … 20  19  18 … 10   9   8 … 0
//!        0  band 2    0  band 1    0  band 0      bit d − 1 of a field: digit d is possible
//! ```
//!
//! So the rows and boxes of all three bands are worked on at once with no shifts, and a column needs
//! only a rotation of fields. The zero above each field catches its carry.

use fearless_simd::prelude::*;

use crate::board::{CELLS, Grid};

pub(super) const WORDS: usize = 27;
pub(super) const FIELD_BITS: u32 = 10;

/// The nine digits of the lowest field.
pub(super) const FIELD: u32 = 0x1ff;
/// The lowest bit of each field.
pub(super) const ONES: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
/// Every digit in each field.
pub(super) const DIGITS: u32 = FIELD * ONES;
/// The bit above each field.
pub(super) const CARRIES: u32 = DIGITS + ONES;

/// One grid.
pub(super) type Board = [u32; WORDS];

/// As many grids as a vector has lanes.
pub(super) type Boards<S> = [<S as Simd>::u32s; WORDS];

#[inline(always)]
pub(super) fn from_grid(grid: &Grid) -> Board {
    const CANDIDATES: [u32; 16] = [FIELD, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    let mut board = [0; WORDS];
    for (word, cells) in board.iter_mut().enumerate() {
        for band in 0..3 {
            let digit = grid.digits()[band * WORDS + word];
            *cells |= CANDIDATES[usize::from(digit & 15)] << (band as u32 * FIELD_BITS);
        }
    }
    board
}

/// The grid of a board that has one candidate in each cell.
#[inline(always)]
pub(super) fn to_grid(word: impl Fn(usize) -> u32) -> Grid {
    let mut grid = Grid::EMPTY;
    for cell in 0..CELLS {
        let field = word(cell % WORDS) >> ((cell / WORDS) as u32 * FIELD_BITS);
        grid.set(cell, field.trailing_zeros() as u8 + 1);
    }
    grid
}

/// Sets the carry bit of each field that is not empty. The other bits mean nothing.
#[inline(always)]
pub(super) fn flag_nonempty<S: Simd>(fields: S::u32s) -> S::u32s {
    fields + DIGITS
}

/// All nine bits of each field that is not empty.
#[inline(always)]
pub(super) fn fill_nonempty<S: Simd>(fields: S::u32s) -> S::u32s {
    let carries = flag_nonempty::<S>(fields) & CARRIES;
    carries - (carries >> 9)
}

/// Clears the lowest digit of each field. An empty field spoils those above it, which is harmless
/// where an empty cell has doomed the board anyway.
#[inline(always)]
pub(super) fn without_lowest<S: Simd>(cells: S::u32s) -> S::u32s {
    cells & (cells - ONES)
}

/// Each band's field replaced by that of the next band, and by that of the one after.
/// The two bits above the last carry mean nothing.
#[inline(always)]
pub(super) fn other_bands<S: Simd>(fields: S::u32s) -> [S::u32s; 2] {
    let (one, two) = (FIELD_BITS, 2 * FIELD_BITS);
    [fields >> one | fields << two, fields >> two | fields << one]
}
