//! An order of the primary items in which few states can arise.
//!
//! Branching on the shortest item covers a ragged region, which makes for countless different states.
//! A *sweep* always branches on the first uncovered item of one fixed order. Its states then differ
//! only in the *front*: the claims beyond that item which share an option with an item before it.

use crate::cover::table::{ItemId, Table};

/// A front of more claims may have more states than memory holds.
const WIDEST: usize = 30;

/// The most pairs of claims within options. Sorting them does not heed the watch, so it must be brief.
const MAX_PAIRS: usize = 1 << 22;

/// With fewer states than this for each item, threads would all be at work on the same ones.
const BROAD: u64 = 1024;

pub(crate) struct Sweep {
    pub order: Vec<ItemId>,
    /// Whether it has room for several threads.
    pub is_broad: bool,
}

/// The narrower of the declared order and a greedy one, if it is narrow enough.
pub(crate) fn sweep(table: &Table) -> Option<Sweep> {
    let graph = Graph::of(table)?;
    let mut by_degree: Vec<usize> = (0..table.primary_count()).collect();
    by_degree.sort_by_key(|&item| graph.neighbours(item).len());
    let mut starts = by_degree.into_iter();

    let declared = graph.walk(|front| front.order.len());
    let greedy = graph.walk(|front| {
        let primary = front.claims.iter().copied().filter(|&claim| claim < graph.primary);
        let inside = primary.min_by_key(|&item| front.unreached_neighbours[item]);
        inside.or_else(|| starts.find(|&item| !front.reached[item])).expect("an item is left")
    });
    let Front { order, states, .. } =
        declared.into_iter().chain(greedy).min_by_key(|front| front.states)?;
    Some(Sweep { is_broad: states > BROAD * order.len() as u64, order })
}

/// Which claims share an option. Those below `primary` are the primary items.
struct Graph {
    primary: usize,
    claims: usize,
    /// Sorted, and in both directions.
    edges: Vec<(u32, u32)>,
}

/// A sweep part of the way.
struct Front {
    order: Vec<ItemId>,
    /// Oldest first. A key never forgets a secondary claim, so that stays to the end.
    claims: Vec<usize>,
    reached: Vec<bool>,
    unreached_neighbours: Vec<usize>,
    /// The most states that the sweep can have had so far.
    states: u64,
}

impl Graph {
    fn of(table: &Table) -> Option<Graph> {
        let pairs = table.options().map(|option| table.span(option).len().saturating_pow(2));
        if pairs.fold(0, usize::saturating_add) > MAX_PAIRS {
            return None;
        }
        let mut edges = Vec::new();
        for option in table.options() {
            for from in table.claims_of(option) {
                edges.extend(table.claims_of(option).map(|to| (from as u32, to as u32)));
            }
        }
        edges.sort_unstable();
        edges.dedup();
        Some(Graph { primary: table.primary_count(), claims: table.claim_count(), edges })
    }

    /// The claim itself is one of them.
    fn neighbours(&self, claim: usize) -> impl ExactSizeIterator<Item = usize> {
        let start = |claim| self.edges.partition_point(|&(from, _)| (from as usize) < claim);
        self.edges[start(claim)..start(claim + 1)].iter().map(|&(_, to)| to as usize)
    }

    /// Sweeps the items in the order that `next` names them; `None` if the front gets too wide.
    fn walk(&self, mut next: impl FnMut(&Front) -> usize) -> Option<Front> {
        let mut front = Front {
            order: Vec::new(),
            claims: Vec::new(),
            reached: vec![false; self.claims],
            unreached_neighbours: (0..self.claims).map(|at| self.neighbours(at).len()).collect(),
            states: 0,
        };
        while front.order.len() < self.primary {
            let item = next(&front);
            for claim in self.neighbours(item).chain([item]) {
                if !std::mem::replace(&mut front.reached[claim], true) {
                    front.claims.push(claim);
                    self.neighbours(claim).for_each(|other| front.unreached_neighbours[other] -= 1);
                }
            }
            front.claims.retain(|&claim| claim != item);
            if front.claims.len() > WIDEST {
                return None;
            }
            front.order.push(ItemId(item as u32));
            front.states += 1 << front.claims.len();
        }
        Some(front)
    }
}
