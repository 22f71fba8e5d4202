//! A puzzle as an exact-cover problem.
//!
//! There are 324 items: each cell, and each digit in each row, column and box. Writing a digit in a
//! cell is an option that covers one item of each kind. Items that the clues cover, and options
//! that clash with a clue, are left out.

use crate::board::{CELLS, Grid, HOUSES, HOUSES_OF};
use crate::cover::{Cost, ItemId, OptionId, Table};

const ALL_DIGITS: u16 = 0x1ff;

/// The problem, and what each of its options means on the grid.
#[derive(Default)]
pub(super) struct Encoding {
    pub table: Table,
    /// The cell and digit of each option.
    placements: Vec<(u8, u8)>,
}

impl Encoding {
    /// Encodes `puzzle`; a digit costs its value times the cell's rate. `None` if clues clash.
    pub fn load(&mut self, puzzle: &Grid, rates: &[Cost; CELLS]) -> Option<()> {
        let used = puzzle.house_digits()?;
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
            let mut digits = houses.iter().fold(ALL_DIGITS, |free, &house| free & !used[house]);
            while digits != 0 {
                let bit = digits.trailing_zeros() as usize;
                digits &= digits - 1;
                let [row, column, block] = houses.map(|house| house_items[house][bit]);
                let digit = bit as u8 + 1;
                self.table.push(&[cell_item, row, column, block], Cost::from(digit) * rates[cell]);
                self.placements.push((cell as u8, digit));
            }
        }
        Some(())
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
