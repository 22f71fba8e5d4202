//! The matrix for small, dense problems: the live options as a bit set.
//!
//! Where a move rules out hundreds of options, unlinking them one by one is the whole cost of the
//! search. Here a move is a few vector ANDs into a fresh copy of the set, so there is nothing to
//! undo, and the lengths of all items are counted again for each node.

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use super::matrix::{Matrix, Shortest};
use super::table::{ItemId, OptionId, Table};

/// Options in a word, and items in a block.
const WORD: usize = 32;
const VECTOR: usize = 16;

/// An item's key is `length << 12 | item`, so the least key names the shortest item.
const MAX_PRIMARY: usize = 1 << 12;
const MAX_OPTIONS: usize = 1 << 17;
/// The most bits in `spared`.
const MAX_AREA: usize = 1 << 27;

#[derive(Clone)]
pub(super) struct Bits<'a> {
    table: &'a Table,
    /// The words of a set of options; and of a *state*, where the uncovered primary items follow.
    words: usize,
    state_words: usize,
    /// For each claim, what a state keeps when it is made.
    spared: Vec<u32>,
    /// For each block of primary items and each word of options: the options of each item.
    holders: Vec<Holders>,
    /// The state at the root, and after each chosen option.
    states: Vec<u32>,
    chosen: Vec<OptionId>,
    /// The words of the last state that have a live option, as `shortest` found them.
    occupied: Vec<u16>,
    occupied_count: usize,
    level: Level,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Holders([[u32; VECTOR]; 2]);

impl<'a> Bits<'a> {
    /// `None` if the problem is too large for this form to have a chance.
    pub fn new(table: &'a Table) -> Option<Bits<'a>> {
        let (options, primary) = (table.options().len(), table.primary_count());
        let (words, blocks) = (options.div_ceil(WORD), primary.div_ceil(WORD));
        let state_words = (words + blocks).max(1).next_multiple_of(VECTOR);
        if options > MAX_OPTIONS
            || primary > MAX_PRIMARY
            || table.claim_count() * state_words * WORD > MAX_AREA
        {
            return None;
        }
        let place = |bit: usize| (bit / WORD, 1 << (bit % WORD));
        let mut root = vec![0; state_words];
        let mut spared = vec![u32::MAX; table.claim_count() * state_words];
        let mut holders = vec![Holders::default(); blocks * words];
        for item in 0..primary {
            let (word, bit) = place(words * WORD + item);
            root[word] |= bit;
            spared[item * state_words + word] &= !bit;
        }
        for option in table.options() {
            let (word, bit) = place(option.index());
            root[word] |= bit;
            for item in table.items_of(option).iter().map(|item| item.index()) {
                spared[item * state_words + word] &= !bit;
                if item < primary {
                    holders[item / WORD * words + word].0.as_flattened_mut()[item % WORD] |= bit;
                }
            }
        }
        // A colour spares what its item does, and the options of that colour too.
        let mut started = vec![false; table.claim_count()];
        for option in table.options() {
            let (word, bit) = place(option.index());
            for (item, claim) in table.items_of(option).iter().zip(table.claims_of(option)) {
                if claim != item.index() {
                    if !std::mem::replace(&mut started[claim], true) {
                        let start = item.index() * state_words;
                        spared.copy_within(start..start + state_words, claim * state_words);
                    }
                    spared[claim * state_words + word] |= bit;
                }
            }
        }
        root.resize(state_words * (primary + 1), 0);
        let (chosen, occupied, level) = (Vec::new(), vec![0; words + 1], Level::new());
        Some(Bits {
            table,
            words,
            state_words,
            spared,
            holders,
            states: root,
            chosen,
            occupied,
            occupied_count: 0,
            level,
        })
    }

    #[inline(always)]
    fn state(&self) -> &[u32] {
        &self.states[self.chosen.len() * self.state_words..][..self.state_words]
    }

    /// The live options of a primary item in one word.
    #[inline(always)]
    fn live_options(&self, item: usize, word: u16) -> u32 {
        let holders = &self.holders[item / WORD * self.words + usize::from(word)];
        holders.0.as_flattened()[item % WORD] & self.state()[usize::from(word)]
    }

    #[inline(always)]
    fn least_key<S: Simd>(&mut self, simd: S) -> u32 {
        let start = self.chosen.len() * self.state_words;
        let (live, uncovered) = self.states[start..][..self.state_words].split_at(self.words);
        self.occupied_count = 0;
        for (word, &options) in live.iter().enumerate() {
            self.occupied[self.occupied_count] = word as u16;
            self.occupied_count += usize::from(options != 0);
        }

        let (zero, absent) = (u32x16::splat(simd, 0), u32x16::splat(simd, u32::MAX));
        let lanes = u32x16::from_fn(simd, |lane| lane as u32);
        let mut least = absent;
        for (block, &uncovered) in
            uncovered[..self.table.primary_count().div_ceil(WORD)].iter().enumerate()
        {
            if uncovered == 0 {
                continue;
            }
            let holders = &self.holders[block * self.words..][..self.words];
            let mut lengths = [zero; 2];
            for word in self.occupied[..self.occupied_count].iter().map(|&word| usize::from(word)) {
                for (lengths, holders) in lengths.iter_mut().zip(&holders[word].0) {
                    *lengths += (u32x16::load_array_ref(simd, holders) & live[word]).count_ones();
                }
            }
            for (half, lengths) in lengths.into_iter().enumerate() {
                let keys = lengths << MAX_PRIMARY.ilog2()
                    | (lanes + (block * WORD + half * VECTOR) as u32);
                let present = fearless_simd::mask32x16::from_bitmask(
                    simd,
                    u64::from(uncovered >> (half * VECTOR)),
                );
                least = least.min(present.select(keys, absent));
            }
        }
        least.reduce_min()
    }

    #[inline(always)]
    fn spare<S: Simd>(&mut self, simd: S, option: OptionId) {
        let size = self.state_words;
        let (before, after) =
            self.states[self.chosen.len() * size..][..2 * size].split_at_mut(size);
        for (at, (before, after)) in
            before.as_chunks().0.iter().zip(after.as_chunks_mut().0).enumerate()
        {
            let mut kept = u32x16::load_array_ref(simd, before);
            for claim in self.table.claims_of(option) {
                kept &=
                    u32x16::from_slice(simd, &self.spared[claim * size + at * VECTOR..][..VECTOR]);
            }
            kept.store_array(after);
        }
    }
}

impl Matrix for Bits<'_> {
    type Mark = usize;

