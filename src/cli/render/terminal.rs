//! Answers for a terminal: the board in colour, and a histogram as bars.

use anstyle::{Ansi256Color, AnsiColor, Style};
use target_sudoku::{Grid, Outcome, Score, Weights};

use super::bins::{bins, caption};
use super::shades::{SHADES, Shades};
use super::{Answer, Claim, text};

/// The colours of an archer's target, from the edge inwards. Dark digits stand out on all of them.
const RINGS: [u8; SHADES] = [255, 195, 153, 217, 221];
const CLUE: Style = Ansi256Color(16).on_default().bold();
const FILLED: Style = Ansi256Color(25).on_default();
const FRAME: Style = Ansi256Color(244).on_default();
const BAR: Style = AnsiColor::Cyan.on_default();
const BOLD: Style = Style::new().bold();

/// Appends the score above a board shaded by weight, with the clues in bold, then an empty line.
pub fn board(out: &mut Vec<u8>, answer: Answer, weights: &Weights) {
    let Some(completion) = answer.completion else { return text::board(out, answer) };
    put!(out, "{BOLD}{}{BOLD:#}\n", answer.caption());
    let shades = Shades::new(weights);
    let mut legend = shades.legend();
    for y in 0..LINES {
        for x in 0..LINES {
            let (glyph, style) = glyph(y, x, answer.puzzle, &completion.grid);
            // The frame takes the lightest shade that it touches, so the rings stay whole.
            let touched = beside(y).map(|row| beside(x).map(|column| row * 9 + column));
            let shade = touched.as_flattened().iter().map(|&cell| shades.of_cell[cell]).min();
            let style = shaded(style, shade.unwrap_or_default());
            put!(out, "{style}{glyph}{style:#}");
        }
        if y > 0
            && let Some((shade, label)) = legend.next()
        {
            let swatch = shaded(Style::new(), shade);
            put!(out, "  {swatch}  {swatch:#} {label}");
        }
        out.push(b'\n');
    }
    out.push(b'\n');
}

/// The board is drawn on a lattice of 9 lines of cells and 4 of frame, each way.
const LINES: usize = 13;

/// The rows (or columns) on the two sides of a line of frame; for a line of cells, its own twice.
fn beside(line: usize) -> [usize; 2] {
    let after = line - line.div_ceil(4);
    if line.is_multiple_of(4) { [after.saturating_sub(1), after.min(8)] } else { [after; 2] }
}

fn glyph(y: usize, x: usize, puzzle: &Grid, grid: &Grid) -> (String, Style) {
    const JOINTS: [[&str; 3]; 3] = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
    let side = |line| usize::from(line > 0) + usize::from(line == LINES - 1);
    let cell = beside(y)[0] * 9 + beside(x)[0];
    match (y % 4, x % 4) {
        (0, 0) => (JOINTS[side(y)][side(x)].into(), FRAME),
        (0, _) => ("───".into(), FRAME),
        (_, 0) => ("│".into(), FRAME),
        _ if puzzle.digits()[cell] == 0 => (format!(" {} ", grid.digits()[cell]), FILLED),
        _ => (format!(" {} ", grid.digits()[cell]), CLUE),
    }
}

fn shaded(style: Style, shade: usize) -> Style {
    style.bg_color(Some(Ansi256Color(RINGS[shade]).into()))
}

/// Appends a caption and a bar for each score, to fit in so many `columns`. Scores that are
/// spread widely share bars.
pub fn histogram(
    out: &mut Vec<u8>,
    histogram: &Outcome<Vec<(Score, u64)>>,
    columns: usize,
    colour: bool,
) {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let (bold, ink) = if colour { (BOLD, BAR) } else { Default::default() };
    put!(out, "{bold}{}{bold:#}\n", caption(histogram));

    let bins = bins(&histogram.value);
    let Some(tallest) = bins.iter().map(|bin| bin.count).max() else { return };
    let sign = Claim::AtLeast.unless(histogram.proved).sign();
    let label_width = bins.iter().map(|bin| bin.label().chars().count()).max().unwrap_or(0);
    let count_width = format!("{sign}{tallest}").len();
    let room = columns.saturating_sub(label_width + count_width + 4).max(1);
    for bin in bins {
        // Rounding up keeps a single completion in sight.
        let eighths = (bin.count as f64 / tallest as f64 * (room * 8) as f64).ceil() as usize;
        let bar = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
        let (label, count) = (bin.label(), format!("{sign}{}", bin.count));
        put!(out, "{label:>label_width$}  {count:>count_width$} {ink}{bar}{ink:#}\n");
    }
}
