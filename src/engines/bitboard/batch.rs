//! Counting many puzzles at once, so that quick ones fill the lanes between them.

use super::board::WORDS;
use super::stack::{LANES, Node, Tag};
use super::step::{Mode, Searcher, each_lane};
use crate::board::Grid;
use crate::watch::Stats;

/// A round takes in puzzles for so many steps, and then has so many more to finish them.
const OPEN_STEPS: usize = 1536;
const CLOSING_STEPS: usize = 512;

/// A puzzle's nodes are tallied in so many parts, so that neighbouring lanes need not wait in turn.
const TALLIES: usize = 8;

/// A count that has been started.
#[derive(Default)]
pub(crate) struct Started {
    /// It may be above the limit.
    pub found: u64,
    /// The work on this puzzle alone, so that none is charged for an answer that nobody takes.
    pub stats: Stats,
    pub(super) left: Vec<Node>,
}

impl Started {
    pub fn is_finished(&self) -> bool {
        self.left.is_empty()
    }
}

/// Works for about a millisecond on one or more puzzles from the front, and returns how far each got.
pub(super) fn round(searcher: &mut Searcher, puzzles: &[Grid], limit: u64) -> Vec<Started> {
    let mut waiting = puzzles.iter().take(Tag::PUZZLES);
    let mut counts: Vec<Started> = Vec::with_capacity(waiting.len().min(1024));
    let mut nodes: Vec<[u32; TALLIES]> = Vec::with_capacity(counts.capacity());
    searcher.stack.clear();
    for step in 0..OPEN_STEPS + CLOSING_STEPS {
        while searcher.stack.len() < LANES
            && step < OPEN_STEPS
            && let Some(puzzle) = waiting.next()
        {
            searcher.stack.push(&Node::root(puzzle, counts.len()));
            counts.push(Started::default());
            nodes.push([0; TALLIES]);
        }
        if searcher.stack.len() == 0 {
            break;
        }
        let solved = searcher.step(Mode::for_count(limit));
        let tags = &searcher.lanes.0[WORDS];
        for (lane, &tag) in tags[..std::mem::take(&mut searcher.nodes) as usize].iter().enumerate()
        {
            nodes[Tag(tag).puzzle()][lane % TALLIES] += 1;
        }
        for tag in each_lane(solved).map(|lane| Tag(tags[lane])) {
            let count = &mut counts[tag.puzzle()];
            if count.found < limit {
                count.stats.solutions += 1;
                count.found += tag.multiplicity();
                if count.found >= limit {
                    searcher.stack.abandon(tag.puzzle());
                }
            }
        }
    }
    for (count, nodes) in counts.iter_mut().zip(nodes) {
        count.stats.nodes = nodes.iter().sum::<u32>().into();
    }
    for node in searcher.stack.drain() {
        let count = &mut counts[node.tag.puzzle()];
        if count.found < limit {
            count.left.push(node);
        }
    }
    counts
}
