//! Dividing a search among parts or threads.
//!
//! The tree is cut at some depth of branching. Everyone walks the top, where the tries at the cut
//! and any solutions above it come in the same order. Those *units* are numbered, and each is
//! searched by whoever owns its number.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::guide::Guide;
use super::matrix::Matrix;
use super::table::{ItemId, OptionId};

/// One of several disjoint shares of a search, which together hold every solution.
///
/// The shares depend on the problem alone: not on the machine, the threads or the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    index: u32,
    count: u32,
}

impl Part {
    pub(super) const WHOLE: Part = Part { index: 0, count: 1 };

    /// The most parts.
    pub const MAX_COUNT: u32 = 100_000;

    /// Part `number` of `count`, counting from 1; `None` unless 1 ≤ number ≤ count ≤ [`Part::MAX_COUNT`].
    pub fn new(number: u32, count: u32) -> Option<Part> {
        ((1..=count).contains(&number) && count <= Part::MAX_COUNT)
            .then(|| Part { index: number - 1, count })
    }

    pub(super) fn count(self) -> u64 {
        self.count.into()
    }
}

/// The whole search.
impl Default for Part {
    fn default() -> Part {
        Part::WHOLE
    }
}

/// Decides which units are searched. It is asked about each number in turn, from 0.
pub(super) trait Owner {
    fn owns(&mut self, unit: u64) -> bool;
}

impl Owner for Part {
    /// Each run of units is dealt to all parts, from a scrambled start, so that no regular pattern
    /// in the tree gives one part all the large ones.
    fn owns(&mut self, unit: u64) -> bool {
        let start = (unit / self.count()).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        (unit + start) % self.count() == u64::from(self.index)
    }
}

/// Gives a unit to the first thread that reaches it. It holds the first number not yet given.
impl Owner for &AtomicU64 {
    fn owns(&mut self, unit: u64) -> bool {
        self.load(Relaxed) <= unit && self.fetch_max(unit + 1, Relaxed) <= unit
    }
}

/// Shows `guide` only the units that `owner` owns. With a cut at depth 0 it shows everything.
pub(super) struct Shared<'a, G, O> {
    guide: &'a mut G,
    owner: O,
    cut: usize,
    /// The number of open branchings.
    depth: usize,
    units: u64,
}

impl<'a, G, O: Owner> Shared<'a, G, O> {
    pub fn new(guide: &'a mut G, owner: O, cut: usize) -> Self {
        Shared { guide, owner, cut, depth: 0, units: 0 }
    }

    fn owns_next(&mut self) -> bool {
        self.units += 1;
        self.owner.owns(self.units - 1)
    }
}

impl<M: Matrix, G: Guide<M, Tally = ()>, O: Owner> Guide<M> for Shared<'_, G, O> {
    type Tally = ();

    #[inline]
    fn admit(&mut self, (): (), option: OptionId) -> Option<()> {
        self.guide.admit((), option)
    }

    #[inline]
    fn enter(&mut self, chosen: &[OptionId]) -> ControlFlow<(), bool> {
        let entered = self.depth < self.cut || self.guide.enter(chosen)?;
        self.depth += usize::from(entered);
        ControlFlow::Continue(entered)
    }

    #[inline]
    fn choose(&mut self, shortest: ItemId) -> ItemId {
        if self.depth > self.cut { self.guide.choose(shortest) } else { shortest }
    }

    #[inline]
    fn order(&mut self, options: &mut [OptionId]) {
        if self.depth > self.cut {
            self.guide.order(options);
        }
    }

    #[inline]
    fn owns_try(&mut self) -> bool {
        if self.depth > self.cut {
            self.guide.owns_try()
        } else {
            self.depth < self.cut || self.owns_next()
        }
    }

    #[inline]
    fn leave(&mut self) {
        self.depth -= 1;
        if self.depth >= self.cut {
            self.guide.leave();
        }
    }

    #[inline]
    fn solution(&mut self, (): (), options: &[OptionId]) -> ControlFlow<()> {
        if self.depth >= self.cut || self.owns_next() {
            self.guide.solution((), options)
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// Counts the units of a cut, until there are `wanted`.
pub(super) struct Surveyor {
    cut: usize,
    depth: usize,
    units: u64,
    wanted: u64,
    /// Whether the tree goes as deep as the cut.
    reached: bool,
}

/// The shallowest cut, more or less, that gives `wanted` units. `walk` runs a guide over the tree.
pub(super) fn find_cut(wanted: u64, mut walk: impl FnMut(&mut Surveyor)) -> usize {
    let mut cut = 1;
    loop {
        let mut surveyor = Surveyor { cut, depth: 0, units: 0, wanted, reached: false };
        walk(&mut surveyor);
        if surveyor.units >= wanted || !surveyor.reached {
            return cut;
        }
        // Growing steps keep a long, thin tree from taking quadratic time.
        cut += 1 + cut / 8;
    }
}

impl<M: Matrix> Guide<M> for Surveyor {
    type Tally = ();

    fn enter(&mut self, _: &[OptionId]) -> ControlFlow<(), bool> {
        self.depth += 1;
        if self.units < self.wanted { ControlFlow::Continue(true) } else { ControlFlow::Break(()) }
    }

    fn owns_try(&mut self) -> bool {
        let at_cut = self.depth == self.cut;
        self.reached |= at_cut;
        self.units += u64::from(at_cut);
        !at_cut
    }

    fn leave(&mut self) {
        self.depth -= 1;
    }

    fn solution(&mut self, (): (), _: &[OptionId]) -> ControlFlow<()> {
        self.units += 1;
        ControlFlow::Continue(())
    }
}
