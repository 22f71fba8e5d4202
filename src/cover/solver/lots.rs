//! A part of the search as a few subproblems, which the bound can take one at a time.
//!
//! Each subproblem costs a pass over the whole problem, and one branching may have a million tries.
//! So all of a part's tries at one branching make one subproblem.

use std::ops::ControlFlow;

use crate::cover::guide::Guide;
use crate::cover::matrix::Matrix;
use crate::cover::share::{Owner, Part};
use crate::cover::table::OptionId;

/// A branching at the cut, of which the part owns some tries.
pub(super) struct Lot {
    /// The options that lead to it.
    pub taken: Vec<OptionId>,
    /// The part's tries, in rising order, and those of the other parts.
    pub owned: Vec<OptionId>,
    pub foreign: Vec<OptionId>,
}

/// Walks the top of the whole tree and collects a part's units, numbered as
/// [`Shared`](crate::cover::share::Shared) numbers them.
#[derive(Default)]
pub(super) struct Lots {
    pub branchings: Vec<Lot>,
    /// The part's solutions above the cut.
    pub solutions: Vec<Vec<OptionId>>,
    part: Part,
    cut: usize,
    depth: usize,
    units: u64,
    /// The options that lead to the open branching at the cut.
    taken: Vec<OptionId>,
}

impl Lots {
    pub fn new(part: Part, cut: usize) -> Lots {
        Lots { part, cut, ..Lots::default() }
    }

    fn owns_next(&mut self) -> bool {
        self.units += 1;
        self.part.owns(self.units - 1)
    }
}

impl<M: Matrix> Guide<M> for Lots {
    type Tally = ();

    fn enter(&mut self, chosen: &[OptionId]) -> ControlFlow<(), bool> {
        self.depth += 1;
        if self.depth == self.cut {
            chosen.clone_into(&mut self.taken);
        }
        ControlFlow::Continue(true)
    }

    fn order(&mut self, options: &mut [OptionId]) {
        if self.depth == self.cut {
            let (owned, foreign): (Vec<_>, _) = options.iter().partition(|_| self.owns_next());
            if !owned.is_empty() {
                self.branchings.push(Lot { taken: self.taken.clone(), owned, foreign });
            }
        }
    }

    fn owns_try(&mut self) -> bool {
        self.depth < self.cut
    }

    fn leave(&mut self) {
        self.depth -= 1;
    }

    fn solution(&mut self, (): (), options: &[OptionId]) -> ControlFlow<()> {
        if self.owns_next() {
            self.solutions.push(options.to_vec());
        }
        ControlFlow::Continue(())
    }
}
