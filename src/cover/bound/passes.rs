//! Pricing and probing one subproblem, quickly or with care.

use std::ops::ControlFlow::{self, Continue};

use super::anneal::Prices;
use super::fixed::{Fixed, UNLIMITED};
use super::node::Node;
use super::residual::Priceable;

/// How fast prices are cooled.
struct Pace {
    /// The first temperature, as a part of the spread.
    start: f32,
    cooling: f32,
    sweeps: usize,
}

const QUICK: Pace = Pace { start: 0.5, cooling: 3.0, sweeps: 5 };
const CAREFUL: Pace = Pace { start: 1.0, cooling: 2.0, sweeps: 8 };

/// Budgets of probes, in branchings.
const BLIND_BUDGET: usize = 3;
const QUICK_BUDGET: usize = 56;

/// A probe first looks this many temperatures above the floor.
const REACH: f32 = 8.0;

/// A subproblem is cooled until the differences that matter are this many temperatures wide.
const COLD: f32 = 400.0;
/// Its parts go on from the prices that it had when they were this many wide. From colder ones
/// they would need too many sweeps to adapt.
const WARM: f32 = 20.0;

/// The mean loss of an option before any annealing: the scale of temperatures.
#[derive(Clone, Copy)]
pub(super) struct Spread(pub f32);

/// Unless this settles the problem, it leaves the annealer ready for a careful pass.
pub(super) fn quick<L: Priceable>(node: &mut Node<L>) -> ControlFlow<(), Spread> {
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
            node.probe(reach(node), QUICK_BUDGET + live / 7)?;
            node.prune()?;
        }
        node.work.annealer.cool(QUICK.cooling);
    }
    if node.podium.is_empty() {
        node.refute()?;
    }
    node.work.annealer.restart(&prices, CAREFUL.start * spread);
    Continue(Spread(spread))
}

/// Unless this settles the subproblem, it returns the prices from which its parts should start.
///
/// `root_floor` is the floor that the first careful pass quoted, if this is a later one.
pub(super) fn careful<L: Priceable>(
    node: &mut Node<L>,
    Spread(spread): Spread,
    root_floor: Option<Fixed>,
    budget: usize,
) -> ControlFlow<(), Prices> {
    // What matters is the gap up to the limit. But the limit may be far too high, so the root is
    // priced finely in any case, and a part as finely as its rise above the root calls for.
    let gap = |node: &Node<L>, at_most: f32| {
        let gap = node.limit() + node.scale.grain - node.work.quote.floor;
        (gap as f32).min(at_most.max(node.scale.grain as f32))
    };
    let at_most = |node: &Node<L>, at_root: f32| {
        root_floor
            .map_or(at_root * spread, |root| (2.0 * (node.floor - root) as f32).max(0.5 * spread))
    };

    let mut stages: Vec<Prices> = Vec::new();
    node.refresh()?;
    loop {
        node.balance(CAREFUL.sweeps)?;
        stages.push(node.work.annealer.prices.clone());
        node.quote()?;
        if stages.len() > 1
            && gap(node, at_most(node, 0.01)) > COLD * node.work.annealer.prices.temperature
        {
            break;
        }
        node.prune()?;
        node.work.annealer.cool(CAREFUL.cooling);
    }
    node.probe(reach(node), budget)?;
    if node.podium.is_empty() {
        node.probe(2 * UNLIMITED, budget)?;
    }
    if node.podium.is_empty() {
        node.refute()?;
    }
    let gap = gap(node, at_most(node, 2.0));
    let warm = stages.iter().rposition(|prices| gap <= WARM * prices.temperature);
    Continue(stages.swap_remove(warm.unwrap_or(0)))
}

fn reach<L: Priceable>(node: &Node<L>) -> Fixed {
    (REACH * node.work.annealer.prices.temperature) as Fixed
}