    #[inline]
    fn shortest(&mut self) -> Shortest {
        let key = dispatch!(self.level, simd => self.least_key(simd)) as usize;
        let item = key % MAX_PRIMARY;
        match key / MAX_PRIMARY {
            0 => Shortest::Dead,
            1 => {
                let mut first = 0;
                for &word in &self.occupied[..self.occupied_count] {
                    let options = self.live_options(item, word);
                    first += if options == 0 {
                        0
                    } else {
                        u32::from(word) * WORD as u32 + options.trailing_zeros()
                    };
                }
                Shortest::Forced(OptionId(first))
            }
            2..=MAX_OPTIONS => Shortest::Branch(ItemId(item as u32)),
            _ => Shortest::Solved,
        }
    }

    /// Taking one of the options rules out the rest, so they need no setting aside.
    #[inline]
    fn open(&mut self, item: ItemId, options: &mut Vec<OptionId>) {
        for &word in &self.occupied[..self.occupied_count] {
            let mut live = self.live_options(item.index(), word);
            while live != 0 {
                options.push(OptionId(u32::from(word) * WORD as u32 + live.trailing_zeros()));
                live &= live - 1;
            }
        }
    }

    #[inline]
    fn take(&mut self, option: OptionId) {
        dispatch!(self.level, simd => self.spare(simd, option));
        self.chosen.push(option);
    }

    #[inline]
    fn chosen(&self) -> &[OptionId] {
        &self.chosen
    }

    #[inline]
    fn mark(&mut self) -> usize {
        self.chosen.len()
    }

    #[inline]
    fn undo(&mut self, mark: usize) {
        self.chosen.truncate(mark);
    }
}
