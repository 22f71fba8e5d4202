//! The lengths of any number of lists, kept so that the shortest is quick to find.
//!
//! Items come in blocks. Each block remembers its shortest item, and is scanned again only when one
//! of its lengths has changed, so a move in a wide problem costs far less than a pass over it.

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use crate::cover::table::ItemId;

const BLOCK: usize = 512;
const VECTOR: usize = 16;

/// An item's key is `length << 9 | place in its block`. The builder's limit on options makes it fit.
const ONE_OPTION: u32 = BLOCK as u32;

#[derive(Clone)]
pub(super) struct Lengths {
    keys: Vec<u32>,
    /// All ones for an item that is covered or secondary; or-ed into its key, it hides the item.
    absent: Vec<u32>,
    /// For each block, whether it has changed since its entry of `least` was made.
    changed: Vec<bool>,
    /// The least key of each block that has a primary item.
    least: Vec<u32>,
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
            changed: vec![true; items.div_ceil(BLOCK)],
            least: vec![0; primary.div_ceil(BLOCK)],
            primary,
            level: Level::new(),
        }
    }

    #[inline(always)]
    pub fn shorten(&mut self, item: ItemId) {
        self.changed[item.index() / BLOCK] = true;
        self.keys[item.index()] -= ONE_OPTION;
    }

    #[inline(always)]
    pub fn lengthen(&mut self, item: ItemId) {
        self.changed[item.index() / BLOCK] = true;
        self.keys[item.index()] += ONE_OPTION;
    }

    #[inline(always)]
    pub fn set_covered(&mut self, item: ItemId, covered: bool) {
        self.changed[item.index() / BLOCK] = true;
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
        let end = self.primary.next_multiple_of(VECTOR);
        let (mut shortest, mut first_block) = (u32::MAX / ONE_OPTION, None);
        for (block, (least, changed)) in self.least.iter_mut().zip(&mut self.changed).enumerate() {
            if std::mem::take(changed) {
                let items = block * BLOCK..end.min((block + 1) * BLOCK);
                let (keys, absent) =
                    (self.keys[items.clone()].as_chunks().0, self.absent[items].as_chunks().0);
                let mut lanes = u32x16::splat(simd, u32::MAX);
                for (keys, absent) in keys.iter().zip(absent) {
                    lanes = lanes.min(
                        u32x16::load_array_ref(simd, keys) | u32x16::load_array_ref(simd, absent),
                    );
                }
                *least = lanes.reduce_min();
            }
            if *least / ONE_OPTION < shortest {
                (shortest, first_block) = (*least / ONE_OPTION, Some(block));
            }
        }
        let item = |block: usize| ItemId((block * BLOCK) as u32 + self.least[block] % ONE_OPTION);
        first_block.map(|block| (item(block), shortest as usize))
    }
}
