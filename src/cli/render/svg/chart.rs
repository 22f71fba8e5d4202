//! A histogram as a bar chart.

use target_sudoku::{Outcome, Score};

use super::{FAINT_INK, INK, begin, end};
use crate::cli::render::bins::{Bin, bins, caption};

// The plot, inside its margins.
const WIDTH: usize = 640;
const HEIGHT: usize = 280;
const LEFT: usize = 104;
const TOP: usize = 72;

const WIDEST_BAR: f64 = 64.0;
const BAR: &str = "#4a90c2";

/// Appends a chart of completions by score. Scores that are spread widely share bars.
pub fn histogram(out: &mut Vec<u8>, histogram: &Outcome<Vec<(Score, u64)>>) {
    let bins = bins(&histogram.value);
    begin(out, LEFT + WIDTH + 48, TOP + HEIGHT + 64, &caption(histogram));
    put!(out, "<g transform=\"translate({LEFT} {TOP})\" font-size=\"12\" fill=\"{FAINT_INK}\">\n");
    let ceiling = count_axis(out, bins.iter().map(|bin| bin.count).max().unwrap_or(1));
    bars(out, &bins, ceiling);
    put!(out, "<path d=\"M0 {HEIGHT}h{WIDTH}\" stroke=\"{INK}\"/>\n");
    put!(out, "<text x=\"{}\" y=\"{}\" font-size=\"13\">score</text>\n", WIDTH / 2, HEIGHT + 46);
    put!(out, "<text transform=\"rotate(-90)\" x=\"-{}\" y=\"-80\" font-size=\"13\">", HEIGHT / 2);
    put!(out, "completions</text>\n</g>\n");
    end(out);
}

/// Draws level lines up to a round count at or above `tallest`, and returns that count.
fn count_axis(out: &mut Vec<u8>, tallest: u64) -> f64 {
    let step = round_step(tallest, 5);
    let steps = tallest.div_ceil(step);
    for line in 0..=steps {
        let y = HEIGHT as u64 * (steps - line) / steps;
        put!(out, "<path d=\"M0 {y}h{WIDTH}\" stroke=\"{INK}\" stroke-opacity=\"0.1\"/>\n");
        put!(out, "<text x=\"-8\" y=\"{}\" text-anchor=\"end\">{}</text>\n", y + 4, line * step);
    }
    (steps * step) as f64
}

fn bars(out: &mut Vec<u8>, bins: &[Bin], ceiling: f64) {
    let pitch = WIDTH as f64 / bins.len() as f64;
    let width = (pitch * 0.85).min(WIDEST_BAR);
    let labelled = round_step(bins.len() as u64, 8) as usize;
    // Where each bar is the next score, the labels fall on round scores.
    let phase = match bins {
        [one, next, ..] if next.first == one.first + 1 => one.first as usize,
        _ => 0,
    };
    for (place, bin) in bins.iter().enumerate() {
        let middle = (place as f64 + 0.5) * pitch;
        if bin.count > 0 {
            // A single completion stays in sight.
            let height = (bin.count as f64 / ceiling * HEIGHT as f64).max(1.5);
            let (x, y) = (middle - width / 2.0, HEIGHT as f64 - height);
            put!(
                out,
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" "
            );
            put!(out, "fill=\"{BAR}\"><title>{}: {}</title></rect>\n", bin.label(), bin.count);
        }
        if (place + phase).is_multiple_of(labelled) {
            put!(out, "<path d=\"M{middle:.1} {HEIGHT}v5\" stroke=\"{INK}\"/>\n");
            put!(out, "<text x=\"{middle:.1}\" y=\"{}\">{}</text>\n", HEIGHT + 20, bin.first);
        }
    }
}

/// The least of 1, 2, 5, 10, 20, … that spans `length` in at most `most` steps.
fn round_step(length: u64, most: u64) -> u64 {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps.find(|&step| length.div_ceil(step) <= most).unwrap_or(length)
}
