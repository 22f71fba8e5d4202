//! Splitting a problem on one option after another, and pricing the parts again.
//!
//! That pays where the bound is nearly tight. Where it is not, one long probe is quicker, and there
//! is no telling which beforehand. So whenever the work has doubled, the root is probed again with a
//! budget to match, and whichever way ends first has proved the answer.

use std::ops::ControlFlow::{self, Break, Continue};

use bitvec::bitvec;

use super::anneal::Prices;
use super::bounder::{Bounder, Workspace};
use super::fixed::UNLIMITED;
use super::frontier::{Frontier, Subproblem};
use super::passes::{Spread, careful};
use super::pivot::pivot;
use super::residual::Priceable;
use crate::cover::links::Mark;
use crate::cover::matrix::Matrix;

/// The search stays in a subproblem whose floor is at most this part of the way from the lowest
/// floor to the cheapest solution, because going deep is what finds solutions.
const PLUNGE: f32 = 0.3;

/// The branchings of a probe of one subproblem.
const SHORT_PROBE: usize = 200;

/// The work, in nodes, before the first long probe.
const FIRST_LONG_PROBE: u64 = 100_000;
/// A small problem is so quick to price that splitting nearly always wins, so it waits longer.
const FIRST_LONG_PROBE_IF_SMALL: u64 = 400_000;

/// The state of the links that all subproblems start from.
#[derive(Clone, Copy)]
struct Origin {
    mark: Mark,
    chosen: usize,
}

/// Fills the podium. Like a move of the bounder, it breaks when there is no more to do.
pub(super) fn branch_and_bound<L: Priceable>(
    bounder: &mut Bounder<L>,
    spread: Spread,
) -> ControlFlow<()> {
    if !L::IS_SMALL {
        bounder.work.links.weed(bounder.table, bounder.watch)?;
    }
    let origin =
        Origin { mark: bounder.work.links.mark(), chosen: bounder.work.links.chosen().len() };
    let begun = bounder.work_done();
    let prices = careful(bounder, spread, None, SHORT_PROBE)?;
    let root_floor = Some(bounder.work.quote.floor);
    let mut root = capture(bounder, origin, prices.clone());
    let mut long_probe_due = if L::IS_SMALL { FIRST_LONG_PROBE_IF_SMALL } else { FIRST_LONG_PROBE };
    let mut frontier = Frontier::default();
    let mut unsettled = Continue(prices);
    loop {
        let mut plunge = None;
        if let Continue(prices) = unsettled {
            let [with, without] = split(bounder, origin, prices, spread);
            let lowest = frontier.lowest_floor().unwrap_or(with.floor).min(with.floor);
            frontier.push(without);
            let gap = bounder
                .podium
                .least_cost()
                .map_or(UNLIMITED, |cost| bounder.scale.fixed(cost) - lowest);
            if (with.floor - lowest) as f32 <= PLUNGE * gap as f32 {
                plunge = Some(with);
            } else {
                frontier.push(with);
            }
        }

        let work = bounder.work_done() - begun;
        if work >= long_probe_due {
            enter(bounder, origin, &root);
            careful(bounder, spread, root_floor, (work / 3) as usize)?;
            root.floor = bounder.floor;
            long_probe_due = 2 * (bounder.work_done() - begun);
        }

        bounder.watch.poll(|| 0.0)?;
        let Some(next) = plunge.or_else(|| frontier.pop(bounder.limit())) else {
            return Break(());
        };
        enter(bounder, origin, &next);
        unsettled = careful(bounder, spread, root_floor, SHORT_PROBE);
    }
}

/// The two halves of the subproblem: with its pivot taken, and with it forbidden.
fn split<L: Priceable>(
    bounder: &Bounder<L>,
    origin: Origin,
    prices: Prices,
    spread: Spread,
) -> [Subproblem; 2] {
    let Workspace { residual, annealer, .. } = &bounder.work;
    let fractions = residual.options.iter().copied().zip(annealer.fractions.iter().copied());
    let pivot = pivot(bounder.table, bounder.scale, fractions, spread.0).expect("a live option");
    let mut without = capture(bounder, origin, prices);
    without.survivors.set(pivot.index(), false);
    let mut with = without.clone();
    with.chosen.push(pivot);
    [with, without]
}

/// The subproblem that the links hold, less the options that its last quote rules out.
fn capture<L: Priceable>(bounder: &Bounder<L>, origin: Origin, prices: Prices) -> Subproblem {
    let Workspace { links, residual, quote, .. } = &bounder.work;
    let headroom = bounder.limit() - quote.floor;
    let mut survivors = bitvec![0; bounder.table.options().len()];
    for (&option, &loss) in residual.options.iter().zip(&quote.losses) {
        survivors.set(option.index(), loss <= headroom);
    }
    Subproblem {
        floor: bounder.floor,
        chosen: links.chosen()[origin.chosen..].to_vec(),
        survivors,
        prices,
    }
}

/// Makes the links hold `subproblem`.
fn enter<L: Priceable>(bounder: &mut Bounder<L>, origin: Origin, subproblem: &Subproblem) {
    let Workspace { links, residual, annealer, .. } = bounder.work;
    links.undo(origin.mark);
    subproblem.chosen.iter().for_each(|&option| links.take(option));
    residual.options.clear();
    for (option, survives) in bounder.table.options().zip(subproblem.survivors.iter().by_vals()) {
        if survives {
            residual.options.push(option);
        } else if links.is_live(option) {
            links.hide(option);
        }
    }
    annealer.restart(&subproblem.prices.of_item, subproblem.prices.temperature);
    bounder.floor = subproblem.floor;
}
