//! Preparing a problem, or one part of it, for the bound.

use std::hash::BuildHasher;

use bitvec::prelude::*;
use rustc_hash::FxBuildHasher;

use super::Solution;
use super::lots::Lot;
use super::tree::Tree;
use crate::cover::bound::{Optimizer, Podium, Start};
use crate::cover::links::Wide;
use crate::cover::share::Part;
use crate::cover::table::{ItemId, OptionId, Table};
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

/// The options that have `places` twins, with the same items and colours, that cost no more.
///
/// Any solution with such an option can be matched that many times over, and a search would have to
/// try every combination of twins.
fn outbid(table: &Table, places: usize) -> Vec<OptionId> {
    let hash = |option| {
        table.claims_of(option).fold(0u64, |sum, claim| {
            sum.wrapping_add(FxBuildHasher.hash_one(claim).swap_bytes().wrapping_pow(3))
        })
    };
    let claims = |option| {
        let mut claims: Vec<usize> = table.claims_of(option).collect();
        claims.sort_unstable();
        claims
    };
    let mut options: Vec<_> =
        table.options().map(|option| (hash(option), table.cost(option), option)).collect();
    options.sort_unstable();
    let mut outbid = Vec::new();
    for alike in options.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() > places) {
        let first = claims(alike[0].2);
        outbid.extend(
            alike
                .iter()
                .map(|entry| entry.2)
                .filter(|&option| claims(option) == first)
                .skip(places),
        );
    }
    outbid
}

/// The same problem, with each secondary item that is contested but never coloured made primary,
/// and given a free *slack* option that leaves it unused. Only primary items get prices.
fn with_slack(table: &Table) -> Table {
    let mut used = bitvec![0; table.item_count()];
    let (mut contested, mut coloured) = (used.clone(), used.clone());
    for (item, colour) in table.options().flat_map(|option| table.entries_of(option)) {
        if colour.is_some() {
            coloured.set(item.index(), true);
        } else if used.replace(item.index(), true) {
            contested.set(item.index(), true);
        }
    }
    let mut priced = table.clone();
    let (items, primary) = (table.item_count(), table.primary_count());
    priced.promote(items, |item| {
        item.index() < primary || contested[item.index()] && !coloured[item.index()]
    });
    for item in primary..priced.primary_count() {
        priced.push_slack(ItemId(item as u32));
    }
    priced
}
