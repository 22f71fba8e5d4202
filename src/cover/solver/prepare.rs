//! Rewritings of a problem that keep its cheapest solutions and suit the bound.

use std::hash::BuildHasher;

use bitvec::prelude::*;
use rustc_hash::FxBuildHasher;

use crate::cover::table::{Cost, ItemId, OptionId, Table};

/// Costs that are so many bits longer than all others are taken to mean "only if nothing else will do".
const PROHIBITIVE_BITS: u32 = 16;

/// A cost that is still prohibitive, but not so far above the ordinary ones as to drown them in the
/// bound's arithmetic; `None` unless a minority of the costs are far above that.
pub(super) fn cap(table: &Table) -> Option<Cost> {
    let mut magnitudes: Vec<u64> =
        table.options().map(|option| table.cost(option).unsigned_abs()).collect();
    magnitudes.sort_unstable();
    let cap_above =
        |ordinary: u64| ordinary.max(1).saturating_mul(4 * table.primary_count() as u64);
    let upper_half = &magnitudes[magnitudes.len().saturating_sub(1) / 2..];
    let gap = upper_half.windows(2).find(|pair| pair[1] >> PROHIBITIVE_BITS > pair[0].max(1))?;
    Cost::try_from(cap_above(gap[0]))
        .ok()
        .filter(|&cap| table.options().any(|option| table.cost(option) > cap))
}

/// The options that have `places` twins, with the same items and colours, that cost no more.
///
/// Any solution with such an option can be matched that many times over, and a search would have to
/// try every combination of twins.
pub(super) fn outbid(table: &Table, places: usize) -> Vec<OptionId> {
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
pub(super) fn with_slack(table: &Table) -> Table {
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
