//! The arena for any problem: 32-bit links, options of any length, secondary items and colours.

use std::ops::Range;

use super::Layout;
use super::lengths::Lengths;
use crate::cover::table::{ColourId, ItemId, OptionId, Table};

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Node {
    up: u32,
    down: u32,
    item: ItemId,
    option: OptionId,
}

#[derive(Clone, Default)]
pub(crate) struct Wide {
    nodes: Vec<Node>,
    /// The first node of each option, and then the end of the last.
    starts: Vec<u32>,
    /// The colour of each node; empty if the problem has none.
    colours: Vec<Option<ColourId>>,
    lengths: Lengths,
    /// How many chosen options have each item.
    users: Vec<u32>,
}

impl Layout for Wide {
    fn lay_out(&mut self, table: &Table) {
        let heads = table.item_count();
        *self = Wide {
            lengths: Lengths::new(table.primary_count(), heads),
            users: vec![0; heads],
            ..Wide::default()
        };
        self.nodes.reserve_exact(heads + table.entry_count());
        self.nodes.resize(heads, Node::default());
        for option in table.options() {
            self.starts.push(self.nodes.len() as u32);
            self.nodes.extend(table.items_of(option).iter().map(|&item| Node {
                up: 0,
                down: 0,
                item,
                option,
            }));
        }
        self.starts.push(self.nodes.len() as u32);
        if table.claim_count() > heads {
            self.colours.resize(heads, None);
            self.colours.extend(
                table.options().flat_map(|option| table.entries_of(option)).map(|entry| entry.1),
            );
        }
    }

    #[inline(always)]
    fn nodes_of(&self, option: OptionId) -> Range<usize> {
        self.starts[option.index()] as usize..self.starts[option.index() + 1] as usize
    }

    #[inline(always)]
    fn option_of(&self, node: usize) -> OptionId {
        self.nodes[node].option
    }

    #[inline(always)]
    fn item_of(&self, node: usize) -> ItemId {
        self.nodes[node].item
    }

    #[inline(always)]
    fn colour_of(&self, node: usize) -> Option<ColourId> {
        self.colours.get(node).copied().flatten()
    }

    #[inline(always)]
    fn up(&self, node: usize) -> usize {
        self.nodes[node].up as usize
    }

    #[inline(always)]
    fn set_up(&mut self, node: usize, up: usize) {
        self.nodes[node].up = up as u32;
    }

    #[inline(always)]
    fn down(&self, node: usize) -> usize {
        self.nodes[node].down as usize
    }

    #[inline(always)]
    fn set_down(&mut self, node: usize, down: usize) {
        self.nodes[node].down = down as u32;
    }

    #[inline(always)]
    fn shorten(&mut self, item: ItemId) {
        self.lengths.shorten(item);
    }

    #[inline(always)]
    fn lengthen(&mut self, item: ItemId) {
        self.lengths.lengthen(item);
    }

    #[inline(always)]
    fn cover(&mut self, item: ItemId) -> bool {
        self.lengths.set_covered(item, true);
        self.users[item.index()] += 1;
        self.users[item.index()] == 1
    }

    #[inline(always)]
    fn uncover(&mut self, item: ItemId) {
        self.lengths.set_covered(item, false);
        self.users[item.index()] -= 1;
    }

    #[inline(always)]
    fn shortest(&mut self) -> Option<(ItemId, usize)> {
        self.lengths.shortest()
    }
}
