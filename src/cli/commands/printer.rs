//! Prints a completion in the chosen format, for the commands that find them.

use target_sudoku::Weights;

use crate::cli::options::{Format, Options};
use crate::cli::render::{Answer, json, svg, terminal, text};
use crate::cli::screen;

/// The formats in which completions can follow one another.
pub const SERIAL_FORMATS: &[Format] = &[Format::Score, Format::Line, Format::Grid, Format::Json];

#[derive(Clone)]
pub struct Printer {
    pub format: Format,
    weights: Weights,
    colour: bool,
}

impl Printer {
    pub fn new(format: Format, weights: Weights, options: &Options) -> Printer {
        Printer { format, weights, colour: format == Format::Grid && screen::has_colour(options) }
    }

    /// Appends an answer, which has a `position`, from 1, if its puzzle can have several.
    #[inline]
    pub fn print(&self, out: &mut Vec<u8>, answer: Answer, position: Option<u64>) {
        match self.format {
            Format::Line => text::line(out, answer),
            Format::Grid if self.colour => terminal::board(out, answer, &self.weights),
            Format::Grid => text::board(out, answer),
            Format::Json => json::completion(out, answer, position),
            Format::Svg => svg::board(out, answer, &self.weights),
            _ => text::score(out, answer),
        }
    }
}
