//! Dancing Links: the matrix as doubly linked lists in an arena.
//!
//! Each item heads a circular list of *nodes*, one for each live option that holds it. Hiding an
//! option unlinks its nodes, but leaves their own links alone:
//!
//! ```text
//! down[up[x]] = down[x];  up[down[x]] = up[x]      unlink x
//! down[up[x]] = x;        up[down[x]] = x          put it back
//! ```
//!
//! So a hidden option remembers its place, and options that return in the reverse order restore the
//! arena exactly. Knuth finds that order by walking the lists backwards. We keep a trail of hidden
//! options, which makes any undo one flat loop and lets a bound hide options too.

mod layout;
mod lengths;
mod quads;
mod weed;
mod wide;

pub(crate) use layout::Layout;
pub(crate) use quads::Quads;
pub(crate) use wide::Wide;

use super::matrix::{Matrix, Shortest};
use super::table::{ColourId, ItemId, OptionId, Table};

/// The arena, with the history that undoes it.
#[derive(Clone, Default)]
pub(crate) struct Links<L> {
    arena: L,
    /// The hidden options, oldest first.
    trail: Vec<OptionId>,
    chosen: Vec<OptionId>,
}

/// The lengths of the two histories at some moment.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    trail: u32,
    chosen: u32,
}

impl<L: Layout> Links<L> {
    pub fn new(table: &Table) -> Links<L> {
        let mut links = Links::default();
        links.load(table);
        links
    }

    /// Becomes the matrix of `table`, with every option live.
    pub fn load(&mut self, table: &Table) {
        self.trail.clear();
        self.chosen.clear();
        let arena = &mut self.arena;
        arena.lay_out(table);
        for head in 0..table.item_count() {
            arena.set_up(head, head);
            arena.set_down(head, head);
        }
        for option in table.options() {
            for node in arena.nodes_of(option) {
                let head = arena.item_of(node).index();
                arena.set_up(node, arena.up(head));
                arena.set_down(node, head);
                Self::relink(arena, node);
            }
        }
    }

    /// Removes a live option from the lists of all its items.
    #[inline(always)]
    pub fn hide(&mut self, option: OptionId) {
        let arena = &mut self.arena;
        for node in arena.nodes_of(option) {
            let (up, down, item) = (arena.up(node), arena.down(node), arena.item_of(node));
            arena.set_down(up, down);
            arena.set_up(down, up);
            arena.shorten(item);
        }
        self.trail.push(option);
    }

    #[inline(always)]
    fn relink(arena: &mut L, node: usize) {
        let (up, down, item) = (arena.up(node), arena.down(node), arena.item_of(node));
        arena.set_down(up, node);
        arena.set_up(down, node);
        arena.lengthen(item);
    }

    /// Whether the option is still in its lists: nothing points at an unlinked node.
    #[inline]
    pub fn is_live(&self, option: OptionId) -> bool {
        let node = self.arena.nodes_of(option).start;
        self.arena.down(self.arena.up(node)) == node
    }

    /// Hides the options in the list of `item`, but for those that give it `colour`.
    #[inline(always)]
    fn hide_rivals(&mut self, item: ItemId, colour: Option<ColourId>) {
        let head = item.index();
        let mut node = self.arena.down(head);
        while node != head {
            let next = self.arena.down(node);
            if colour.is_none() || self.arena.colour_of(node) != colour {
                self.hide(self.arena.option_of(node));
            }
            node = next;
        }
    }
}

impl<L: Layout> Matrix for Links<L> {
    type Mark = Mark;

    #[inline(always)]
    fn shortest(&mut self) -> Shortest {
        match self.arena.shortest() {
            Some((item, 1)) => {
                Shortest::Forced(self.arena.option_of(self.arena.down(item.index())))
            }
            Some((_, 0)) => Shortest::Dead,
            Some((item, _)) => Shortest::Branch(item),
            None => Shortest::Solved,
        }
    }

    #[inline(always)]
    fn open(&mut self, item: ItemId, options: &mut Vec<OptionId>) {
        let head = item.index();
        while self.arena.down(head) != head {
            let option = self.arena.option_of(self.arena.down(head));
            self.hide(option);
            options.push(option);
        }
    }

    #[inline(always)]
    fn take(&mut self, option: OptionId) {
        if self.is_live(option) {
            self.hide(option);
        }
        for node in self.arena.nodes_of(option) {
            let item = self.arena.item_of(node);
            if self.arena.cover(item) {
                self.hide_rivals(item, self.arena.colour_of(node));
            }
        }
        self.chosen.push(option);
    }

    #[inline]
    fn chosen(&self) -> &[OptionId] {
        &self.chosen
    }

    #[inline]
    fn mark(&mut self) -> Mark {
        Mark { trail: self.trail.len() as u32, chosen: self.chosen.len() as u32 }
    }

    #[inline(always)]
    fn undo(&mut self, mark: Mark) {
        let arena = &mut self.arena;
        for &option in &self.chosen[mark.chosen as usize..] {
            for node in arena.nodes_of(option) {
                arena.uncover(arena.item_of(node));
            }
        }
        for &option in self.trail[mark.trail as usize..].iter().rev() {
            for node in arena.nodes_of(option) {
                Self::relink(arena, node);
            }
        }
        self.chosen.truncate(mark.chosen as usize);
        self.trail.truncate(mark.trail as usize);
    }
}

#[cfg(test)]
mod tests;
