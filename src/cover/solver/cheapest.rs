//! Preparing a problem, or one part of it, for the bound.

use std::ops::ControlFlow;

use bitvec::prelude::*;

use super::Solution;
use super::tree::Tree;
use crate::cover::bound::{Optimizer, Podium};
use crate::cover::guide::Guide;
use crate::cover::links::Wide;
use crate::cover::matrix::Matrix;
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
    let priced = with_slack(table);
    let (mut optimizer, mut podium) = (Optimizer::<Wide>::default(), Podium::new(places));
    if part == Part::WHOLE {
        optimizer.run(&priced, &[], &mut podium, watch);
    } else {
        let mut starts = Starts(Vec::new());
        let _ = Tree::new(table, part, watch).walk(&mut starts, watch);
        for start in starts.0 {
            if !watch.is_stopped() {
                optimizer.run(&priced, &start, &mut podium, watch);
            }
        }
    }
    let solutions = podium.into_solutions().map(|(cost, mut options)| {
        options.sort_unstable();
        Solution { cost, options }
    });
    solutions.collect()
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

/// Collects the options that lead to each unit of a part.
struct Starts(Vec<Vec<OptionId>>);

impl<M: Matrix> Guide<M> for Starts {
    type Tally = ();

    fn enter(&mut self, chosen: &[OptionId]) -> ControlFlow<(), bool> {
        self.0.push(chosen.to_vec());
        ControlFlow::Continue(false)
    }

    fn solution(&mut self, (): (), options: &[OptionId]) -> ControlFlow<()> {
        self.0.push(options.to_vec());
        ControlFlow::Continue(())
    }
}
