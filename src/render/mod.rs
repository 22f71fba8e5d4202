//! Answers as text. Each function appends whole lines to a buffer that the caller reuses.
//!
//! ```
//! use target_sudoku::render::{self, Format};
//!
//! let mut text = Vec::new();
//! render::best(&mut text, Format::Line, None);
//! render::count(&mut text, 42);
//! assert_eq!(text, b"-1\n42\n");
//! ```

mod board;
pub mod json;

use crate::board::Completion;

/// How much to show of a best completion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The score, or `-1`.
    #[default]
    Score,
    /// The score, a space and the 81 digits; or `-1`.
    Line,
    /// The score above a framed board, then an empty line.
    Grid,
}

/// Appends a puzzle's best completion, or the answer for a puzzle that has none.
pub fn best(out: &mut Vec<u8>, format: Format, best: Option<&Completion>) {
    match (format, best) {
        (Format::Score | Format::Line, None) => out.extend_from_slice(b"-1"),
        (Format::Score, Some(best)) => number(out, best.score),
        (Format::Line, Some(best)) => {
            number(out, best.score);
            out.push(b' ');
            out.extend_from_slice(&best.grid.to_ascii());
        }
        (Format::Grid, None) => out.extend_from_slice(b"Score: -1 (no completion)\n"),
        (Format::Grid, Some(best)) => {
            out.extend_from_slice(b"Score: ");
            number(out, best.score);
            out.push(b'\n');
            board::draw(out, &best.grid);
        }
    }
    out.push(b'\n');
}

/// Appends a number of completions.
pub fn count(out: &mut Vec<u8>, count: u64) {
    number(out, count);
    out.push(b'\n');
}

fn number(out: &mut Vec<u8>, number: impl itoa::Integer) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
