//! What has become of a vector of boards, and where each could branch.
//!
//! A *pair* is a cell with two candidates. Suppose that in every house, each digit is in an even
//! number of pairs. Then giving every pair its other digit turns a completion into a completion:
//! the XOR of a house's nine one-bit cells does not change, and it is all ones only if they differ.
//! Such a board is *mirrored*, and a count need only follow one digit of one pair, and double.

use fearless_simd::prelude::*;

use super::board::{
    Boards, CARRIES, Cells, DIGITS, FIELD, FIELD_BITS, flag_nonempty, other_bands, without_lowest,
};
use super::pivot::CellSets;
use super::rules::{column_triads, row_triads};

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
    /// The pairs to branch on.
    pub pairs: CellSets<S>,
}

/// What is gathered over the three stacks.
struct Findings<S: Simd> {
    /// The carry bits of the fields that are never empty, and the digits that every box has.
    nonempty: S::u32s,
    in_boxes: S::u32s,
    /// The digits that every column has, in the lowest field; and those of each row.
    in_columns: S::u32s,
    rows: [S::u32s; 3],
    /// Any third candidates.
    thirds: S::u32s,
    pairs: [S::u32s; 3],
    /// The digits that are in an odd number of the pairs of each row, and of any column or box.
    odd_across: [S::u32s; 3],
    odd_elsewhere: S::u32s,
}

/// Looks for mirrored boards only if `COUNTING`. It uses `boards` as working memory.
#[inline(always)]
pub(super) fn survey<S: Simd, const COUNTING: bool>(simd: S, boards: &mut Boards<S>) -> Survey<S> {
    let none = S::u32s::splat(simd, 0);
    let mut found = Findings::<S> {
        nonempty: !none,
        in_boxes: !none,
        in_columns: !none,
        rows: [none; 3],
        thirds: none,
        pairs: [none; 3],
        odd_across: [none; 3],
        odd_elsewhere: none,
    };
    let mut odd_down = [[none; 3]; 3];
    for stack in 0..3 {
        odd_down[stack] = found.take_in::<COUNTING>(&mut boards[stack]);
    }
    let [a, b, c] = found.rows;
    let everywhere = found.in_boxes & a & b & c & (found.in_columns | !FIELD);
    let sound = (everywhere | found.nonempty & CARRIES).simd_eq(DIGITS | CARRIES);

    let (mut mirrored, mut few) = (S::mask32s::splat(simd, false), S::mask32s::splat(simd, false));
    if COUNTING {
        let [a, b, c] = found.odd_across;
        mirrored = ((a | b | c | found.odd_elsewhere) & DIGITS).simd_eq(0);
        // On a mirrored board every pair is one to branch on.
        found.odd_across =
            [mirrored.select(!none, a), mirrored.select(!none, b), mirrored.select(!none, c)];
        for stack in 0..3 {
            found.note_unmatched(&boards[stack], &odd_down[stack]);
        }
        let [a, b, c] = found.pairs;
        few = mirrored & (a.count_ones() + b.count_ones() + c.count_ones()).simd_le(SURE_PAIRS);
    }
    let Findings { pairs, thirds, .. } = found;
    let no_pair = (pairs[0] | pairs[1] | pairs[2]).simd_eq(0);
    Survey {
        sound,
        settled: thirds.simd_eq(0) & (no_pair | few),
        mirrored: mirrored & !no_pair,
        pairs,
    }
}

impl<S: Simd> Findings<S> {
    /// Takes in the next stack. If `COUNTING`, it empties the cells that are not pairs, and returns
    /// for each column the digits that are in an odd number of its pairs or of its box's.
    #[inline(always)]
    fn take_in<const COUNTING: bool>(&mut self, cells: &mut Cells<S>) -> [S::u32s; 3] {
        let across = row_triads::<S>(cells);
        self.in_boxes &= across[0] | across[1] | across[2];
        for triads in column_triads::<S>(cells) {
            self.in_columns &= triads | triads >> FIELD_BITS | triads >> (2 * FIELD_BITS);
        }
        for (row, cells) in cells.iter_mut().enumerate() {
            self.rows[row] |= across[row];
            for cell in cells {
                let second = without_lowest::<S>(*cell);
                let third = without_lowest::<S>(second);
                let pair = flag_nonempty::<S>(second) & !flag_nonempty::<S>(third) & CARRIES;
                self.nonempty &= flag_nonempty::<S>(*cell);
                self.thirds |= third;
                if COUNTING {
                    *cell &= pair - (pair >> 9);
                } else {
                    self.note_pair(row, pair);
                }
            }
        }

        let [a, b, c] = *cells;
        let across = [a[0] ^ a[1] ^ a[2], b[0] ^ b[1] ^ b[2], c[0] ^ c[1] ^ c[2]];
        let mut odd_down = [across[0] ^ across[1] ^ across[2]; 3];
        for at in 0..3 {
            let triads = a[at] ^ b[at] ^ c[at];
            let [next, last] = other_bands::<S>(triads);
            odd_down[at] |= triads ^ next ^ last;
            self.odd_elsewhere |= odd_down[at];
            self.odd_across[at] ^= across[at];
        }
        odd_down
    }

    /// Notes the pairs of the next stack that keep the board from being mirrored. Branching on these
    /// leaves the self-contained patterns for last, where each costs one step.
    #[inline(always)]
    fn note_unmatched(&mut self, pairs: &Cells<S>, odd_down: &[S::u32s; 3]) {
        for (row, digits) in pairs.iter().enumerate() {
            for (&digits, &odd_down) in digits.iter().zip(odd_down) {
                let unmatched = digits & (self.odd_across[row] | odd_down);
                self.note_pair(row, flag_nonempty::<S>(unmatched) & CARRIES);
            }
        }
    }

    /// Shifts in the carry bits of a row's next cell. After nine, each is at its column.
    #[inline(always)]
    fn note_pair(&mut self, row: usize, carries: S::u32s) {
        self.pairs[row] = (self.pairs[row] | carries) >> 1;
    }
}
