//! The target with a completion on it.

use target_sudoku::Weights;

use super::{FAINT_INK, INK, begin, end, fitting_size};
use crate::cli::render::Answer;
use crate::cli::render::shades::{SHADES, Shades};

const CELL: usize = 48;
const SIDE: usize = 9 * CELL;
const LEFT: usize = 24;
const TOP: usize = 64;

/// The colours of an archer's target, from the edge inwards.
const RINGS: [&str; SHADES] = ["#faf8f2", "#e1ebf0", "#b5d8ea", "#f7b9ab", "#ffd75e"];
const FILLED: &str = "#1a56a8";

/// Appends the board shaded by weight, under its score. Clues are bold and black, and the digits
/// that complete them are blue. With no completion, it shows the clues alone.
pub fn board(out: &mut Vec<u8>, answer: Answer, weights: &Weights) {
    let shades = Shades::new(weights);
    begin(out, SIDE + 2 * LEFT, TOP + SIDE + 64, &answer.caption());
    put!(out, "<g transform=\"translate({LEFT} {TOP})\">\n");
    cells(out, &shades);
    rules(out);
    digits(out, answer);
    legend(out, &shades);
    put!(out, "</g>\n");
    end(out);
}

fn corner(cell: usize) -> (usize, usize) {
    (cell % 9 * CELL, cell / 9 * CELL)
}

fn cells(out: &mut Vec<u8>, shades: &Shades) {
    for (cell, &shade) in shades.of_cell.iter().enumerate() {
        let ((x, y), fill) = (corner(cell), RINGS[shade]);
        put!(
            out,
            "<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\"/>\n"
        );
    }
}

fn rules(out: &mut Vec<u8>) {
    for (gap, width, opacity) in [(CELL, 1, 0.2), (3 * CELL, 2, 1.0)] {
        put!(out, "<path stroke=\"{INK}\" stroke-width=\"{width}\" stroke-opacity=\"{opacity}\" ");
        put!(out, "stroke-linecap=\"square\" d=\"");
        for at in (0..=SIDE).step_by(gap) {
            put!(out, "M{at} 0v{SIDE}M0 {at}h{SIDE}");
        }
        put!(out, "\"/>\n");
    }
}

fn digits(out: &mut Vec<u8>, answer: Answer) {
    let grid = answer.completion.map_or(answer.puzzle, |completion| &completion.grid);
    for (cell, &digit) in grid.digits().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        let (x, y) = corner(cell);
        put!(out, "<text x=\"{}\" y=\"{}\" font-size=\"25\" ", x + CELL / 2, y + CELL / 2 + 9);
        match answer.puzzle.digits()[cell] {
            0 => put!(out, "class=\"filled\" fill=\"{FILLED}\">{digit}</text>\n"),
            _ => put!(out, "class=\"clue\" font-weight=\"bold\">{digit}</text>\n"),
        }
    }
}

/// A strip of the shades under the board, each above its weights.
fn legend(out: &mut Vec<u8>, shades: &Shades) {
    let entries: Vec<_> = shades.legend().collect();
    let width = SIDE / SHADES;
    let sizes = entries.iter().map(|(_, label)| fitting_size(label, width, 13));
    let size = sizes.min().unwrap_or_default();
    let (left, y) = ((SIDE - entries.len() * width) / 2, SIDE + 18);
    for (place, (shade, label)) in entries.iter().enumerate() {
        let (x, fill) = (left + place * width + width / 2, RINGS[*shade]);
        put!(
            out,
            "<rect x=\"{}\" y=\"{y}\" width=\"48\" height=\"10\" rx=\"5\" fill=\"{fill}\" ",
            x - 24
        );
        put!(out, "stroke=\"{INK}\" stroke-opacity=\"0.25\"/>\n");
        put!(out, "<text x=\"{x}\" y=\"{}\" font-size=\"{size}\" fill=\"{FAINT_INK}\">", y + 28);
        put!(out, "{label}</text>\n");
    }
}
