//! The fixed tables of a bit-set matrix.
//!
//! A *state* is the set of live options in 32-bit words, and then the set of uncovered primary
//! items, padded to whole vectors.

use crate::cover::table::{OptionId, Table};

/// Bits in a word, and words in a vector.
pub(super) const WORD: usize = 32;
pub(super) const VECTOR: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Vector(pub [u32; VECTOR]);

#[derive(Clone)]
pub(super) struct Masks {
    /// The words of a state that hold options, and the vectors of a whole state.
    pub words: usize,
    pub vectors: usize,
    pub primary: usize,
    pub root: Vec<Vector>,
    /// For each claim, what a state keeps when the claim is made.
    pub spared: Vec<Vector>,
    /// For each run of 16 primary items, and each word: each item's options in that word.
    pub holders: Vec<Vector>,
    /// For each option, where its claims start in `spared`; end to end, and where each list starts.
    claims: Vec<u32>,
    starts: Vec<u32>,
}

#[inline(always)]
pub(super) fn word(vectors: &[Vector], word: usize) -> u32 {
    vectors[word / VECTOR].0[word % VECTOR]
}

#[inline(always)]
pub(super) fn word_mut(vectors: &mut [Vector], word: usize) -> &mut u32 {
    &mut vectors[word / VECTOR].0[word % VECTOR]
}

fn flip(vectors: &mut [Vector], bit: usize) {
    *word_mut(vectors, bit / WORD) ^= 1 << (bit % WORD);
}

impl Masks {
    pub fn new(table: &Table) -> Masks {
        let (words, primary) = (table.options().len().div_ceil(WORD), table.primary_count());
        let vectors = (words + primary.div_ceil(WORD)).div_ceil(VECTOR).max(1);
        let mut root = vec![Vector([0; VECTOR]); vectors];
        let mut spared = vec![Vector([u32::MAX; VECTOR]); table.claim_count() * vectors];
        let mut holders = vec![Vector([0; VECTOR]); primary.div_ceil(VECTOR) * words];
        for item in 0..primary {
            flip(&mut root, words * WORD + item);
            flip(&mut spared[item * vectors..], words * WORD + item);
        }
        for option in table.options() {
            let bit = option.index();
            flip(&mut root, bit);
            table
                .items_of(option)
                .iter()
                .for_each(|item| flip(&mut spared[item.index() * vectors..], bit));
            for item in table.primary_items_of(option).map(|item| item.index()) {
                holders[item / VECTOR * words + bit / WORD].0[item % VECTOR] |= 1 << (bit % WORD);
            }
        }

        let (mut claims, mut starts) = (Vec::with_capacity(table.entry_count()), vec![0]);
        let mut seen = vec![false; table.claim_count()];
        for option in table.options() {
            for (item, claim) in table.items_of(option).iter().zip(table.claims_of(option)) {
                claims.push((claim * vectors) as u32);
                // A colour spares what its item does, and the options of that colour too.
                if claim != item.index() {
                    if !std::mem::replace(&mut seen[claim], true) {
                        spared.copy_within(
                            item.index() * vectors..(item.index() + 1) * vectors,
                            claim * vectors,
                        );
                    }
                    flip(&mut spared[claim * vectors..], option.index());
                }
            }
            starts.push(claims.len() as u32);
        }
        Masks { words, vectors, primary, root, spared, holders, claims, starts }
    }

    #[inline(always)]
    pub fn claims_of(&self, option: OptionId) -> &[u32] {
        &self.claims[self.starts[option.index()] as usize..self.starts[option.index() + 1] as usize]
    }
}
