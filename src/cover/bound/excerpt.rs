//! A dense subproblem copied out as a problem of its own, so that a probe can run on a bit set.

use bitvec::bitvec;

use super::fixed::Fixed;
use super::quote::Quote;
use super::tariff::Tariff;
use crate::cover::bits::is_dense;
use crate::cover::table::{OptionId, Table};

/// The live options by rising loss. Covered items are no longer primary.
pub(super) struct Excerpt {
    pub table: Table,
    pub tariff: Tariff,
    /// The number that each option has in the whole problem.
    pub originals: Vec<OptionId>,
}

impl Excerpt {
    /// `None` if links would be quicker. Every uncovered primary item must have a `live` option.
    ///
    /// An item whose slack option is within `headroom` becomes secondary again. The probe then
    /// does not count that loss, but need not cover the item either, which gains more.
    pub fn new(
        whole: &Table,
        live: &[OptionId],
        quote: &Quote,
        headroom: Fixed,
    ) -> Option<Excerpt> {
        let mut optional = bitvec![0; whole.item_count()];
        optional[whole.primary_count()..].fill(true);
        let mut order: Vec<(Fixed, usize)> = Vec::with_capacity(live.len());
        for (at, (&option, &loss)) in live.iter().zip(&quote.losses).enumerate() {
            if whole.is_slack(option) && loss <= headroom {
                optional.set(whole.items_of(option)[0].index(), true);
            } else {
                order.push((loss, at));
            }
        }
        let (mut held, mut entries) = (bitvec![0; whole.item_count()], 0);
        for item in order.iter().flat_map(|&(_, at)| whole.items_of(live[at])) {
            held.set(item.index(), true);
            entries += 1;
        }
        let primary = held & !optional;
        if !is_dense(primary.count_ones(), order.len(), entries, 3.0) {
            return None;
        }

        order.sort_unstable();
        let originals: Vec<OptionId> = order.iter().map(|&(_, at)| live[at]).collect();
        let mut table = Table::default();
        originals.iter().for_each(|&option| table.push_coloured(whole.entries_of(option), 0));
        table.promote(whole.item_count(), |item| primary[item.index()]);

        let mut tariff = Tariff::default();
        tariff.reset(order.len());
        tariff.update(
            table
                .options()
                .zip(order)
                .map(|(option, (loss, at))| (option, loss, quote.raw_losses[at])),
        );
        Some(Excerpt { table, tariff, originals })
    }
}
