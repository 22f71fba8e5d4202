//! Pricing and probing one subproblem, quickly or with care.

use std::ops::ControlFlow::{self, Continue};

use super::anneal::Prices;
use super::bounder::{Bounder, Pricing};
use super::fixed::{Fixed, UNLIMITED};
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
/// A quick probe gets one more for so many live options.
const OPTIONS_PER_BRANCHING: usize = 7;

/// More live options than this leave more blur in the prices, which one more stage takes out.
const FEW_OPTIONS: usize = 250;

/// A probe first looks this many temperatures above the floor.
const REACH: f32 = 8.0;

/// A subproblem is cooled until the differences that matter are this many temperatures wide.
const COLD: f32 = 400.0;
/// Its parts go on from the prices that it had when they were this many wide. From colder ones
/// they would need too many sweeps to adapt.
const WARM: f32 = 20.0;

/// The width of those differences, as a part of the spread: for the root, which is priced finely in
/// any case; for the parts that it is split into; and at least, for any later part.
const ROOT_WIDTH: f32 = 0.01;
const FIRST_PARTS_WIDTH: f32 = 2.0;
const PART_WIDTH: f32 = 0.5;
/// The same, as a multiple of a part's rise above the root.
const RISES: f32 = 2.0;

/// A descent needs a spread of so many grains. Coarser costs, such as the target's, tie so often that
/// mending the prices shows nothing.
const FINE: f32 = 8.0;

/// The mean loss of an option before any annealing: the scale of temperatures.
#[derive(Clone, Copy)]
pub(super) struct Spread(pub f32);

/// Unless this settles the problem, it leaves the annealer ready for a careful pass.
pub(super) fn quick<L: Priceable>(bounder: &mut Bounder<L>) -> ControlFlow<(), Spread> {
    bounder.force()?;
    bounder.probe_blind(BLIND_BUDGET)?;

    bounder.work.residual.options.clear();
    bounder.work.residual.options.extend(bounder.table.options());
    bounder.refresh()?;
    let mut prices = vec![0; bounder.table.primary_count()];
    bounder.work.annealer.restart(&prices, 1.0);
    bounder.quote()?;
    let quote = &bounder.work.quote;
    prices.iter_mut().zip(&quote.shifts).for_each(|(price, shift)| *price -= shift);
    let live = quote.losses.len();
    let mean_loss = quote.losses.iter().map(|&loss| loss as f64).sum::<f64>() / live as f64;
    let spread = (mean_loss as f32).max(bounder.scale.grain as f32 / 4.0);

    bounder.work.annealer.restart(&prices, QUICK.start * spread);
    let silent_stages = if live < FEW_OPTIONS { 2 } else { 3 };
    for stage in 0..silent_stages + 2 {
        bounder.balance(QUICK.sweeps)?;
        if stage >= silent_stages {
            bounder.quote()?;
            let budget = QUICK_BUDGET + live / OPTIONS_PER_BRANCHING;
            bounder.probe(reach(bounder), budget, Pricing::Once)?;
            bounder.prune()?;
        }
        bounder.work.annealer.cool(QUICK.cooling);
    }
    if bounder.podium.is_empty() {
        bounder.refute()?;
    }
    bounder.work.annealer.restart(&prices, CAREFUL.start * spread);
    Continue(Spread(spread))
}

/// Unless this settles the subproblem, it returns the prices from which its parts should start.
///
/// `root_floor` is the floor that the first careful pass quoted, if this is a later one.
pub(super) fn careful<L: Priceable>(
    bounder: &mut Bounder<L>,
    Spread(spread): Spread,
    root_floor: Option<Fixed>,
    budget: usize,
) -> ControlFlow<(), Prices> {
    // The differences of cost that matter reach up to the limit. But the limit may be far too high,
    // so they are taken to be no wider than a part's rise above the root suggests.
    let differences = |bounder: &Bounder<L>, at_root: f32| {
        let rise = |root| (RISES * (bounder.floor - root) as f32).max(PART_WIDTH * spread);
        let widest = root_floor.map_or(at_root * spread, rise).max(bounder.scale.grain as f32);
        widest.min((bounder.limit() + bounder.scale.grain - bounder.work.quote.floor) as f32)
    };

    let mut stages: Vec<Prices> = Vec::new();
    bounder.refresh()?;
    loop {
        bounder.balance(CAREFUL.sweeps)?;
        stages.push(bounder.work.annealer.prices.clone());
        bounder.quote()?;
        if stages.len() > 1
            && differences(bounder, ROOT_WIDTH) > COLD * bounder.work.annealer.prices.temperature
        {
            break;
        }
        bounder.prune()?;
        bounder.work.annealer.cool(CAREFUL.cooling);
    }
    let is_fine = spread > FINE * bounder.scale.grain as f32;
    let pricing = if is_fine { Pricing::AtEachBranching } else { Pricing::Once };
    bounder.probe(reach(bounder), budget, pricing)?;
    if bounder.podium.is_empty() {
        bounder.probe(2 * UNLIMITED, budget, Pricing::Once)?;
    }
    if bounder.podium.is_empty() {
        bounder.refute()?;
    }
    let width = differences(bounder, FIRST_PARTS_WIDTH);
    let warm = stages.iter().rposition(|prices| width <= WARM * prices.temperature);
    Continue(stages.swap_remove(warm.unwrap_or(0)))
}

fn reach<L: Priceable>(bounder: &Bounder<L>) -> Fixed {
    (REACH * bounder.work.annealer.prices.temperature) as Fixed
}
