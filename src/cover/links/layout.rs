//! How an arena stores its nodes, apart from what the links mean.

use std::ops::Range;

use crate::cover::table::{ColourId, ItemId, OptionId, Table};

/// The fields of an arena, with Knuth's names for them.
///
/// Node `i` is the head of item `i`'s list. An option's nodes lie side by side, so there are no
/// left and right links.
pub(crate) trait Layout: Default {
    /// Gives each entry of `table` a node. All items are uncovered and of length 0; no link is set.
    fn lay_out(&mut self, table: &Table);

    fn nodes_of(&self, option: OptionId) -> Range<usize>;
    fn option_of(&self, node: usize) -> OptionId;

    /// `TOP`: the item whose list the node belongs to.
    fn item_of(&self, node: usize) -> ItemId;

    /// `COLOR`: the colour that the node's option gives its item.
    #[inline(always)]
    fn colour_of(&self, _node: usize) -> Option<ColourId> {
        None
    }

    /// `ULINK`: while a node is linked, `down(up(node)) == node`.
    fn up(&self, node: usize) -> usize;
    fn set_up(&mut self, node: usize, up: usize);

    /// `DLINK`: while a node is linked, `up(down(node)) == node`.
    fn down(&self, node: usize) -> usize;
    fn set_down(&mut self, node: usize, down: usize);

    /// `LEN`, the number of nodes in an item's list, goes down or up by one.
    fn shorten(&mut self, item: ItemId);
    fn lengthen(&mut self, item: ItemId);

    /// Takes an item out of the running for [`Layout::shortest`], or puts it back. Options of one
    /// colour cover the same item; `cover` returns whether this is the first.
    fn cover(&mut self, item: ItemId) -> bool;
    fn uncover(&mut self, item: ItemId);

    /// The first uncovered primary item of least length, with that length.
    fn shortest(&mut self) -> Option<(ItemId, usize)>;
}
