//! Deductions, made on a vector of boards with no branch.
//!
//! A *triad* is the three cells that a box shares with a row or a column. A digit stands in exactly
//! one triad of each row and each box of a band, so its three triads there form a permutation of a
//! 3×3 table. Striking it from triads that are in no such permutation covers all "locked
//! candidates", and carries a digit that is fixed in its box along its row. Stacks are alike.

use fearless_simd::prelude::*;

use super::board::{Boards, Cells, fill_nonempty, other_bands, rolled, without_lowest};

/// One round of the rules. It only removes candidates that no completion uses.
#[inline(always)]
pub(super) fn propagate<S: Simd>(simd: S, boards: &mut Boards<S>, with_naked: bool) {
    let none = S::u32s::splat(simd, 0);
    // The digits that each row triad can hold, by stack and row; and again, to spare a remainder.
    let mut across = [[none; 3]; 5];
    for stack in rolled(3) {
        let mut cells = boards[stack];
        if with_naked {
            naked_singles::<S>(none, &mut cells);
        }
        lock_columns::<S>(&mut cells);
        across[stack] = row_triads::<S>(&cells);
        boards[stack] = cells;
    }
    (across[3], across[4]) = (across[0], across[1]);
    for stack in rolled(3) {
        let mut cells = boards[stack];
        let rows =
            lock_rows::<S>(&mut cells, across[stack], &across[stack + 1], &across[stack + 2]);
        hidden_singles::<S>(&mut cells, rows);
        boards[stack] = cells;
    }
}

/// Strikes each digit from the row triads that are in no permutation of the band, and returns them.
#[inline(always)]
fn lock_rows<S: Simd>(
    cells: &mut Cells<S>,
    mut rows: [S::u32s; 3],
    left: &[S::u32s; 3],
    right: &[S::u32s; 3],
) -> [S::u32s; 3] {
    for row in 0..3 {
        let (a, b) = ((row + 1) % 3, (row + 2) % 3);
        rows[row] &= left[a] & right[b] | left[b] & right[a];
        for cell in &mut cells[row] {
            *cell &= rows[row];
        }
    }
    rows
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
