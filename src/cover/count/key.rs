//! The key under which a count is remembered: the set of claims that have not been made.
//!
//! At a branching some primary item is unclaimed, so a key is never all zero.

use bitvec::prelude::*;

use crate::cover::table::{OptionId, Table};

const SHORT_WORDS: usize = 8;

type Short = BitArray<[u64; SHORT_WORDS]>;

/// A key that can go back to what it was at a mark.
#[derive(Clone, Default)]
pub(super) struct Key {
    words: usize,
    /// A short key is copied whole: its history, and each option's claims.
    history: Vec<Short>,
    claims: Vec<Short>,
    /// A long key is changed in place: the key, and the claims cleared in it, in order.
    long: BitVec<u64>,
    cleared: Vec<u32>,
}

impl Key {
    /// Becomes the key of the root, whose mark is 0.
    pub fn reset(&mut self, table: &Table) {
        self.words = table.claim_count().div_ceil(64);
        self.claims.clear();
        self.cleared.clear();
        self.history.clear();
        if self.is_short() {
            self.history.push(!Short::ZERO);
            self.claims.resize(table.options().len(), Short::ZERO);
            for (option, claims) in table.options().zip(&mut self.claims) {
                table.claims_of(option).for_each(|claim| claims.set(claim, true));
            }
        } else {
            self.long = bitvec![u64, Lsb0; 1; 64 * self.words];
        }
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        self.history.last().map_or(self.long.as_raw_slice(), |key| &key.data[..self.words])
    }

    #[inline]
    pub fn is_unclaimed(&self, claim: usize) -> bool {
        self.words().view_bits::<Lsb0>()[claim]
    }

    /// Makes the claims of `options`, and returns the mark of the new key.
    #[inline]
    pub fn advance(&mut self, table: &Table, options: &[OptionId]) -> usize {
        if let Some(mut key) = self.history.last().copied() {
            for option in options {
                let claims = &self.claims[option.index()].data;
                key.data.iter_mut().zip(claims).for_each(|(word, claims)| *word &= !claims);
            }
            self.history.push(key);
            return self.history.len() - 1;
        }
        for claim in options.iter().flat_map(|&option| table.claims_of(option)) {
            // Options can share a claim to a colour.
            if self.long.replace(claim, false) {
                self.cleared.push(claim as u32);
            }
        }
        self.cleared.len()
    }

    #[inline]
    pub fn rewind(&mut self, mark: usize) {
        if self.is_short() {
            self.history.truncate(mark + 1);
        } else {
            self.cleared.drain(mark..).for_each(|claim| self.long.set(claim as usize, true));
        }
    }

    fn is_short(&self) -> bool {
        self.words <= SHORT_WORDS
    }
}
