//! The cheapest solutions of a problem, or of one part of it.

use super::Solution;
use super::lots::Lot;
use super::prepare::{cap, outbid, with_slack};
use super::tree::Tree;
use crate::cover::bound::{Optimizer, Podium, Start};
use crate::cover::links::Wide;
use crate::cover::share::Part;
use crate::cover::table::Table;
use crate::watch::Watch;

pub(super) fn cheapest(
    table: &Table,
    part: Part,
    places: usize,
    watch: &mut Watch,
) -> Vec<Solution> {
    if places == 0 {
        return Vec::new();
    }
    if let Some(cap) = cap(table) {
        // Capping makes no solution dearer. So if it has not made the cheapest ones cheaper, they are
        // the cheapest at the true costs too.
        let mut solutions = by_bound(&table.with_costs_capped(cap), part, places, watch);
        let mut unchanged = true;
        for Solution { cost, options } in &mut solutions {
            unchanged &= std::mem::replace(cost, table.total_cost(options)) == *cost;
        }
        if unchanged || watch.is_stopped() {
            solutions.sort_by_key(|solution| solution.cost);
            return solutions;
        }
    }
    by_bound(table, part, places, watch)
}

fn by_bound(table: &Table, part: Part, places: usize, watch: &mut Watch) -> Vec<Solution> {
    let (priced, excluded) = (with_slack(table), &outbid(table, places));
    let (mut optimizer, mut podium) = (Optimizer::<Wide>::default(), Podium::new(places));
    if part == Part::WHOLE {
        optimizer.run(&priced, Start { taken: &[], excluded }, &mut podium, watch);
    } else {
        let lots = Tree::new(table, part, watch).into_lots(watch);
        lots.solutions.iter().for_each(|options| _ = podium.offer(table, options));
        for Lot { taken, owned, mut foreign } in lots.branchings {
            if watch.poll(|| 0.0).is_break() {
                break;
            }
            // The twins that outbid one of its tries may belong to other parts.
            foreign.extend(excluded.iter().filter(|option| owned.binary_search(option).is_err()));
            optimizer.run(&priced, Start { taken: &taken, excluded: &foreign }, &mut podium, watch);
        }
    }
    let solutions = podium.into_solutions().map(|(cost, mut options)| {
        options.sort_unstable();
        Solution { cost, options }
    });
    solutions.collect()
}
