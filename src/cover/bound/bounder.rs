//! The moves that can be made on one subproblem: force, price, prune and probe.
//!
//! Each returns `Break` when there is no more to do there: nothing in the subproblem can still win a
//! place, or the watch has stopped the whole search, which the watch remembers.

use std::ops::ControlFlow::{self, Break, Continue};

use super::anneal::Annealer;
use super::descent::{self, Descent, Path};
use super::excerpt::Excerpt;
use super::fixed::{Fixed, Scale, UNLIMITED};
use super::podium::Podium;
use super::probe::{Probe, Spent};
use super::quest::Quest;
use super::quote::Quote;
use super::residual::{Priceable, Residual};
use super::tariff::Tariff;
use crate::cover::bits::Bits;
use crate::cover::links::Links;
use crate::cover::matrix::{Matrix, Shortest};
use crate::cover::search::Search;
use crate::cover::table::{OptionId, Table};
use crate::watch::Watch;

/// When a probe proves that nothing lies within its reach, the next one reaches so much further.
const WIDENING: Fixed = 3;

/// The sweeps in each of the two rounds that try to refute a subproblem.
const REFUTING_SWEEPS: usize = 12;

/// Working memory, kept from one problem to the next.
#[derive(Default)]
pub(super) struct Workspace<L: Priceable> {
    pub links: Links<L>,
    pub residual: Residual<L>,
    pub annealer: Annealer,
    pub quote: Quote,
    /// All pricing so far, as the number of nodes that would take as long.
    effort: u64,
    forecast: Vec<Fixed>,
    tariff: Tariff,
    search: Search<Links<L>, Spent>,
    path: Path<L>,
    descending: Search<Links<L>, usize>,
}

/// How often a probe may price the items.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pricing {
    Once,
    /// Unless the subproblem is dense or large, where a pass over it costs too many nodes.
    AtEachBranching,
}

/// How one probe is run.
#[derive(Clone, Copy)]
enum Method<'a> {
    OnLinks,
    OnBits(&'a Excerpt, &'a Bits),
    Descent,
}

/// Works on the subproblem that the links now hold.
pub(super) struct Bounder<'a, L: Priceable> {
    pub work: &'a mut Workspace<L>,
    pub table: &'a Table,
    pub podium: &'a mut Podium,
    pub watch: &'a mut Watch,
    pub scale: Scale,
    /// Every solution in it that costs less than this has been offered to the podium.
    pub floor: Fixed,
}

