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

/// The three boxes of a stack, by row and column, of as many grids as a vector has lanes.
pub(super) type Cells<S> = [[<S as Simd>::u32s; 3]; 3];

/// Those grids, stack by stack.
pub(super) type Boards<S> = [Cells<S>; 3];

/// Calls `visit` with each word's number and its place in `boards`.
#[inline(always)]
pub(super) fn each_word<S: Simd>(
    boards: &mut Boards<S>,
    mut visit: impl FnMut(usize, &mut S::u32s),
) {
    for (stack, cells) in boards.iter_mut().enumerate() {
        for (at, word) in cells.as_flattened_mut().iter_mut().enumerate() {
            visit(at / 3 * 9 + 3 * stack + at % 3, word);
        }
    }
}

/// The range `0..count`, as a loop that the compiler must not unroll. Unrolled, the rules of all three
/// stacks are interleaved and no longer fit in the registers.
#[inline(always)]
pub(super) fn rolled(count: usize) -> std::ops::Range<usize> {
    0..std::hint::black_box(count).min(count)
}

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
    // Whole vectors, so that the loops compile to a few instructions. Each band's excess is
    // overwritten by the next.
    const PADDED: usize = WORDS.next_power_of_two();
    let (mut words, mut digits) = ([0; PADDED], [0; 2 * WORDS + PADDED]);
    for (at, cells) in words[..WORDS].iter_mut().enumerate() {
        *cells = word(at);
    }
    for band in 0..3 {
        for (digit, cells) in digits[band * WORDS..][..PADDED].iter_mut().zip(words) {
            // A float's exponent is the position of its highest bit plus 127.
            let field = (cells >> (band as u32 * FIELD_BITS) & FIELD) as i32;
            *digit = (((field as f32).to_bits() >> 23) as u8).wrapping_sub(126);
        }
    }
    let mut grid = Grid::EMPTY;
    (0..CELLS).for_each(|cell| grid.set(cell, digits[cell]));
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

/// Clears the lowest digit of each field. Adding all ones takes one from a field, with no borrow
/// from the next.
#[inline(always)]
pub(super) fn without_lowest<S: Simd>(cells: S::u32s) -> S::u32s {
    cells & (cells + DIGITS)
}

/// Each band's field replaced by that of the next band, and by that of the one after.
/// The two bits above the last carry mean nothing.
#[inline(always)]
pub(super) fn other_bands<S: Simd>(fields: S::u32s) -> [S::u32s; 2] {
    let (one, two) = (FIELD_BITS, 2 * FIELD_BITS);
    [fields >> one | fields << two, fields >> two | fields << one]
}
