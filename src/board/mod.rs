//! The values that everything else speaks of: grids, weights and scores.

mod framed;
mod grid;
mod weights;

pub use grid::{Grid, GridError};
pub use weights::{Completion, Score, Weights, WeightsError};

/// Cells are numbered in row order.
pub(crate) const CELLS: usize = 81;

/// A house is a row, a column or a box: nine cells that hold each digit once.
pub(crate) const HOUSES: usize = 27;

/// The row (0..9), column (9..18) and box (18..27) of each cell.
pub(crate) const HOUSES_OF: [[u8; 3]; CELLS] = {
    let mut houses = [[0; 3]; CELLS];
    let mut cell = 0;
    while cell < CELLS as u8 {
        let (row, column) = (cell / 9, cell % 9);
        houses[cell as usize] = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        cell += 1;
    }
    houses
};

/// A set of digits has bit `digit - 1` for each.
const ALL_DIGITS: u16 = 0x1ff;

/// The digits that none of a cell's houses has used.
#[inline(always)]
pub(crate) fn free_digits(used: &[u16], [row, column, block]: [u8; 3]) -> u16 {
    ALL_DIGITS & !(used[usize::from(row)] | used[usize::from(column)] | used[usize::from(block)])
}
