//! A probe that mends the prices and quotes again at every branching.
//!
//! A plain [`probe`](super::probe) sees only the losses that it has spent. A descent also sees those
//! that its choices have made unavoidable. Where the bound leaves a gap, it needs a tenth of the
//! branchings, at a few times the cost for each.

use std::ops::ControlFlow::{self, Continue};

use super::diffuse::{self, Diffuser};
use super::fixed::{Fixed, Scale};
use super::quest::Quest;
use super::quote::Quote;
use super::residual::{Priceable, Residual};
use crate::cover::guide::Guide;
use crate::cover::links::Links;
use crate::cover::matrix::{Matrix, Shortest};
use crate::cover::table::{OptionId, Table};

/// Every branching passes over all items and live entries, and stores a copy for those below it.
/// With more than these, one path down the tree would take too long.
const MAX_ITEMS: usize = 1024;
const MAX_ENTRIES: usize = 32_768;

/// Whether a subproblem with these `live` options is small enough for a descent.
pub(super) fn suits(table: &Table, live: &[OptionId]) -> bool {
    table.primary_count() <= MAX_ITEMS
        && live.iter().map(|&option| table.span(option).len()).sum::<usize>() <= MAX_ENTRIES
}

/// What a branching hands on to those below it.
#[derive(Default)]
struct Legacy {
    /// In rising order.
    live: Vec<OptionId>,
    prices: Vec<Fixed>,
}

/// The state of a descent, kept between runs for its memory.
#[derive(Default)]
pub(super) struct Path<L: Priceable> {
    /// That of the start, then that of each branching on the way to the current node.
    legacies: Vec<Legacy>,
    /// These two belong to the latest branching.
    residual: Residual<L>,
    quote: Quote,
    diffuser: Diffuser,
}

impl<L: Priceable> Path<L> {
    pub fn start(&mut self, live: &[OptionId], prices: &[Fixed]) {
        self.legacies.resize_with(self.legacies.len().max(1), Legacy::default);
        live.clone_into(&mut self.legacies[0].live);
        prices.clone_into(&mut self.legacies[0].prices);
    }
}

pub(super) struct Descent<'a, L: Priceable> {
    pub quest: Quest<'a>,
    pub path: &'a mut Path<L>,
    pub table: &'a Table,
    pub scale: Scale,
    /// Grows by the number of nodes that would take as long as the pricing.
    pub effort: &'a mut u64,
}

impl<L: Priceable> Guide<Links<L>> for Descent<'_, L> {
    /// Which of the legacies is the nearest above.
    type Tally = usize;

    fn narrow(&mut self, links: &mut Links<L>, depth: &mut usize) {
        let Shortest::Branch(_) = links.shortest() else { return };
        let Path { legacies, residual, quote, diffuser } = self.path;
        *depth += 1;
        legacies.resize_with(legacies.len().max(*depth + 1), Legacy::default);
        let [.., above, here] = &mut legacies[..=*depth] else { unreachable!() };

        residual.options.clone_from(&above.live);
        residual.refresh(self.table, self.scale, links);
        here.live.clone_from(&residual.options);
        here.prices.clone_from(&above.prices);
        diffuser.mend(&residual.incidence, &residual.costs, &mut here.prices, self.scale.max_price);
        *self.effort += residual.effort(diffuse::SWEEPS);

        let settled = self.scale.losses(self.table, links.chosen(), &here.prices);
        quote.update(&residual.incidence, &residual.costs, &here.prices, settled);
        if quote.floor <= self.quest.aim {
            quote
                .ruled_out(&residual.options, self.quest.aim)
                .for_each(|option| links.hide(option));
        }
    }

    fn enter(&mut self, _: &[OptionId]) -> ControlFlow<(), bool> {
        if self.path.quote.floor > self.quest.aim {
            return Continue(false);
        }
        self.quest.pay().map_continue(|()| true)
    }

    fn order(&mut self, options: &mut [OptionId]) {
        let Path { residual, quote, .. } = &*self.path;
        let place = |option| residual.options.partition_point(|&live| live < option);
        options.sort_by_key(|&option| quote.raw_losses[place(option)]);
    }

    fn leave(&mut self) {
        self.quest.diving = false;
    }

    fn solution(&mut self, _: usize, options: &[OptionId]) -> ControlFlow<()> {
        self.quest.found(options);
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::cover::guide::Visit;
    use crate::cover::links::Wide;
    use crate::cover::search::Search;
    use crate::cover::table::{Cost, ItemId};
    use crate::watch::Watch;

    const ITEMS: usize = 14;

    #[test]
    fn it_finds_every_solution_within_its_aim_and_passes_over_most_others() {
        let (mut total, mut offers) = (0, 0);
        for seed in 0..60 {
            let (mut rng, mut table) = (Rng::with_seed(seed), Table::default());
            let most: Cost = [3, 1000, 1 << 55][seed as usize % 3];
            table.reset(ITEMS);
            for length in (0..60).map(|at| 1 + at % 3) {
                let items = rng.choose_multiple((0..ITEMS as u32).map(ItemId), length);
                table.push(&items, rng.i64(-most..=most));
            }
            let (mut links, mut watch) = (Links::<Wide>::new(&table), Watch::default());
            let mut costs = Vec::new();
            let mut visit = Visit(&mut |options| {
                costs.push(table.total_cost(options));
                Continue(())
            });
            let _ = Search::default().run(&mut links, &mut visit, (), &mut watch);
            costs.sort_unstable();
            let Some(&limit) = costs.get(20) else { continue };

            let (scale, mut path, mut found) = (Scale::of(&table), Path::default(), Vec::new());
            path.start(&Vec::from_iter(table.options()), &[0; ITEMS]);
            let offer = &mut |options: &[OptionId]| {
                found.push(table.total_cost(options));
                None
            };
            let (aim, budget) = (scale.fixed(limit), &mut { usize::MAX });
            let quest = Quest { offer, aim, budget, diving: false };
            let mut descent =
                Descent { quest, path: &mut path, table: &table, scale, effort: &mut 0 };
            assert!(Search::default().run(&mut links, &mut descent, 0, &mut watch).is_continue());

            (total, offers) = (total + costs.len(), offers + found.len());
            found.sort_unstable();
            [&mut costs, &mut found].into_iter().for_each(|all| all.retain(|&cost| cost <= limit));
            assert_eq!(found, costs, "seed {seed}");
        }
        assert!(10 * offers < total, "{offers} of {total}");
    }
}
