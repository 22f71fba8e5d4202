//! Deductions, made on a vector of boards with no branch.
//!
//! A *triad* is the three cells that a box shares with a row or a column. A digit stands in exactly
//! one triad of each row and each box of a band, so its three triads there form a permutation of a
//! 3×3 table. Striking it from triads that are in no such permutation covers all "locked
//! candidates", and carries a digit that is fixed in its box along its row. Stacks are alike.

use fearless_simd::prelude::*;

use super::board::{Boards, fill_nonempty, other_bands, without_lowest};

/// One round of every rule. It only removes candidates that no completion uses.
#[inline(always)]
pub(super) fn propagate<S: Simd>(simd: S, boards: &mut Boards<S>) {
    let a = sweep_stack(simd, boards, 0);
    let b = sweep_stack(simd, boards, 1);
    let c = sweep_stack(simd, boards, 2);
    finish_stack::<S>(boards, 0, [a, b, c]);
    finish_stack::<S>(boards, 1, [b, c, a]);
    finish_stack::<S>(boards, 2, [c, a, b]);
}

/// Applies the rules that stay within one stack, and returns its row triads.
#[inline(always)]
fn sweep_stack<S: Simd>(simd: S, boards: &mut Boards<S>, stack: usize) -> [S::u32s; 3] {
    let mut cells = load_box::<S>(boards, stack);
    naked_singles::<S>(S::u32s::splat(simd, 0), &mut cells);
    lock_columns::<S>(&mut cells);
    store_box::<S>(boards, stack, &cells);
    row_triads::<S>(&cells)
}

/// Strikes each digit from the row triads that are in no permutation of the band.
#[inline(always)]
fn finish_stack<S: Simd>(
    boards: &mut Boards<S>,
    stack: usize,
    [mut rows, left, right]: [[S::u32s; 3]; 3],
) {
    let mut cells = load_box::<S>(boards, stack);
    for row in 0..3 {
        let (a, b) = ((row + 1) % 3, (row + 2) % 3);
        rows[row] &= left[a] & right[b] | left[b] & right[a];
        for cell in &mut cells[row] {
            *cell &= rows[row];
        }
    }
    hidden_singles::<S>(&mut cells, rows);
    store_box::<S>(boards, stack, &cells);
}

/// The three boxes of a stack, by row and column.
pub(super) type Cells<S> = [[<S as Simd>::u32s; 3]; 3];

#[inline(always)]
pub(super) fn load_box<S: Simd>(boards: &Boards<S>, stack: usize) -> Cells<S> {
    let at = 3 * stack;
    [
        [boards[at], boards[at + 1], boards[at + 2]],
        [boards[at + 9], boards[at + 10], boards[at + 11]],
        [boards[at + 18], boards[at + 19], boards[at + 20]],
    ]
}

#[inline(always)]
fn store_box<S: Simd>(boards: &mut Boards<S>, stack: usize, cells: &Cells<S>) {
    for row in 0..3 {
        for column in 0..3 {
            boards[9 * row + 3 * stack + column] = cells[row][column];
        }
    }
}

#[inline(always)]
pub(super) fn row_triads<S: Simd>([a, b, c]: &Cells<S>) -> [S::u32s; 3] {
    [a[0] | a[1] | a[2], b[0] | b[1] | b[2], c[0] | c[1] | c[2]]
}

#[inline(always)]
pub(super) fn column_triads<S: Simd>([a, b, c]: &Cells<S>) -> [S::u32s; 3] {
    [a[0] | b[0] | c[0], a[1] | b[1] | c[1], a[2] | b[2] | c[2]]
}

/// A cell with one candidate takes it from the rest of its box.
#[inline(always)]
fn naked_singles<S: Simd>(none: S::u32s, cells: &mut Cells<S>) {
    let mut singles = [none; 9];
    let mut taken = none;
    for (&cell, single) in cells.as_flattened().iter().zip(&mut singles) {
        *single = cell & !fill_nonempty::<S>(without_lowest::<S>(cell));
        taken |= *single;
    }
    for (cell, &single) in cells.as_flattened_mut().iter_mut().zip(&singles) {
        *cell = *cell & !taken | single;
    }
}

/// Strikes each digit from the column triads that are in no permutation of the stack.
#[inline(always)]
fn lock_columns<S: Simd>(cells: &mut Cells<S>) {
    let [a, b, c] = column_triads::<S>(cells);
    let others = [other_bands::<S>(a), other_bands::<S>(b), other_bands::<S>(c)];
    for column in 0..3 {
        let (left, right) = (others[(column + 1) % 3], others[(column + 2) % 3]);
        let possible = left[0] & right[1] | left[1] & right[0];
        for row in cells.iter_mut() {
            row[column] &= possible;
        }
    }
}

/// A digit that has one row and one column left in its box takes the cell where they meet.
#[inline(always)]
fn hidden_singles<S: Simd>(cells: &mut Cells<S>, rows: [S::u32s; 3]) {
    let (rows, columns) = (exclusive::<S>(rows), exclusive::<S>(column_triads::<S>(cells)));
    for row in 0..3 {
        for column in 0..3 {
            let single = rows[row] & columns[column];
            cells[row][column] = cells[row][column] & !fill_nonempty::<S>(single) | single;
        }
    }
}

/// The digits of each triad that the other two lack.
#[inline(always)]
fn exclusive<S: Simd>([a, b, c]: [S::u32s; 3]) -> [S::u32s; 3] {
    [a & !(b | c), b & !(a | c), c & !(a | b)]
}
