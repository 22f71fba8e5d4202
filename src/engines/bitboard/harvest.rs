//! What is done with the completions of each step.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::{dispatch, prelude::*};

use super::board::{FIELD_BITS, WORDS, to_grid};
use super::stack::{LANES, Lanes, Tag};
use super::step::{Mode, Searcher, each_lane};
use crate::board::Score;
use crate::engines::{Divisible, Rates, Sink};

pub(super) trait Harvest {
    fn mode(&self) -> Mode;

    /// Takes the `solved` lanes of the searcher's last step.
    fn gather(&mut self, searcher: &Searcher, solved: u64) -> ControlFlow<()>;

    /// Called about every millisecond, and at the end.
    fn flush(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// Counts towards a total that all threads share.
pub(super) struct Counting<'a> {
    pub total: &'a AtomicU64,
    pub limit: u64,
    /// Not yet added to the total.
    pub found: u64,
}

impl Harvest for Counting<'_> {
    fn mode(&self) -> Mode {
        Mode::for_count(self.limit)
    }

    fn gather(&mut self, searcher: &Searcher, solved: u64) -> ControlFlow<()> {
        let tags = &searcher.lanes.0[WORDS];
        self.found += each_lane(solved).map(|lane| Tag(tags[lane]).multiplicity()).sum::<u64>();
        if self.found < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn flush(&mut self) -> ControlFlow<()> {
        let found = std::mem::take(&mut self.found);
        let total = self.total.fetch_add(found, Relaxed) + found;
        if total < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Divisible for Counting<'_> {
    fn fork(&self) -> Self {
        Counting { found: 0, ..*self }
    }

    fn join(&mut self, _: Self) {}
}

/// Scores each completion and hands it to a sink.
pub(super) struct Scorer<'a, S> {
    pub terms: &'a Terms,
    pub sink: S,
}

impl<S: Sink> Harvest for Scorer<'_, S> {
    fn mode(&self) -> Mode {
        Mode::Visit
    }

    fn gather(&mut self, searcher: &Searcher, solved: u64) -> ControlFlow<()> {
        dispatch!(searcher.level, simd => {
            let scores = self.terms.scores(simd, &searcher.lanes);
            for lane in each_lane(solved) {
                let word = |word: usize| searcher.lanes.0[word][lane];
                self.sink.accept(scores[lane], #[inline(always)] || to_grid(word))?;
            }
            ControlFlow::Continue(())
        })
    }
}

impl<S: Divisible> Divisible for Scorer<'_, S> {
    fn fork(&self) -> Self {
        Scorer { terms: self.terms, sink: self.sink.fork() }
    }

    fn join(&mut self, later: Self) {
        self.sink.join(later.sink);
    }
}

/// The cells that a score depends on. The sums wrap, which does no harm as the score itself fits.
pub(super) struct Terms {
    base: u32,
    /// The word, the bits up to the end of the cell's field, and the rate.
    cells: Vec<(usize, u32, u32)>,
}

impl Terms {
    pub fn new(rates: &Rates) -> Terms {
        let (mut base, mut cells) = (rates.base, Vec::with_capacity(rates.of_cell.len()));
        for (cell, &rate) in rates.of_cell.iter().enumerate().filter(|&(_, &rate)| rate != 0) {
            let shift = (cell / WORDS) as u32 * FIELD_BITS;
            base -= rate * i64::from(126 + shift);
            cells.push((cell % WORDS, (1 << (shift + 9)) - 1, rate as u32));
        }
        Terms { base: base as u32, cells }
    }

    /// The score of each lane that holds a completion.
    #[inline(always)]
    fn scores<S: Simd>(&self, simd: S, lanes: &Lanes) -> [Score; LANES] {
        let width = S::u32s::LEN;
        let mut scores = [self.base; LANES];
        for &(word, up_to_field, rate) in &self.cells {
            for (sums, words) in
                scores.chunks_exact_mut(width).zip(lanes.0[word].chunks_exact(width))
            {
                // A float's exponent is the position of its highest bit plus 127: here the digit,
                // plus the field's shift, plus 126. `base` makes up for those two.
                let bits = S::u32s::from_slice(simd, words) & up_to_field;
                let float: S::f32s = bits.bitcast::<S::i32s>().to_float();
                let term = (float.bitcast::<S::u32s>() >> 23) * rate;
                (S::u32s::from_slice(simd, sums) + term).store_slice(sums);
            }
        }
        scores
    }
}
