//! A problem's search tree, or one part of it, on whichever matrix is quicker.
//!
//! Both matrices branch on the first of the shortest items and try its options in order. So they
//! make the same tree, and the choice between them can be left to the clock.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::cover::bits::Bits;
use crate::cover::guide::{Guide, Visit};
use crate::cover::links::{Links, Wide};
use crate::cover::matrix::Matrix;
use crate::cover::search::Search;
use crate::cover::share::{Part, Shared, find_cut};
use crate::cover::table::Table;
use crate::watch::Watch;

/// The nodes for which each matrix is timed, and how long it may take over them.
const TRIAL_NODES: u64 = 2000;
const TRIAL_TIME: Duration = Duration::from_millis(20);

/// A part gets about so many units, which evens out their sizes.
const UNITS_PER_PART: u64 = 64;

#[derive(Clone)]
enum Form<'a> {
    Links(Links<Wide>),
    Bits(Bits<'a>),
}

#[derive(Clone)]
pub(super) struct Tree<'a> {
    form: Form<'a>,
    part: Part,
    /// The depth at which parts divide; 0 for the whole.
    cut: usize,
}

/// A guide that can walk either matrix.
pub(super) trait Walker<'a>:
    Guide<Links<Wide>, Tally = ()> + Guide<Bits<'a>, Tally = ()>
{
}
impl<'a, G: Guide<Links<Wide>, Tally = ()> + Guide<Bits<'a>, Tally = ()>> Walker<'a> for G {}

impl<'a> Tree<'a> {
    pub fn new(table: &'a Table, part: Part, watch: &mut Watch) -> Tree<'a> {
        let mut links = Links::default();
        links.load(table);
        let mut whole = Tree { form: Form::Links(links), part: Part::WHOLE, cut: 0 };
        if let Some(bits) = Bits::new(table) {
            let mut rival = Tree { form: Form::Bits(bits), part: Part::WHOLE, cut: 0 };
            let to_beat = rival.time_trial(TRIAL_TIME);
            if to_beat < TRIAL_TIME && whole.time_trial(to_beat) >= to_beat {
                whole = rival;
            }
        }
        let cut = if part == Part::WHOLE {
            0
        } else {
            whole.cut_for(part.count() * UNITS_PER_PART, watch)
        };
        Tree { part, cut, ..whole }
    }

    /// Runs `guide` over the part.
    pub fn walk(&mut self, guide: &mut impl Walker<'a>, watch: &mut Watch) -> ControlFlow<()> {
        fn run<M: Matrix>(
            matrix: &mut M,
            mut guide: impl Guide<M, Tally = ()>,
            watch: &mut Watch,
        ) -> ControlFlow<()> {
            Search::default().run(matrix, &mut guide, (), watch)
        }
        let shared = Shared::new(guide, self.part, self.cut);
        match &mut self.form {
            Form::Links(links) => run(links, shared, watch),
            Form::Bits(bits) => run(bits, shared, watch),
        }
    }

    /// The depth, below that of the parts, at which to divide this part into `units`.
    pub fn cut_for(&mut self, units: u64, watch: &mut Watch) -> usize {
        let solutions = watch.stats.solutions;
        watch.fixed_share = Some(0.0);
        let cut = find_cut(units, |surveyor| _ = self.walk(surveyor, watch));
        (watch.fixed_share, watch.stats.solutions) = (None, solutions);
        cut
    }

    /// How long the first few nodes take; about `limit` if that is longer.
    fn time_trial(&mut self, limit: Duration) -> Duration {
        let mut watch = Watch::default();
        watch.time_limit = Some(limit);
        watch.start();
        let start = Instant::now();
        watch.ration(Some(TRIAL_NODES));
        let _ = self.walk(&mut Visit(&mut |_| ControlFlow::Continue(())), &mut watch);
        start.elapsed()
    }
}
