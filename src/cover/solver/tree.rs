//! A problem's search tree, or one part of it, on the matrix that suits its shape.
//!
//! The matrix is chosen by shape alone, and every matrix branches on the first of the shortest items
//! and tries its options in order. So the tree is the same on every machine.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch};

use super::lots::Lots;
use crate::cover::bits::{Bits, Tiny, is_dense};
use crate::cover::guide::Guide;
use crate::cover::links::{Links, Wide};
use crate::cover::search::Search;
use crate::cover::share::{Part, Shared, find_cut};
use crate::cover::table::Table;
use crate::watch::Watch;

/// A part gets about so many units, which evens out their sizes.
const UNITS_PER_PART: u64 = 64;
/// Every part walks past all units, so with very many parts each gets fewer.
const MAX_UNITS: u64 = 1 << 20;

#[derive(Clone)]
enum Form {
    Links(Links<Wide>),
    Bits(Bits),
    Tiny(Box<Tiny>),
}

#[derive(Clone)]
pub(super) struct Tree {
    form: Form,
    part: Part,
    /// The depth at which parts divide; 0 for the whole.
    cut: usize,
}

/// A guide that can walk every matrix.
pub(super) trait Walker:
    Guide<Links<Wide>, Tally = ()> + Guide<Bits, Tally = ()> + Guide<Box<Tiny>, Tally = ()>
{
}
impl<G: Guide<Links<Wide>, Tally = ()> + Guide<Bits, Tally = ()> + Guide<Box<Tiny>, Tally = ()>>
    Walker for G
{
}

impl Tree {
    pub fn new(table: &Table, part: Part, watch: &mut Watch) -> Tree {
        let dense =
            is_dense(table.primary_count(), table.options().len(), table.entry_count(), 1.0);
        let form = if let Some(tiny) = Tiny::new(table) {
            Form::Tiny(tiny)
        } else if dense && let Some(bits) = Bits::new(table) {
            Form::Bits(bits)
        } else {
            let mut links = Links::new(table);
            let _ = links.weed(table, watch);
            Form::Links(links)
        };
        let mut whole = Tree { form, part: Part::WHOLE, cut: 0 };
        let cut = if part == Part::WHOLE {
            0
        } else {
            whole.cut_for((part.count() * UNITS_PER_PART).min(MAX_UNITS), watch)
        };
        Tree { part, cut, ..whole }
    }

    pub fn is_whole(&self) -> bool {
        self.part == Part::WHOLE
    }

    /// Runs `guide` over the part.
    pub fn walk(&mut self, guide: &mut impl Walker, watch: &mut Watch) -> ControlFlow<()> {
        let guide = &mut Shared::new(guide, self.part, self.cut);
        match &mut self.form {
            Form::Links(links) => Search::default().run(links, guide, (), watch),
            Form::Bits(bits) => Search::default().run(bits, guide, (), watch),
            Form::Tiny(tiny) => {
                dispatch!(Level::new(), _ => Search::default().run(tiny, guide, (), watch))
            }
        }
    }

    /// The part, which must not be the whole, as subproblems.
    pub fn into_lots(self, watch: &mut Watch) -> Lots {
        let mut lots = Lots::new(self.part, self.cut);
        watch.fixed_share = Some(0.0);
        let _ = Tree { part: Part::WHOLE, cut: 0, ..self }.walk(&mut lots, watch);
        lots
    }

    /// The depth, below that of the parts, at which to divide this part into `units`.
    pub fn cut_for(&mut self, units: u64, watch: &mut Watch) -> usize {
        let solutions = watch.stats.solutions;
        watch.fixed_share = Some(0.0);
        let cut = find_cut(units, |surveyor| _ = self.walk(surveyor, watch));
        (watch.fixed_share, watch.stats.solutions) = (None, solutions);
        cut
    }
}
