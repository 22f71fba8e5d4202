//! A histogram as a row of evenly spaced bars, few enough to look at.

use target_sudoku::{Outcome, Score};

/// Up to this many scores get a bar each. On the target, every puzzle's do.
const MOST_SINGLE_BARS: Score = 170;

/// How many bars there are, at most, once scores must share them.
const SHARED_BARS: Score = 50;

/// The number of completions that score from `first` to `last`.
pub(super) struct Bin {
    pub first: Score,
    pub last: Score,
    pub count: u64,
}

impl Bin {
    pub fn label(&self) -> String {
        let Bin { first, last, .. } = self;
        if first == last { first.to_string() } else { format!("{first}–{last}") }
    }
}

/// The bars for ascending scores, with empty ones in the gaps.
pub(super) fn bins(histogram: &[(Score, u64)]) -> Vec<Bin> {
    let (Some(&(least, _)), Some(&(most, _))) = (histogram.first(), histogram.last()) else {
        return Vec::new();
    };
    // Where scores come in steps, a bar holds a whole number of them, or the outline is ragged.
    let step = histogram.iter().fold(0, |step, &(score, _)| gcd(step, score - least)).max(1);
    let scores = (most - least) / step + 1;
    let width = step * if scores <= MOST_SINGLE_BARS { 1 } else { scores.div_ceil(SHARED_BARS) };
    let bin = |first: Score| Bin { first, last: most.min(first + width - step), count: 0 };
    let mut bins: Vec<Bin> = (least..=most).step_by(width as usize).map(bin).collect();
    for &(score, count) in histogram {
        bins[((score - least) / width) as usize].count += count;
    }
    bins
}

/// What a histogram holds, in one line.
pub(super) fn caption(histogram: &Outcome<Vec<(Score, u64)>>) -> String {
    let total: u64 = histogram.value.iter().map(|&(_, count)| count).sum();
    let found = match histogram.value[..] {
        [] => "No completion".into(),
        [(score, 1)] => format!("1 completion, scoring {score}"),
        [(score, _)] => format!("{total} completions, all scoring {score}"),
        [(least, _), .., (most, _)] => format!("{total} completions, scoring {least} to {most}"),
    };
    if histogram.proved { found } else { found + ", before the search was cut short" }
}

fn gcd(a: Score, b: Score) -> Score {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labelled(histogram: &[(Score, u64)]) -> Vec<(String, u64)> {
        bins(histogram).iter().map(|bin| (bin.label(), bin.count)).collect()
    }

    #[test]
    fn gaps_get_empty_bars_in_the_scores_own_steps() {
        let expected = [("10", 1), ("15", 2), ("20", 0), ("25", 3)].map(|(s, n)| (s.into(), n));
        assert_eq!(labelled(&[(10, 1), (15, 2), (25, 3)]), expected);
    }

    #[test]
    fn scattered_scores_share_bars_and_none_is_lost() {
        let histogram: Vec<(Score, u64)> = (0..20_000).map(|n| (n * n, 2)).collect();
        let bins = bins(&histogram);
        assert_eq!(bins.len(), SHARED_BARS as usize);
        for bin in bins {
            let within = histogram.iter().filter(|(s, _)| (bin.first..=bin.last).contains(s));
            assert_eq!(bin.count, 2 * within.count() as u64);
        }
    }
}
