//! The boards that wait to be searched, stored word by word so that a vector load takes many.

use fearless_simd::prelude::*;

use super::board::{Board, WORDS, from_grid};
use crate::board::Grid;

/// How many boards one step takes. It is the same for every vector width, and so is the order of
/// the search.
pub(super) const LANES: usize = 32;

/// A board's words, and then its tag.
pub(super) const ROWS: usize = WORDS + 1;

/// A power of two, so that an index is kept in bounds by a mask.
const CAPACITY: usize = 4096;

/// Above this a step takes one board only. The stack then grows by at most one for each candidate
/// that is struck out, of which there are 729.
pub(super) const CROWDED: usize = CAPACITY - 729 - 4 * LANES;

/// The padding takes whole-vector stores, and keeps the rows from falling on the same cache sets.
const ROW_LENGTH: usize = CAPACITY + 80;

/// What travels with a board.
#[derive(Clone, Copy)]
pub(super) struct Tag(pub u32);

impl Tag {
    /// The low bits number the puzzles of a batch.
    pub const PUZZLES: usize = 1 << 12;
    /// Added when a mirrored board drops one of its halves.
    pub const DOUBLED: u32 = 1 << 12;
    /// Added when a board is split in two.
    pub const HALVED: u32 = 1 << 18;

    pub fn puzzle(self) -> usize {
        self.0 as usize % Tag::PUZZLES
    }

    /// How many completions each of the board's own stands for.
    pub fn multiplicity(self) -> u64 {
        1 << (self.0 % Tag::HALVED / Tag::DOUBLED)
    }

    /// Knuth's estimate of the board's share of its puzzle's tree.
    pub fn share(self) -> f64 {
        // Each halving takes one from the exponent.
        f64::from_bits(1f64.to_bits() - (u64::from(self.0 / Tag::HALVED) << 52))
    }
}

/// A board outside the stack.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: Board,
    pub tag: Tag,
}

impl Node {
    #[inline]
    pub fn root(puzzle: &Grid, number: usize) -> Node {
        Node { board: from_grid(puzzle), tag: Tag(number as u32) }
    }
}

/// The boards of one step, row by row as in the stack.
#[repr(align(64))]
pub(super) struct Lanes(pub [[u32; LANES]; ROWS]);

pub(super) struct Stack {
    rows: Box<[[u32; ROW_LENGTH]; ROWS]>,
    len: usize,
}

impl Default for Stack {
    fn default() -> Stack {
        Stack { rows: bytemuck::zeroed_box(), len: 0 }
    }
}

impl Stack {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub fn push(&mut self, node: &Node) {
        let at = self.len % CAPACITY;
        self.rows.iter_mut().zip(node.board).for_each(|(row, word)| row[at] = word);
        self.rows[WORDS][at] = node.tag.0;
        self.len += 1;
    }

    /// Empties the stack, from the bottom up.
    pub fn drain(&mut self) -> Vec<Node> {
        let node = |at| Node {
            board: std::array::from_fn(|word| self.rows[word][at]),
            tag: Tag(self.rows[WORDS][at]),
        };
        (0..std::mem::take(&mut self.len)).map(node).collect()
    }

    pub fn tags(&self) -> impl Iterator<Item = Tag> {
        self.rows[WORDS][..self.len].iter().copied().map(Tag)
    }

    /// Dooms the boards of a puzzle, by emptying some of their cells.
    pub fn abandon(&mut self, puzzle: usize) {
        let [first, .., tags] = &mut *self.rows;
        for (cells, &tag) in first.iter_mut().zip(&tags[..self.len]) {
            *cells = if Tag(tag).puzzle() == puzzle { 0 } else { *cells };
        }
    }

    /// Removes the boards for one step and returns how many. They can be read until the next push.
    #[inline(always)]
    pub fn pop_lanes(&mut self) -> usize {
        let taken = self.len.min(if self.len < CROWDED { LANES } else { 1 });
        self.len -= taken;
        taken
    }

    /// A vector of the boards just popped, from `lane` on.
    #[inline(always)]
    pub fn popped<S: Simd>(&self, simd: S, row: usize, lane: usize) -> S::u32s {
        S::u32s::from_slice(simd, &self.rows[row][(self.len + lane) % CAPACITY..][..S::u32s::LEN])
    }

    /// Pushes the boards of the `chosen` lanes, in order.
    #[inline(always)]
    pub fn push_lanes<S: Simd>(&mut self, simd: S, lanes: &Lanes, chosen: u64) {
        let width = S::u32s::LEN;
        for lane in (0..LANES).step_by(width) {
            if chosen >> lane == 0 {
                break;
            }
            let (bits, at) = (chosen >> lane & ((1 << width) - 1), self.len % CAPACITY);
            let mask = S::mask32s::from_bitmask(simd, bits);
            for (from, to) in lanes.0.iter().zip(self.rows.iter_mut()) {
                let packed = S::u32s::from_slice(simd, &from[lane..][..width]).compress(mask);
                packed.store_slice(&mut to[at..][..width]);
            }
            self.len += bits.count_ones() as usize;
        }
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize, word: usize, cells: u32) {
        self.rows[word][at % CAPACITY] = cells;
    }
}
