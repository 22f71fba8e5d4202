//! The cheapest solutions, by branch and bound.
//!
//! [`quote`] proves a lower bound from prices on the items, [`anneal`] finds good prices, and
//! [`probe`] runs Algorithm X under that bound. This file says when each is used. A quick pass
//! settles nearly every problem. The rest are priced with care and split, lowest floor first.
//!
//! The constants were tuned on seeded problems. They change the time, and which of several equally
//! cheap solutions is found, but never a cost.

mod anneal;
mod fixed;
mod frontier;
mod node;
mod pivot;
mod podium;
mod probe;
mod quote;
mod residual;

use std::ops::ControlFlow::{self, Continue};

use bitvec::bitvec;

pub(crate) use podium::Podium;

use super::matrix::Matrix;
use super::table::{OptionId, Table};
use crate::watch::Watch;
use anneal::Prices;
use fixed::{Fixed, Scale, UNLIMITED};
use frontier::{Frontier, Subproblem};
use node::{Node, Workspace};
use residual::Priceable;

/// How fast prices are cooled.
struct Pace {
    /// The first temperature, as a part of the spread of losses.
    start: f32,
    cooling: f32,
    sweeps: usize,
}

const QUICK: Pace = Pace { start: 0.5, cooling: 3.0, sweeps: 5 };
const CAREFUL: Pace = Pace { start: 1.0, cooling: 2.0, sweeps: 10 };

/// Budgets of probes, in branchings.
const BLIND_BUDGET: usize = 3;
const QUICK_BUDGET: usize = 56;
const CAREFUL_BUDGET: usize = 200;

/// A probe first looks this many temperatures above the floor.
const REACH: f32 = 8.0;

/// A subproblem is cooled until the gap from its floor to the limit is this many temperatures wide.
const COLD: f32 = 400.0;
/// Its parts go on from the prices that it had when the gap was this many wide. From colder ones
/// they would need too many sweeps to adapt.
const WARM: f32 = 20.0;

/// The search stays in a subproblem whose floor is at most this part of the way from the lowest
/// floor to the cheapest solution, because going deep is what finds solutions.
const PLUNGE: f32 = 0.3;

/// Finds the cheapest solutions of one problem after another.
#[derive(Default)]
pub(crate) struct Optimizer<L: Priceable>(Workspace<L>);

impl<L: Priceable> Optimizer<L> {
    /// Fills `podium` with the cheapest solutions of `table` that have the options of `start`.
    pub fn run(
        &mut self,
        table: &Table,
        start: &[OptionId],
        podium: &mut Podium,
        watch: &mut Watch,
    ) {
        // How far a probe has got says nothing of the whole.
        watch.fixed_share = Some(0.0);
        self.0.links.load(table);
        start.iter().for_each(|&option| self.0.links.take(option));
        let scale = Scale::of(table);
        self.0.annealer.max_price = scale.max_price;
        let mut node = Node { work: &mut self.0, table, podium, watch, scale, floor: -UNLIMITED };
        if let Continue((prices, spread)) = quick_pass(&mut node) {
            node.work.annealer.restart(&prices, CAREFUL.start * spread);
            branch_and_bound(&mut node, spread);
        }
    }
}

/// Unless this settles the problem, it returns the first prices and the mean loss that they leave:
/// the *spread*, which is the scale of temperatures.
fn quick_pass<L: Priceable>(node: &mut Node<L>) -> ControlFlow<(), (Vec<Fixed>, f32)> {
    node.force()?;
    node.probe_blind(BLIND_BUDGET)?;

    node.work.residual.options.clear();
    node.work.residual.options.extend(node.table.options());
    node.refresh()?;
    let mut prices = vec![0; node.table.primary_count()];
    node.work.annealer.restart(&prices, 1.0);
    node.quote()?;
    let quote = &node.work.quote;
    prices.iter_mut().zip(&quote.discounts).for_each(|(price, discount)| *price -= discount);
    let live = quote.losses.len();
    let mean_loss = quote.losses.iter().map(|&loss| loss as f64).sum::<f64>() / live as f64;
    let spread = (mean_loss as f32).max(node.scale.grain as f32 / 4.0);

    node.work.annealer.restart(&prices, QUICK.start * spread);
    // More options leave more blur in the prices, which one more stage takes out.
    let silent_stages = if live < 250 { 2 } else { 3 };
    for stage in 0..silent_stages + 2 {
        node.balance(QUICK.sweeps)?;
        if stage >= silent_stages {
            node.quote()?;
            let reach = REACH * node.work.annealer.prices.temperature;
            node.probe(reach as Fixed, QUICK_BUDGET + live / 7)?;
            node.prune()?;
        }
        node.work.annealer.cool(QUICK.cooling);
    }
    if node.podium.is_empty() {
        node.refute()?;
    }
    Continue((prices, spread))
}

