//! Choosing the cell on which a board is split.

use super::board::{FIELD, FIELD_BITS, WORDS};

/// Where a cell is in a board.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub word: usize,
    pub shift: u32,
}

/// A set of cells: bit `32 × row + 10 × band + column`, for the row within the band.
type Cells = u128;

/// How many pairs are compared. More would save fewer boards than they cost.
const CANDIDATES: usize = 4;

const fn place(bit: usize) -> Place {
    Place { word: bit / 32 * 9 + bit % 32 % 10, shift: (bit % 32 / 10) as u32 * FIELD_BITS }
}

/// For each bit of a set, its place and the cells that share a house with it.
static CELLS: [(Place, Cells); 129] = {
    let mut cells = [(place(0), 0); 129];
    let mut both = 0;
    while both < 96 * 96 {
        let (a, b) = (place(both / 96), place(both % 96));
        let in_band = a.shift == b.shift;
        let (row, stack) = (a.word / 9 == b.word / 9, a.word % 9 / 3 == b.word % 9 / 3);
        let shared = in_band && (row || stack) || a.word % 9 == b.word % 9;
        cells[both / 96] = (a, cells[both / 96].1 | (shared as Cells) << (both % 96));
        both += 1;
    }
    cells
};

/// Of the first few `pairs`, the one that sees the most others: filling it should fill many. With
/// no pair, the cell of `board` with the fewest candidates above one.
#[inline(always)]
pub(super) fn pivot(pairs: [u32; 3], board: impl Fn(usize) -> u32) -> Place {
    let pairs = Cells::from(pairs[0]) | Cells::from(pairs[1]) << 32 | Cells::from(pairs[2]) << 64;
    if pairs == 0 {
        return tightest(board);
    }
    let (mut rest, mut best) = (pairs, 0);
    for _ in 0..CANDIDATES {
        // When none is left this is 128, whose cell sees nothing.
        let bit = rest.trailing_zeros();
        rest &= rest.wrapping_sub(1);
        best = best.max((CELLS[bit as usize].1 & pairs).count_ones() << 8 | bit);
    }
    CELLS[best as usize % 128].0
}

#[cold]
fn tightest(board: impl Fn(usize) -> u32) -> Place {
    let places = (0..WORDS)
        .flat_map(|word| (0..3).map(move |band| Place { word, shift: band * FIELD_BITS }));
    let spare =
        |place: &Place| (board(place.word) >> place.shift & FIELD).count_ones().wrapping_sub(2);
    places.min_by_key(spare).expect("a board has cells")
}
