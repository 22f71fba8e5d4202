//! `histogram`: the completions of each puzzle, counted by score.

use target_sudoku::{Grid, Solver};

use crate::cli::batch::{self, Question, Reply};
use crate::cli::error::Error;
use crate::cli::options::{Format, Options};
use crate::cli::puzzles::Files;
use crate::cli::render::{json, svg, terminal, text};
use crate::cli::screen;
use crate::cli::setup::Setup;
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  $ target-sudoku generate --seed 1 --clues 31 -o puzzle.txt
  $ target-sudoku histogram --format line puzzle.txt
  2846 2
  2847 1
  2849 2
  $ target-sudoku histogram --format svg puzzle.txt -o scores.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

impl Args {
    pub fn run(self, setup: &Setup, options: &Options) -> Result<Status, Error> {
        let format = options.format("'histogram'", &[Format::Line, Format::Json, Format::Svg])?;
        let histogram = match (format, screen::columns(options)) {
            (Some(Format::Json), _) => Histogram::Json,
            (Some(Format::Svg), _) => Histogram::Chart,
            (None, Some(columns)) => {
                Histogram::Bars { columns, colour: screen::has_colour(options) }
            }
            _ => Histogram::Lines,
        };
        let puzzles = self.files.puzzles(setup)?.only_one(format == Some(Format::Svg));
        batch::run(puzzles, histogram, setup.scorer(options)?.0, options)
    }
}

#[derive(Clone, Copy)]
enum Histogram {
    Lines,
    Bars { columns: usize, colour: bool },
    Json,
    Chart,
}

impl Question<Grid> for Histogram {
    fn answer(
        &self,
        solver: &mut Solver,
        puzzle: &Grid,
        reply: &mut Reply,
    ) -> Result<Status, Error> {
        let (counts, out) = (solver.histogram(puzzle), &mut reply.text);
        match *self {
            Histogram::Lines => text::histogram(out, &counts),
            Histogram::Bars { columns, colour } => {
                terminal::histogram(out, &counts, columns, colour)
            }
            Histogram::Json => json::histogram(out, puzzle, &counts),
            Histogram::Chart => svg::histogram(out, &counts),
        }
        Ok(Status::of(counts.proved))
    }

    fn needs_end_marks(&self) -> bool {
        matches!(self, Histogram::Lines | Histogram::Bars { .. })
    }
}
