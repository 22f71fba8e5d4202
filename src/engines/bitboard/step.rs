//! One step of the search: the top boards of the stack are propagated together, then split.

use fearless_simd::{Level, dispatch, prelude::*};

use super::board::{Boards, FIELD, WORDS, each_word};
use super::pivot::{Place, pivot, shortlists};
use super::rules::propagate;
use super::stack::{LANES, Lanes, ROWS, Stack, Tag};
use super::survey::survey;

/// What the search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// Few completions are expected, so a board is split only when the rules have stalled on it.
    Prove,
    /// Every completion is wanted. Most halves will hold some, so boards are split at once.
    Visit,
    /// As `Visit`, but a completion may stand for several: see [`Tag::multiplicity`].
    Count,
}

impl Mode {
    /// The mode for a count that stops at `limit`.
    pub fn for_count(limit: u64) -> Mode {
        if limit <= 2 { Mode::Prove } else { Mode::Count }
    }
}

/// A depth-first search that is [`LANES`] boards wide.
pub(super) struct Searcher {
    pub stack: Stack,
    /// The boards of the last step.
    pub lanes: Lanes,
    pub level: Level,
    /// Boards that steps have taken.
    pub nodes: u64,
    shortlists: [u32; LANES],
}

impl Default for Searcher {
    fn default() -> Searcher {
        let (lanes, shortlists) = (Lanes([[0; LANES]; ROWS]), [0; LANES]);
        Searcher { stack: Stack::default(), lanes, level: Level::new(), nodes: 0, shortlists }
    }
}

/// Sets of lanes, as bits.
#[derive(Default)]
struct Fates {
    solved: u64,
    /// Go back on the stack.
    open: u64,
    /// Those of `open` that lose the lowest digit of their pivot.
    narrowed: u64,
    /// Those of `narrowed` whose other half, with just that digit, goes on the stack too.
    split: u64,
}

/// The members of a set of lanes.
pub(super) fn each_lane(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

impl Searcher {
    /// Returns the set of `self.lanes` that have become completions.
    pub fn step(&mut self, mode: Mode) -> u64 {
        match mode {
            Mode::Count => dispatch!(self.level, simd => self.step_with::<_, true>(simd, false)),
            _ => {
                dispatch!(self.level, simd => self.step_with::<_, false>(simd, mode == Mode::Prove))
            }
        }
    }

    #[inline(always)]
    fn step_with<S: Simd, const COUNTING: bool>(&mut self, simd: S, patient: bool) -> u64 {
        let taken = self.stack.pop_lanes();
        self.nodes += taken as u64;
        let mut fates = Fates::default();
        for lane in (0..taken).step_by(S::u32s::LEN) {
            self.advance::<S, COUNTING>(simd, lane % LANES, (1 << taken) - 1, patient, &mut fates);
        }

        let first_halves = self.stack.len();
        self.stack.push_lanes(simd, &self.lanes, fates.open);
        let second_halves = self.stack.len();
        self.stack.push_lanes(simd, &self.lanes, fates.split);
        for lane in each_lane(fates.narrowed) {
            let Place { word, shift } =
                pivot(self.shortlists[lane], |word| self.lanes.0[word][lane]);
            let cells = self.lanes.0[word][lane];
            let digits = cells & FIELD << shift;
            let higher = digits & (digits - 1);
            let rank = |lanes: u64| (lanes & ((1 << lane) - 1)).count_ones() as usize;
            self.stack.set(first_halves + rank(fates.open), word, cells ^ digits ^ higher);
            // A dropped half is written past the top of the stack, which spares a branch.
            let dropped = (!fates.split >> lane & 1) as usize;
            self.stack.set(
                second_halves + rank(fates.split) + dropped * LANES,
                word,
                cells ^ higher,
            );
        }
        fates.solved
    }

    /// Propagates one vector of the popped boards, and leaves it in `self.lanes`.
    #[inline(always)]
    fn advance<S: Simd, const COUNTING: bool>(
        &mut self,
        simd: S,
        lane: usize,
        taken: u64,
        patient: bool,
        fates: &mut Fates,
    ) {
        let none = S::u32s::splat(simd, 0);
        let mut boards: Boards<S> = [[[none; 3]; 3]; 3];
        each_word::<S>(
            &mut boards,
            #[inline(always)]
            |word, cells| *cells = self.stack.popped(simd, word, lane),
        );
        // Two rounds to a step balance the cost of the rules against that of moving boards. Before
        // a split that comes in any case, the second round's naked singles do not pay.
        propagate(simd, &mut boards, true);
        let before = if patient { checksum::<S>(&boards) } else { none };
        propagate(simd, &mut boards, patient);
        let stalled = before.simd_eq(if patient { checksum::<S>(&boards) } else { none });
        let vector = lane..lane + S::u32s::LEN;
        each_word::<S>(
            &mut boards,
            #[inline(always)]
            |word, cells| cells.store_slice(&mut self.lanes.0[word][vector.clone()]),
        );
        let found = survey::<S, COUNTING>(simd, &mut boards);

        let open = found.sound & !found.settled;
        let split = open & stalled & !found.mirrored;
        let bits = |mask: S::mask32s| mask.to_bitmask() << lane & taken;
        fates.solved |= bits(found.sound & found.settled);
        fates.open |= bits(open);
        fates.narrowed |= bits(open & stalled);
        fates.split |= bits(split);

        let halved = split.select(none + Tag::HALVED, none);
        let tags = self.stack.popped(simd, WORDS, lane)
            + found.mirrored.select(none + Tag::DOUBLED, halved);
        tags.store_slice(&mut self.lanes.0[WORDS][vector.clone()]);
        shortlists::<S>(found.pairs).store_slice(&mut self.shortlists[vector]);
    }
}

/// A number that changes when a board does. If by chance it does not, a board is only split early.
#[inline(always)]
fn checksum<S: Simd>(boards: &Boards<S>) -> S::u32s {
    let words = boards.as_flattened().as_flattened();
    let mut sum = words[0];
    for &cells in &words[1..] {
        sum += cells;
    }
    sum
}
