//! The classic solver: a 9-bit mask of used digits for each house, undone by XOR.

use std::ops::ControlFlow;

use super::Sink;
use crate::board::{CELLS, Grid, HOUSES_OF, Score, Weights, free_digits};
use crate::watch::{Watch, share_searched};

/// How many digits a mask holds. Baseline x86-64 has no instruction for it.
const DIGIT_COUNT: [u8; 512] = {
    let mut counts = [0; 512];
    let mut mask = 0;
    while mask < 512 {
        counts[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    counts
};

/// Which blank is filled next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// The one with the fewest candidates: the `bitmask` engine.
    Tightest,
    /// The first in row order, giving up when nines in all the rest would not be enough: `scan`.
    Rows,
}

#[derive(Clone, Copy, Default)]
struct Blank {
    cell: u8,
    houses: [u8; 3],
    weight: Score,
}

/// The digits in each house. Any byte indexes it, which spares the bounds checks.
struct Used([u16; 256]);

impl Used {
    fn candidates(&self, blank: &Blank) -> u16 {
        free_digits(&self.0, blank.houses)
    }

    fn toggle(&mut self, blank: &Blank, bit: u16) {
        for house in blank.houses {
            self.0[usize::from(house)] ^= bit;
        }
    }

    /// The position and the candidates of a blank that has the fewest, or at most one.
    fn tightest(&self, blanks: &[Blank]) -> (usize, u16) {
        let (mut tightest, mut fewest) = ((0, 0), u8::MAX);
        for (position, blank) in blanks.iter().enumerate() {
            let digits = self.candidates(blank);
            let count = DIGIT_COUNT[usize::from(digits)];
            if count < fewest {
                (tightest, fewest) = ((position, digits), count);
                if count <= 1 {
                    break;
                }
            }
        }
        tightest
    }
}

struct Backtrack<'a, S> {
    used: Used,
    grid: Grid,
    /// For each filled blank, by how many were left: its candidates, and the one being tried.
    path: [(u16, u16); CELLS + 1],
    /// The most that one cell can score: 90 on the target.
    greatest_gain: Score,
    sink: &'a mut S,
    watch: &'a mut Watch,
}

/// Hands the completions of `puzzle` to `sink`, trying digits from 9 down to 1.
pub(crate) fn visit(
    order: Order,
    puzzle: &Grid,
    weights: &Weights,
    sink: &mut impl Sink,
    watch: &mut Watch,
) {
    let Some(houses) = puzzle.house_digits() else {
        return;
    };
    let mut used = Used([0; 256]);
    used.0[..houses.len()].copy_from_slice(&houses);
    let mut blanks = [Blank::default(); CELLS];
    let mut count = 0;
    for cell in (0..CELLS).filter(|&cell| puzzle.digits()[cell] == 0) {
        let (houses, weight) = (HOUSES_OF[cell], weights.values()[cell]);
        blanks[count] = Blank { cell: cell as u8, houses, weight };
        count += 1;
    }
    let greatest_gain = 9 * weights.values().iter().fold(0, |a, &b| b.max(a));
    let mut search =
        Backtrack { used, grid: *puzzle, path: [(0, 0); CELLS + 1], greatest_gain, sink, watch };
    let (blanks, score) = (&mut blanks[..count], weights.score(puzzle));
    let _ = match order {
        Order::Tightest => search.fill::<true>(blanks, score),
        Order::Rows => search.fill::<false>(blanks, score),
    };
}

impl<S: Sink> Backtrack<'_, S> {
    fn fill<const TIGHTEST: bool>(
        &mut self,
        blanks: &mut [Blank],
        score: Score,
    ) -> ControlFlow<()> {
        let left = blanks.len();
        if left == 0 {
            self.watch.stats.solutions += 1;
            return self.sink.accept(score, || self.grid);
        }
        self.watch.tick(1, || share(&self.path[left + 1..]))?;
        let (next, candidates) = if TIGHTEST {
            self.used.tightest(blanks)
        } else if score + self.greatest_gain * (left as Score) < self.sink.least_useful() {
            return ControlFlow::Continue(());
        } else {
            (0, self.used.candidates(&blanks[0]))
        };
        blanks.swap(0, next);
        let (blank, mut digits) = (blanks[0], candidates);
        while digits != 0 {
            let digit = digits.ilog2() + 1;
            let bit = 1 << (digit - 1);
            digits ^= bit;
            self.path[left] = (candidates, bit);
            self.grid.set(blank.cell.into(), digit as u8);
            self.used.toggle(&blank, bit);
            self.fill::<TIGHTEST>(&mut blanks[1..], score + digit * blank.weight)?;
            self.used.toggle(&blank, bit);
        }
        blanks.swap(0, next);
        ControlFlow::Continue(())
    }
}

fn share(path: &[(u16, u16)]) -> f64 {
    share_searched(path.iter().rev().filter(|&&(all, _)| all != 0).map(|&(all, tried)| {
        ((all & !(2 * tried - 1)).count_ones() as usize, all.count_ones() as usize)
    }))
}
