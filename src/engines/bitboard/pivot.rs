//! Choosing the cell on which a board is split.
//!
//! The best *pivot* is a pair that sees other pairs beyond its own box: filling it should fill many.

use fearless_simd::prelude::*;

use super::board::{FIELD, FIELD_BITS, ONES, WORDS, fill_nonempty, other_bands, without_lowest};

/// Where a cell is in a board.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub word: usize,
    pub shift: u32,
}

/// A set of cells for each board. For each row of a band, it has bit `column` of each field.
pub(super) type CellSets<S> = [<S as Simd>::u32s; 3];

/// A *shortlist* is one word of such a set, with the number of its row above this many bits.
const ROW_SHIFT: u32 = 3 * FIELD_BITS;

/// The first column of each box.
const BOXES: u32 = 0b001_001_001 * ONES;

/// The shortlist of each board's most promising `pairs`; zero if there is no pair.
#[inline(always)]
pub(super) fn shortlists<S: Simd>(pairs: CellSets<S>) -> S::u32s {
    let [a, b, c] = pairs;
    let [next, last] = other_bands::<S>(a | b | c);
    let seen_from_another_band = [next | last; 3];
    let (mut in_several_boxes, mut three_or_more) = (pairs, pairs);
    for (row, pairs) in pairs.into_iter().enumerate() {
        let boxes = (pairs | pairs >> 1 | pairs >> 2) & BOXES;
        in_several_boxes[row] = fill_nonempty::<S>(without_lowest::<S>(boxes));
        three_or_more[row] = fill_nonempty::<S>(without_lowest::<S>(without_lowest::<S>(pairs)));
    }
    let best = prefer::<S>(pairs, seen_from_another_band);
    let best = prefer::<S>(best, in_several_boxes);
    let [a, b, c] = prefer::<S>(best, three_or_more);
    let later = b.simd_eq(0).select(c.simd_eq(0).select(c, c | 2 << ROW_SHIFT), b | 1 << ROW_SHIFT);
    a.simd_eq(0).select(later, a)
}

/// Those of `cells` that are `wanted`; or all, if none is.
#[inline(always)]
fn prefer<S: Simd>(cells: CellSets<S>, wanted: CellSets<S>) -> CellSets<S> {
    let [a, b, c] = [cells[0] & wanted[0], cells[1] & wanted[1], cells[2] & wanted[2]];
    let none = (a | b | c).simd_eq(0);
    [none.select(cells[0], a), none.select(cells[1], b), none.select(cells[2], c)]
}

/// The first cell of the shortlist. With none, the cell of `board` with the fewest candidates above one.
#[inline(always)]
pub(super) fn pivot(shortlist: u32, board: impl Fn(usize) -> u32) -> Place {
    if shortlist == 0 {
        return tightest(board);
    }
    let (row, bit) = (shortlist >> ROW_SHIFT, shortlist.trailing_zeros());
    let column = bit % FIELD_BITS;
    Place { word: (9 * row + column) as usize, shift: bit - column }
}

#[cold]
fn tightest(board: impl Fn(usize) -> u32) -> Place {
    let places = (0..WORDS)
        .flat_map(|word| (0..3).map(move |band| Place { word, shift: band * FIELD_BITS }));
    let spare =
        |place: &Place| (board(place.word) >> place.shift & FIELD).count_ones().wrapping_sub(2);
    places.min_by_key(spare).expect("a board has cells")
}
