//! The lengths of any number of lists, kept so that the shortest is quick to find.
//!
//! Items come in blocks, and blocks in groups. Each remembers its shortest item, and is scanned again
//! only when one of its lengths has changed, so a move in a wide problem costs far less than a pass over it.

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use crate::cover::table::ItemId;

const BLOCK: usize = 512;
const GROUP: usize = 64;
const VECTOR: usize = 16;

/// An item's key is `length << 9 | place in its block`. The builder's limit on options makes it fit.
const ONE_OPTION: u32 = BLOCK as u32;

#[derive(Clone)]
pub(super) struct Lengths {
    keys: Vec<u32>,
    /// All ones for an item that is covered or secondary; or-ed into its key, it hides the item.
    absent: Vec<u32>,
    /// For each block, 1 if it has changed since its entry of `least` was made; in whole groups.
    changed: Vec<u8>,
    /// The least key of each block that has a primary item.
    least: Vec<u32>,
    /// The least `length << 32 | item` of each group of those blocks.
    group_least: Vec<u64>,
    primary: usize,
    level: Level,
}

impl Default for Lengths {
    fn default() -> Lengths {
        Lengths::new(0, 0)
    }
}

impl Lengths {
    /// All lengths are zero, and no item is covered.
    pub fn new(primary: usize, items: usize) -> Lengths {
        let places = 0..items.next_multiple_of(VECTOR);
        Lengths {
            keys: places.clone().map(|item| (item % BLOCK) as u32).collect(),
            absent: places.map(|item| if item < primary { 0 } else { u32::MAX }).collect(),
            changed: vec![1; items.div_ceil(BLOCK).next_multiple_of(GROUP)],
            least: vec![0; primary.div_ceil(BLOCK)],
            group_least: vec![0; primary.div_ceil(BLOCK * GROUP)],
            primary,
            level: Level::new(),
        }
    }

    #[inline(always)]
    pub fn shorten(&mut self, item: ItemId) {
        self.changed[item.index() / BLOCK] = 1;
        self.keys[item.index()] -= ONE_OPTION;
    }

    #[inline(always)]
    pub fn lengthen(&mut self, item: ItemId) {
        self.changed[item.index() / BLOCK] = 1;
        self.keys[item.index()] += ONE_OPTION;
    }

    #[inline(always)]
    pub fn set_covered(&mut self, item: ItemId, covered: bool) {
        self.changed[item.index() / BLOCK] = 1;
        self.absent[item.index()] =
            if covered || item.index() >= self.primary { u32::MAX } else { 0 };
    }

    /// The first uncovered primary item of least length, with that length.
    #[inline(always)]
    pub fn shortest(&mut self) -> Option<(ItemId, usize)> {
        dispatch!(self.level, simd => self.scan(simd))
    }

    #[inline(always)]
    fn scan<S: Simd>(&mut self, simd: S) -> Option<(ItemId, usize)> {
        let mut least = u64::MAX;
        for group in 0..self.group_least.len() {
            // A lone group has always changed, and reading flags that were just written is slow.
            let flags = &self.changed[group * GROUP..][..GROUP];
            if self.group_least.len() == 1 || flags.iter().fold(0, |any, flag| any | flag) != 0 {
                self.group_least[group] = self.scan_group(simd, group);
            }
            least = least.min(self.group_least[group]);
        }
        let length = (least >> 32) as u32;
        (length < u32::MAX / ONE_OPTION).then_some((ItemId(least as u32), length as usize))
    }

    #[inline(always)]
    fn scan_group<S: Simd>(&mut self, simd: S, group: usize) -> u64 {
        let end = self.primary.next_multiple_of(VECTOR);
        let blocks = group * GROUP..self.least.len().min((group + 1) * GROUP);
        let mut least = u64::MAX;
        for block in blocks {
            if std::mem::take(&mut self.changed[block]) != 0 {
                let items = block * BLOCK..end.min((block + 1) * BLOCK);
                let (keys, absent) =
                    (self.keys[items.clone()].as_chunks().0, self.absent[items].as_chunks().0);
                let mut lanes = u32x16::splat(simd, u32::MAX);
                for (keys, absent) in keys.iter().zip(absent) {
                    lanes = lanes.min(
                        u32x16::load_array_ref(simd, keys) | u32x16::load_array_ref(simd, absent),
                    );
                }
                self.least[block] = lanes.reduce_min();
            }
            let (length, place) = (self.least[block] / ONE_OPTION, self.least[block] % ONE_OPTION);
            least = least.min(u64::from(length) << 32 | (block * BLOCK) as u64 | u64::from(place));
        }
        least
    }
}
