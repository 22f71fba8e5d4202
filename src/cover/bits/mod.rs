//! The matrix for small, dense problems: the live options as a bit set.
//!
//! Where a move rules out hundreds of options, unlinking them one by one is the whole cost of the
//! search. Here a move is a few vector ANDs into a fresh copy of the set, so there is nothing to
//! undo, and the lengths of all items are counted again for each node.

mod masks;
mod tiny;

use fearless_simd::{Level, dispatch, mask32x16, prelude::*, u8x64, u32x16};

use super::matrix::{Matrix, Shortest};
use super::table::{ItemId, OptionId, Table};
use masks::{Masks, VECTOR, Vector, WORD, word, word_mut};
pub(super) use tiny::Tiny;

/// An item's key is `length << 12 | item`, so the least key names the shortest item.
const MAX_PRIMARY: usize = 1 << 12;
const MAX_OPTIONS: usize = 1 << 17;
/// The most options times claims: 32 MiB of masks.
const MAX_AREA: usize = 1 << 28;

/// Up to this many words are all counted, which costs less than a loop of unforeseeable length.
const FEW_WORDS: usize = 8;
/// The bits of so many words can be added up in bytes.
const WORDS_IN_BYTES: usize = 31;

/// Whether this form should be quicker than links for a problem of this shape.
///
/// A node here counts the bits of the matrix, in tiles of 32 × 32. A node of the links unlinks each
/// entry of each option that shares one of the other items with the one taken. `bias` weighs the second.
pub(super) fn is_dense(primary: usize, options: usize, entries: usize, bias: f64) -> bool {
    let (length, list) = (entries as f64 / options as f64, entries as f64 / primary as f64);
    (primary.div_ceil(WORD) * options.div_ceil(WORD)) as f64
        <= bias * length * (length - 1.0) * list
}

#[derive(Clone)]
pub(super) struct Bits {
    masks: Masks,
    /// The state at the root, and after each chosen option.
    states: Vec<Vector>,
    chosen: Vec<OptionId>,
    /// Room for the numbers of the words that have a live option.
    occupied: Vec<u32>,
    level: Level,
}

impl Bits {
    /// `None` if the problem is too large for this form.
    pub fn new(table: &Table) -> Option<Bits> {
        let (options, primary) = (table.options().len(), table.primary_count());
        if options > MAX_OPTIONS
            || primary > MAX_PRIMARY
            || table.claim_count() * (options + primary + 512) > MAX_AREA
        {
            return None;
        }
        let masks = Masks::new(table);
        let (states, occupied) =
            (masks.root.repeat(primary + 1), (0..).take((masks.vectors + 1) * VECTOR).collect());
        Some(Bits { masks, states, chosen: Vec::new(), occupied, level: Level::new() })
    }

    /// Hides the options from number `first` on, until the last one taken is undone.
    #[inline]
    pub fn hide_from(&mut self, first: usize) {
        let state = &mut self.states[self.chosen.len() * self.masks.vectors..];
        let mut kept = (1 << (first % WORD)) - 1;
        for at in first / WORD..self.masks.words {
            *word_mut(state, at) &= std::mem::take(&mut kept);
        }
    }

    #[inline(always)]
    fn state(&self) -> &[Vector] {
        &self.states[self.chosen.len() * self.masks.vectors..][..self.masks.vectors]
    }

    /// Lists the words that need counting in `self.occupied`, and returns how many they are.
    #[inline(always)]
    fn find_occupied<S: Simd>(&mut self, simd: S) -> usize {
        let words = self.masks.words;
        if words <= FEW_WORDS {
            return words;
        }
        let mut count = 0;
        for first in (0..words).step_by(VECTOR) {
            let options = u32x16::load_array_ref(simd, &self.state()[first / VECTOR].0);
            let numbers = lanes(simd) + first as u32;
            let occupied = options.simd_ne(0) & numbers.simd_lt(words as u32);
            numbers.compress(occupied).store_slice(&mut self.occupied[count..][..VECTOR]);
            count += occupied.to_bitmask().count_ones() as usize;
        }
        count
    }