impl<L: Priceable> Bounder<'_, L> {
    /// The greatest total that would still win a place.
    pub fn limit(&self) -> Fixed {
        self.scale.limit(self.podium)
    }

    /// A clock that is the same on every machine: the nodes visited, and pricing to match.
    pub fn work_done(&self) -> u64 {
        self.watch.stats.nodes + self.work.effort
    }

    /// Takes the forced options.
    pub fn force(&mut self) -> ControlFlow<()> {
        let links = &mut self.work.links;
        let end = links.force(self.watch)?;
        if end == Shortest::Solved {
            self.watch.stats.solutions += 1;
            self.podium.offer(self.table, links.chosen());
        }
        if let Shortest::Branch(_) = end { Continue(()) } else { Break(()) }
    }

    /// Takes the forced options, and lays out the rest for pricing.
    pub fn refresh(&mut self) -> ControlFlow<()> {
        self.force()?;
        self.work.residual.refresh(self.table, self.scale, &self.work.links);
        Continue(())
    }

    pub fn balance(&mut self, sweeps: usize) -> ControlFlow<()> {
        self.watch.poll(|| 0.0)?;
        let Workspace { annealer, residual, .. } = self.work;
        annealer.balance(&residual.incidence, &residual.costs, sweeps);
        self.work.effort += residual.effort(sweeps);
        Continue(())
    }

    /// Raises the floor to what the prices prove, once they are carried on to temperature zero.
    pub fn quote(&mut self) -> ControlFlow<()> {
        let Workspace { links, residual, annealer, quote, forecast, .. } = self.work;
        annealer.forecast(0.0, forecast);
        let settled = self.scale.losses(self.table, links.chosen(), forecast);
        quote.update(&residual.incidence, &residual.costs, forecast, settled);
        self.floor = self.floor.max(quote.floor);
        self.unless_hopeless()
    }

    /// Hides the options whose loss alone is too much, and refreshes if there were any.
    pub fn prune(&mut self) -> ControlFlow<()> {
        let limit = self.limit();
        let Workspace { links, residual, quote, .. } = self.work;
        let mut pruned = false;
        for option in quote.ruled_out(&residual.options, limit) {
            links.hide(option);
            pruned = true;
        }
        if pruned { self.refresh() } else { Continue(()) }
    }

    /// Searches with no prices at all, which is enough when there are very few solutions.
    pub fn probe_blind(&mut self, mut budget: usize) -> ControlFlow<()> {
        self.work.tariff.reset(self.table.options().len());
        let finished = self.search(Method::OnLinks, -UNLIMITED, UNLIMITED, &mut budget);
        if finished { Break(()) } else { Continue(()) }
    }

    /// Searches within `reach` of the quoted floor, and further out while the budget lasts.
    ///
    /// A short reach hides most options, so the cheapest solutions are met first.
    pub fn probe(
        &mut self,
        mut reach: Fixed,
        mut budget: usize,
        pricing: Pricing,
    ) -> ControlFlow<()> {
        let headroom = self.limit() - self.work.quote.floor;
        let Workspace { residual, quote, forecast, tariff, path, .. } = self.work;
        let excerpt = (!L::IS_SMALL)
            .then(|| Excerpt::new(self.table, &residual.options, quote, headroom))
            .flatten();
        let bits = excerpt.as_ref().and_then(|excerpt| Some((excerpt, Bits::new(&excerpt.table)?)));
        let method = if let Some((excerpt, bits)) = &bits {
            // Copying out took as long as this many branchings.
            budget += residual.options.len() / 2;
            Method::OnBits(excerpt, bits)
        } else if pricing == Pricing::AtEachBranching
            && descent::suits(self.table, &residual.options)
        {
            path.start(&residual.options, forecast);
            Method::Descent
        } else {
            let losses = residual.options.iter().zip(&quote.losses).zip(&quote.raw_losses);
            tariff.update(losses.map(|((&option, &loss), &rank)| (option, loss, rank)));
            Method::OnLinks
        };
        let quoted = quote.floor;
        loop {
            let aim = self.scale.round_up(self.floor.max(quoted + reach)).min(self.limit());
            if !self.search(method, quoted, aim, &mut budget) {
                return self.unless_hopeless();
            }
            self.floor = aim + self.scale.grain;
            self.unless_hopeless()?;
            reach = (aim - quoted).min(UNLIMITED / 2) * WIDENING;
        }
    }

    /// Tries to prove that there is no solution: if all costs were zero, any solution would cost
    /// zero, so none can exist under a floor above that.
    pub fn refute(&mut self) -> ControlFlow<()> {
        let residual = &self.work.residual;
        let (mut annealer, mut quote) = (Annealer::default(), Quote::default());
        let costs = vec![0; residual.options.len()];
        annealer.max_price = self.scale.max_price;
        // With no costs any temperature does, if it is fine enough and leaves the prices room to move.
        let temperature = self.scale.max_price.isqrt() as f32;
        annealer.restart(&vec![0; self.table.primary_count()], temperature);
        for _ in 0..2 {
            annealer.balance(&residual.incidence, &costs, REFUTING_SWEEPS);
            // Covered items have no live option, so their prices stay zero.
            quote.update(&residual.incidence, &costs, &annealer.prices.of_item, 0);
            if quote.floor > 0 {
                return Break(());
            }
        }
        Continue(())
    }

    /// Runs one probe. Returns whether it finished within the budget.
    fn search(&mut self, method: Method, floor: Fixed, aim: Fixed, budget: &mut usize) -> bool {
        let Workspace { links, tariff, search, path, descending, effort, .. } = self.work;
        let (table, scale, watch) = (self.table, self.scale, &mut *self.watch);
        let offer = &mut |options: &[OptionId]| {
            self.podium.offer(table, options).then(|| scale.limit(self.podium))
        };
        let quest = Quest { offer, aim, budget, diving: floor > -UNLIMITED };
        let spent = Spent { at_least: floor, hidden: 0 };
        let flow = match method {
            Method::OnLinks => search.run(links, &mut Probe { tariff, quest }, spent, watch),
            Method::OnBits(Excerpt { tariff, originals, .. }, bits) => {
                let offer = &mut |rest: &[OptionId]| {
                    let rest = rest.iter().map(|option| &originals[option.index()]);
                    (quest.offer)(&links.chosen().iter().chain(rest).copied().collect::<Vec<_>>())
                };
                let quest = Quest { offer, ..quest };
                Search::default().run(&mut bits.clone(), &mut Probe { tariff, quest }, spent, watch)
            }
            Method::Descent => {
                descending.run(links, &mut Descent { quest, path, table, scale, effort }, 0, watch)
            }
        };
        flow.is_continue()
    }

    fn unless_hopeless(&self) -> ControlFlow<()> {
        if self.floor > self.limit() { Break(()) } else { Continue(()) }
    }
}
