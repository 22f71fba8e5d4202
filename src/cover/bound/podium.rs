//! The cheapest solutions found so far.

use std::collections::BTreeSet;

use crate::cover::table::{Cost, OptionId, Table};

/// Up to `places` (at least one) distinct solutions. A full podium takes only a strictly cheaper one.
pub(crate) struct Podium {
    places: usize,
    solutions: BTreeSet<(Cost, Vec<OptionId>)>,
}

impl Podium {
    pub fn new(places: usize) -> Podium {
        Podium { places, solutions: BTreeSet::new() }
    }

    /// The cost that a new solution must be below, once every place is filled.
    pub fn cost_to_beat(&self) -> Option<Cost> {
        self.solutions.last().filter(|_| self.solutions.len() == self.places).map(|last| last.0)
    }

    pub fn least_cost(&self) -> Option<Cost> {
        self.solutions.first().map(|first| first.0)
    }

    pub fn is_empty(&self) -> bool {
        self.solutions.is_empty()
    }

    /// Returns whether the solution is new and has won a place.
    pub fn offer(&mut self, table: &Table, options: &[OptionId]) -> bool {
        let cost = table.total_cost(options);
        if self.cost_to_beat().is_some_and(|last| cost >= last) {
            return false;
        }
        let mut options = options.to_vec();
        options.retain(|&option| !table.is_slack(option));
        if self.places > 1 {
            // A later probe can reach the same solution in another order.
            options.sort_unstable();
        }
        let new = self.solutions.insert((cost, options));
        if self.solutions.len() > self.places {
            self.solutions.pop_last();
        }
        new
    }

    /// The solutions, cheapest first.
    pub fn into_solutions(self) -> impl Iterator<Item = (Cost, Vec<OptionId>)> {
        self.solutions.into_iter()
    }
}
