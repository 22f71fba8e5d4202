//! A puzzle as an exact-cover problem.
//!
//! There are 324 items: each cell, and each digit in each row, column and box. Writing a digit in a
//! cell is an option that covers one item of each kind. Items that the clues cover, and options
//! that clash with a clue, are left out.

use crate::board::{CELLS, Grid, HOUSES, HOUSES_OF, free_digits};
use crate::cover::{Cost, ItemId, OptionId, Table};

/// The problem, and what each of its options means on the grid.
#[derive(Default)]
pub(super) struct Encoding {
    pub table: Table,
    /// The cell and digit of each option.
    placements: Vec<(u8, u8)>,
}

impl Encoding {
    /// Encodes `puzzle`; a digit costs its value times the cell's unit cost. Returns whether it
    /// could, which is unless clues clash.
    #[must_use]
    pub fn load(&mut self, puzzle: &Grid, unit_costs: &[Cost; CELLS]) -> bool {
        let Some(used) = puzzle.house_digits() else { return false };
        let blanks = || (0..CELLS).filter(|&cell| puzzle.digits()[cell] == 0);

        let mut items = blanks().count() as u32;
        let mut house_items = [[ItemId(0); 9]; HOUSES];
        for (digit_items, used) in house_items.iter_mut().zip(used) {
            for (digit, item) in digit_items.iter_mut().enumerate() {
                *item = ItemId(items);
                items += u32::from(!used >> digit & 1);
            }
        }

        self.table.reset(items as usize);
        self.placements.clear();
        for (cell, cell_item) in blanks().zip((0..).map(ItemId)) {
            let houses = HOUSES_OF[cell].map(usize::from);
            let mut digits = free_digits(&used, HOUSES_OF[cell]);
            while digits != 0 {
                let bit = digits.trailing_zeros() as usize;
                digits &= digits - 1;
                let [row, column, block] = houses.map(|house| house_items[house][bit]);
                let digit = bit as u8 + 1;
                self.table
                    .push(&[cell_item, row, column, block], Cost::from(digit) * unit_costs[cell]);
                self.placements.push((cell as u8, digit));
            }
        }
        true
    }

    /// The puzzle with the digits of `options` written in.
    pub fn decode(&self, puzzle: &Grid, options: &[OptionId]) -> Grid {
        let mut grid = *puzzle;
        for option in options {
            let (cell, digit) = self.placements[option.index()];
            grid.set(cell.into(), digit);
        }
        grid
    }
}
