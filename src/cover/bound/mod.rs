//! The cheapest solutions, by branch and bound.
//!
//! [`quote`] proves a lower bound from prices on the items, [`anneal`] finds good prices, and
//! [`probe`] runs Algorithm X under that bound; a [`descent`] does so and mends the prices on its
//! way. [`passes`] says when each is used on one subproblem. A quick pass settles most problems;
//! [`branching`] splits the rest.
//!
//! The constants here were tuned on seeded problems. They change the time, and which of several
//! equally cheap solutions is found, but never a cost.

mod anneal;
mod bounder;
mod branching;
mod descent;
mod diffuse;
mod excerpt;
mod fixed;
mod frontier;
mod passes;
mod pivot;
mod podium;
mod probe;
mod quest;
mod quote;
mod residual;
mod tariff;

use std::ops::ControlFlow::Continue;

use super::matrix::Matrix;
use super::table::{OptionId, Table};
use crate::watch::Watch;
use bounder::{Bounder, Workspace};
use fixed::{Scale, UNLIMITED};
pub(crate) use podium::Podium;
use residual::Priceable;

/// Options that every solution sought has, and other options that none has.
#[derive(Clone, Copy, Default)]
pub(crate) struct Start<'a> {
    pub taken: &'a [OptionId],
    pub excluded: &'a [OptionId],
}

/// Finds the cheapest solutions of one problem after another.
#[derive(Default)]
pub(crate) struct Optimizer<L: Priceable>(Workspace<L>);

impl<L: Priceable> Optimizer<L> {
    /// Fills `podium` with the cheapest solutions of `table` that go on from `start`.
    pub fn run(&mut self, table: &Table, start: Start, podium: &mut Podium, watch: &mut Watch) {
        // How far a probe has got says nothing of the whole.
        watch.fixed_share = Some(0.0);
        let scale = Scale::of(table);
        self.0.annealer.max_price = scale.max_price;
        self.0.links.load(table);
        let links = &mut self.0.links;
        start.taken.iter().for_each(|&option| links.take(option));
        for &option in start.excluded {
            if links.is_live(option) {
                links.hide(option);
            }
        }
        let mut bounder =
            Bounder { work: &mut self.0, table, podium, watch, scale, floor: -UNLIMITED };
        if let Continue(spread) = passes::quick(&mut bounder) {
            let _ = branching::branch_and_bound(&mut bounder, spread);
        }
    }
}
