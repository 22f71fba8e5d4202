//! Deciding, depth by depth, whether remembering is worth its cost.

/// Look-ups in a first trial. A trial that follows a rest is longer, since repeats may be far apart.
const FIRST_TRIAL: u64 = 256;

/// A rest passes over so many times the branchings of the trial before it.
const REST: u64 = 64;

/// A look-up and its store take about as long as this many nodes.
const PRICE: u64 = 2;

/// Below a branching with this many nodes, the price does not matter.
const LARGE: u64 = 400;

/// The accounts of the branchings at one depth.
#[derive(Clone)]
pub(super) struct Thrift {
    /// Branchings to pass over before the next trial.
    resting: u64,
    trial: u64,
    look_ups: u64,
    hits: u64,
    /// The branchings that missed and have been finished, and the nodes below them.
    finished: u64,
    nodes: u64,
}

impl Default for Thrift {
    fn default() -> Thrift {
        Thrift { resting: 0, trial: FIRST_TRIAL, look_ups: 0, hits: 0, finished: 0, nodes: 0 }
    }
}

impl Thrift {
    /// Whether to look the next branching up.
    #[inline]
    pub fn is_keen(&mut self) -> bool {
        let keen = self.resting == 0;
        self.resting -= u64::from(!keen);
        keen
    }

    #[inline]
    pub fn looked_up(&mut self, hit: bool) {
        self.look_ups += 1;
        self.hits += u64::from(hit);
        if self.look_ups == self.trial {
            self.judge();
        }
    }

    #[inline]
    pub fn finished(&mut self, nodes: u64) {
        self.finished += 1;
        self.nodes += nodes;
    }

    #[cold]
    fn judge(&mut self) {
        let size = self.nodes.checked_div(self.finished).unwrap_or(LARGE);
        let pays = size >= LARGE
            || self.hits * size >= self.look_ups * PRICE
            || self.hits * 4 >= self.look_ups;
        let (resting, trial) =
            if pays { (0, self.trial) } else { (REST * self.trial, 2 * self.trial) };
        *self = Thrift { resting, trial, ..Thrift::default() };
    }
}
