//! The arena for small problems whose options all have four items: 16-bit links, in L1 cache.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u16x32};

use super::Layout;
use crate::cover::table::{ItemId, OptionId, Table};

/// Powers of two, so that an index is kept in bounds by a mask and not by a branch.
const ITEMS: usize = 512;
const NODES: usize = 4096;

/// An item's key is `covered << 14 | length << 9 | item`, so the least key names the shortest item.
const ONE_OPTION: u16 = ITEMS as u16;
const COVERED: u16 = 1 << 14;
const KEYS_PER_VECTOR: usize = 32;

/// At most 512 items, all primary; 896 options, and 31 options an item.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Quads {
    keys: [u16; ITEMS],
    up: [u16; NODES],
    down: [u16; NODES],
    item: [u16; NODES],
    /// How many vectors of `keys` hold items. The rest of the last one counts as covered.
    vectors: usize,
    level: Level,
}

impl Default for Quads {
    fn default() -> Quads {
        let (keys, links) = ([COVERED; ITEMS], [0; NODES]);
        Quads { keys, up: links, down: links, item: links, vectors: 0, level: Level::new() }
    }
}

impl Layout for Quads {
    fn lay_out(&mut self, table: &Table) {
        let items = table.item_count();
        self.vectors = items.div_ceil(KEYS_PER_VECTOR);
        self.keys[..items].iter_mut().zip(0..).for_each(|(key, item)| *key = item);
        self.keys[items..].fill(COVERED);
        for option in table.options() {
            let nodes = self.nodes_of(option);
            let items: [ItemId; 4] = table.items_of(option).try_into().expect("four items");
            self.item[nodes].copy_from_slice(&items.map(|item| item.0 as u16));
        }
    }

    #[inline(always)]
    fn nodes_of(&self, option: OptionId) -> Range<usize> {
        let first = (ITEMS + 4 * option.index()) % NODES;
        first..first + 4
    }

    #[inline(always)]
    fn option_of(&self, node: usize) -> OptionId {
        OptionId(((node - ITEMS) / 4) as u32)
    }

    #[inline(always)]
    fn item_of(&self, node: usize) -> ItemId {
        ItemId(self.item[node % NODES].into())
    }

    #[inline(always)]
    fn up(&self, node: usize) -> usize {
        self.up[node % NODES].into()
    }

    #[inline(always)]
    fn set_up(&mut self, node: usize, up: usize) {
        self.up[node % NODES] = up as u16;
    }

    #[inline(always)]
    fn down(&self, node: usize) -> usize {
        self.down[node % NODES].into()
    }

    #[inline(always)]
    fn set_down(&mut self, node: usize, down: usize) {
        self.down[node % NODES] = down as u16;
    }

    #[inline(always)]
    fn shorten(&mut self, item: ItemId) {
        self.keys[item.index() % ITEMS] -= ONE_OPTION;
    }

    #[inline(always)]
    fn lengthen(&mut self, item: ItemId) {
        self.keys[item.index() % ITEMS] += ONE_OPTION;
    }

    #[inline(always)]
    fn cover(&mut self, item: ItemId) -> bool {
        self.keys[item.index() % ITEMS] += COVERED;
        true
    }

    #[inline(always)]
    fn uncover(&mut self, item: ItemId) {
        self.keys[item.index() % ITEMS] -= COVERED;
    }

    #[inline(always)]
    fn shortest(&mut self) -> Option<(ItemId, usize)> {
        let keys = &self.keys.as_chunks().0[..self.vectors];
        let key = dispatch!(self.level, simd => least(simd, keys));
        (key < COVERED).then(|| (ItemId((key % ONE_OPTION).into()), (key / ONE_OPTION).into()))
    }
}

#[inline(always)]
fn least<S: Simd>(simd: S, keys: &[[u16; KEYS_PER_VECTOR]]) -> u16 {
    let mut least = u16x32::splat(simd, COVERED);
    for vector in keys {
        least = least.min(u16x32::load_array_ref(simd, vector));
    }
    least.reduce_min()
}
