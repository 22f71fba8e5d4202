//! What has become of a vector of boards, and where each could branch.
//!
//! A *pair* is a cell with two candidates. Suppose that in every house, each digit is in an even
//! number of pairs. Then giving every pair its other digit turns a completion into a completion:
//! the XOR of a house's nine one-bit cells does not change, and it is all ones only if they differ.
//! Such a board is *mirrored*, and a count need only follow one digit of one pair, and double.

use fearless_simd::prelude::*;

use super::board::{
    Boards, CARRIES, DIGITS, FIELD, FIELD_BITS, ONES, WORDS, flag_nonempty, other_bands,
    without_lowest,
};
use super::rules::{column_triads, load_box, row_triads};

/// A sound, mirrored board with no more open cells than this, all of them pairs, has exactly two
/// completions. A house with k pairs has at most k digits in them, and it lacks none, so each is
/// in just two pairs and no other cell. Such pairs can only be a rectangle, two rows or columns of
/// three, or a hexagon, and each of these can be filled in just two ways.
const SURE_PAIRS: u32 = 6;

pub(super) struct Survey<S: Simd> {
    /// No cell is empty and no house lacks a digit.
    pub sound: S::mask32s,
    /// If it is sound, it is a completion; or, if it is mirrored too, stands for two.
    pub settled: S::mask32s,
    pub mirrored: S::mask32s,
    /// For each row of a band, the pairs to branch on: bit `column` of each field.
    pub pairs: [S::u32s; 3],
}

/// Looks for mirrored boards only if `COUNTING`.
#[inline(always)]
pub(super) fn survey<S: Simd, const COUNTING: bool>(simd: S, boards: &Boards<S>) -> Survey<S> {
    let none = S::u32s::splat(simd, 0);
    let (mut nonempty, mut thirds, mut pairs) = (!none, none, [none; 3]);
    let mut pair_digits = [none; WORDS];
    for (row, pairs) in pairs.iter_mut().enumerate() {
        for word in 9 * row..9 * row + 9 {
            let cell = boards[word];
            let second = without_lowest::<S>(cell);
            // `second` has empty fields, so each borrows from its own carry bit.
            let third = second & (second + (CARRIES - ONES));
            let pair = flag_nonempty::<S>(second) & !flag_nonempty::<S>(third) & CARRIES;
            nonempty &= flag_nonempty::<S>(cell);
            thirds |= third;
            if COUNTING {
                pair_digits[word] = cell & (pair - (pair >> 9));
            } else {
                *pairs = (*pairs | pair) >> 1;
            }
        }
    }
    let sound = (nonempty | !CARRIES).simd_eq(u32::MAX) & houses_are_whole(simd, boards);

    let (mut mirrored, mut few) = (S::mask32s::splat(simd, false), S::mask32s::splat(simd, false));
    if COUNTING {
        (pairs, mirrored) = unmatched_pairs(simd, &pair_digits);
        let count = pairs[0].count_ones() + pairs[1].count_ones() + pairs[2].count_ones();
        few = mirrored & count.simd_le(SURE_PAIRS);
    }
    let no_pair = (pairs[0] | pairs[1] | pairs[2]).simd_eq(0);
    Survey {
        sound,
        settled: thirds.simd_eq(0) & (no_pair | few),
        mirrored: mirrored & !no_pair,
        pairs,
    }
}

#[inline(always)]
fn houses_are_whole<S: Simd>(simd: S, boards: &Boards<S>) -> S::mask32s {
    let none = S::u32s::splat(simd, 0);
    let (mut in_boxes, mut in_columns, mut rows) = (!none, !none, [none; 3]);
    for stack in 0..3 {
        let cells = load_box::<S>(boards, stack);
        let across = row_triads::<S>(&cells);
        in_boxes &= across[0] | across[1] | across[2];
        for row in 0..3 {
            rows[row] |= across[row];
        }
        for triads in column_triads::<S>(&cells) {
            in_columns &= triads | triads >> FIELD_BITS | triads >> (2 * FIELD_BITS);
        }
    }
    (in_boxes & rows[0] & rows[1] & rows[2] & (in_columns | !FIELD)).simd_eq(DIGITS)
}

/// The pairs that keep a board from being mirrored, or all pairs if none does; and whether none does.
///
/// Branching on these leaves the self-contained patterns for last, where each costs one step.
#[inline(always)]
fn unmatched_pairs<S: Simd>(simd: S, pair_digits: &Boards<S>) -> ([S::u32s; 3], S::mask32s) {
    let none = S::u32s::splat(simd, 0);
    // The digits that are in an odd number of pairs: of each row, and of each column or its box.
    let (mut odd_across, mut odd_down, mut any_odd) = ([none; 3], [none; 9], none);
    for stack in 0..3 {
        let [a, b, c] = load_box::<S>(pair_digits, stack);
        let across = [a[0] ^ a[1] ^ a[2], b[0] ^ b[1] ^ b[2], c[0] ^ c[1] ^ c[2]];
        for at in 0..3 {
            odd_across[at] ^= across[at];
            let triads = a[at] ^ b[at] ^ c[at];
            let [next, last] = other_bands::<S>(triads);
            odd_down[3 * stack + at] = (across[0] ^ across[1] ^ across[2]) | (triads ^ next ^ last);
            any_odd |= odd_down[3 * stack + at];
        }
    }
    let even = ((any_odd | odd_across[0] | odd_across[1] | odd_across[2]) & DIGITS).simd_eq(0);
    let mut pairs = [none; 3];
    for row in 0..3 {
        let odd_across = even.select(!none, odd_across[row]);
        for column in 0..9 {
            let unmatched = pair_digits[9 * row + column] & (odd_across | odd_down[column]);
            pairs[row] = (pairs[row] | flag_nonempty::<S>(unmatched) & CARRIES) >> 1;
        }
    }
    (pairs, even)
}