    #[inline(always)]
    fn least_key<S: Simd>(&mut self, simd: S) -> u32 {
        let occupied = self.find_occupied(simd);
        let (Masks { words, primary, .. }, state) = (&self.masks, self.state());
        let mut least = u32x16::splat(simd, u32::MAX);
        for first in (0..*primary).step_by(VECTOR) {
            let uncovered = (word(state, words + first / WORD) >> (first % WORD)) as u16;
            if uncovered == 0 && *words > FEW_WORDS {
                continue;
            }
            let holders = &self.masks.holders[first / VECTOR * words..][..*words];
            let mut keys = lanes(simd) + first as u32;
            for chunk in self.occupied[..occupied].chunks(WORDS_IN_BYTES) {
                let mut bytes = u8x64::splat(simd, 0);
                for at in chunk.iter().map(|&at| at as usize) {
                    let live = u32x16::load_array_ref(simd, &holders[at].0) & word(state, at);
                    bytes += live.bitcast::<u8x64<S>>().count_ones();
                }
                let bytes: u32x16<S> = bytes.bitcast();
                let halves = (bytes & 0x00ff_00ff) + (bytes >> 8 & 0x00ff_00ff);
                keys += ((halves & 0xffff) + (halves >> 16)) << MAX_PRIMARY.ilog2();
            }
            least = mask32x16::from_bitmask(simd, uncovered.into()).select(least.min(keys), least);
        }
        least.reduce_min()
    }

    /// Hands the live options of a primary item to `visit`, in order, until it returns `false`.
    #[inline(always)]
    fn live_options<S: Simd>(&self, simd: S, item: usize, mut visit: impl FnMut(OptionId) -> bool) {
        let spared = &self.masks.spared[item * self.masks.vectors..];
        for (at, (state, spared)) in self.state().iter().zip(spared).enumerate() {
            let live =
                u32x16::load_array_ref(simd, &state.0) & !u32x16::load_array_ref(simd, &spared.0);
            // The item's own bit lies past the options.
            let mut words = (live.simd_ne(0)
                & (lanes(simd) + (at * VECTOR) as u32).simd_lt(self.masks.words as u32))
            .to_bitmask();
            let mut bits = 0;
            while words != 0 {
                let lane = words.trailing_zeros() as usize % VECTOR;
                bits = if bits == 0 { state.0[lane] & !spared.0[lane] } else { bits };
                if !visit(OptionId(((at * VECTOR + lane) * WORD) as u32 + bits.trailing_zeros())) {
                    return;
                }
                bits &= bits - 1;
                words &= words - u64::from(bits == 0);
            }
        }
    }

    #[inline(always)]
    fn shortest_with<S: Simd>(&mut self, simd: S) -> Shortest {
        let key = self.least_key(simd) as usize;
        let mut shortest = Shortest::Dead;
        match (key / MAX_PRIMARY, key % MAX_PRIMARY) {
            (0, _) => {}
            (1, item) => self.live_options(simd, item, |option| {
                shortest = Shortest::Forced(option);
                false
            }),
            (2..=MAX_OPTIONS, item) => shortest = Shortest::Branch(ItemId(item as u32)),
            _ => shortest = Shortest::Solved,
        }
        shortest
    }

    #[inline(always)]
    fn take_with<S: Simd>(&mut self, simd: S, option: OptionId) {
        let Masks { vectors, spared, .. } = &self.masks;
        let (before, after) =
            self.states[self.chosen.len() * vectors..][..2 * vectors].split_at_mut(*vectors);
        let claims = self.masks.claims_of(option);
        for (at, (before, after)) in before.iter().zip(after).enumerate() {
            let mut kept = u32x16::load_array_ref(simd, &before.0);
            for &claim in claims {
                kept &= u32x16::load_array_ref(simd, &spared[claim as usize + at].0);
            }
            kept.store_array(&mut after.0);
        }
        self.chosen.push(option);
    }
}

#[inline(always)]
fn lanes<S: Simd>(simd: S) -> u32x16<S> {
    u32x16::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
}

impl Matrix for Bits {
    type Mark = usize;

    #[inline(always)]
    fn shortest(&mut self) -> Shortest {
        dispatch!(self.level, simd => self.shortest_with(simd))
    }

    /// Taking one of the options rules out the rest, so they need no setting aside.
    #[inline(always)]
    fn open(&mut self, item: ItemId, options: &mut Vec<OptionId>) {
        dispatch!(self.level, simd => self.live_options(simd, item.index(), |option| {
            options.push(option);
            true
        }));
    }

    #[inline(always)]
    fn take(&mut self, option: OptionId) {
        dispatch!(self.level, simd => self.take_with(simd, option));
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