fn branch_and_bound<L: Priceable>(node: &mut Node<L>, spread: f32) {
    let mut frontier = Frontier::default();
    let root = node.work.links.mark();
    let forced = node.work.links.chosen().len();
    while node.watch.poll(|| 0.0).is_continue() {
        let mut plunge = None;
        if let Continue(prices) = careful_pass(node, spread) {
            let [with, without] = split(node, prices, forced, spread);
            let lowest = frontier.lowest_floor().unwrap_or(with.floor).min(with.floor);
            frontier.push(without);
            let gap =
                node.podium.least_cost().map_or(UNLIMITED, |cost| node.scale.fixed(cost) - lowest);
            if (with.floor - lowest) as f32 <= PLUNGE * gap as f32 {
                plunge = Some(with);
            } else {
                frontier.push(with);
            }
        }
        let Some(next) = plunge.or_else(|| frontier.pop(node.limit())) else {
            return;
        };
        node.work.links.undo(root);
        enter(node, &next);
    }
}

/// Unless this settles the subproblem, it returns the prices from which its parts should start.
fn careful_pass<L: Priceable>(node: &mut Node<L>, spread: f32) -> ControlFlow<(), Prices> {
    // Until the podium is full there is no limit, and the spread stands in for the gap.
    let gap = |node: &Node<L>, default: f32| match node.limit() {
        UNLIMITED => default,
        limit => (limit + node.scale.grain - node.work.quote.floor) as f32,
    };
    let mut stages: Vec<Prices> = Vec::new();
    node.refresh()?;
    loop {
        node.balance(CAREFUL.sweeps)?;
        stages.push(node.work.annealer.prices.clone());
        node.quote()?;
        if stages.len() > 1
            && gap(node, 8.0 * spread) > COLD * node.work.annealer.prices.temperature
        {
            break;
        }
        node.prune()?;
        node.work.annealer.cool(CAREFUL.cooling);
    }
    let reach = (REACH * node.work.annealer.prices.temperature) as Fixed;
    node.probe(if node.podium.is_empty() { 2 * UNLIMITED } else { reach }, CAREFUL_BUDGET)?;
    if node.podium.is_empty() {
        node.refute()?;
    }
    let gap = gap(node, 2.0 * spread);
    let warm = stages.iter().rposition(|prices| gap <= WARM * prices.temperature);
    Continue(stages.swap_remove(warm.unwrap_or(0)))
}

/// The two halves of the subproblem: with its pivot taken, and with it forbidden.
fn split<L: Priceable>(
    node: &Node<L>,
    prices: Prices,
    forced: usize,
    spread: f32,
) -> [Subproblem; 2] {
    let Workspace { links, residual, annealer, quote, .. } = &node.work;
    let shares = residual.options.iter().copied().zip(annealer.shares.iter().copied());
    let pivot = pivot::pivot(node.table, node.scale, shares, spread).expect("a live option");
    let slack = node.limit() - quote.floor;
    let mut survivors = bitvec![0; node.table.options().len()];
    for (&option, &loss) in residual.options.iter().zip(&quote.losses) {
        survivors.set(option.index(), loss <= slack && option != pivot);
    }
    let chosen = links.chosen()[forced..].to_vec();
    let without = Subproblem { floor: node.floor, chosen, survivors, prices };
    let mut with = without.clone();
    with.chosen.push(pivot);
    [with, without]
}

/// Makes the links, which hold the root, hold `subproblem`.
fn enter<L: Priceable>(node: &mut Node<L>, subproblem: &Subproblem) {
    let Workspace { links, residual, annealer, .. } = node.work;
    subproblem.chosen.iter().for_each(|&option| links.take(option));
    residual.options.clear();
    for (option, survives) in node.table.options().zip(subproblem.survivors.iter().by_vals()) {
        if survives {
            residual.options.push(option);
        } else if links.is_live(option) {
            links.hide(option);
        }
    }
    annealer.restart(&subproblem.prices.of_item, subproblem.prices.temperature);
    node.floor = subproblem.floor;
}
