//! `generate`: new puzzles. Each depends only on the seed and its number, so threads share them out.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use target_sudoku::{Generator, Solver};

use crate::cli::batch::{self, Feed, Question, Reply};
use crate::cli::error::Error;
use crate::cli::input::Input;
use crate::cli::options::{Format, Options};
use crate::cli::progress::{Census, Effort};
use crate::cli::render::{json, text};
use crate::cli::setup::Setup;
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  $ target-sudoku generate --seed 7 --unique
  .4...95.2....85....9...7.8..3.5.1.6.8...4.....69.3.4..18..7.9.........5...6..2...
  $ target-sudoku generate --count 100 --clues 24 --format judge -o puzzles.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// How many clues each puzzle has
    #[arg(long, value_name = "K", default_value_t = 26)]
    clues: usize,
    /// The same seed always gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Give each puzzle exactly one completion
    #[arg(long)]
    unique: bool,
}

impl Args {
    pub fn run(self, setup: &Setup, options: &Options) -> Result<Status, Error> {
        let offered = [Format::Line, Format::Judge, Format::Grid, Format::Json];
        let format = options.format("'generate'", &offered)?.unwrap_or(Format::Line);
        if options.time_limit.is_some() {
            return Err(Error::unusable("time-limit", "generate"));
        }
        let solver = setup.counter("generate", options)?;
        // Readers of JSON that hold numbers as doubles keep 53 bits.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11);
        let generator = Generator::new(seed, self.clues, self.unique)?;
        batch::run(0..self.count, Generate { generator, seed, format }, solver, options)
    }
}

impl Feed for Range<u64> {
    type Job = u64;

    const EFFORT: Effort = Effort::Attempts;

    fn next_batch(&mut self, most: usize) -> Result<Vec<u64>, Error> {
        Ok(self.take(most).collect())
    }

    fn inputs(&self) -> Vec<Input> {
        Vec::new()
    }

    fn promises_several(&self) -> bool {
        self.end - self.start > 1
    }

    fn census(&self) -> Census {
        let count = self.end - self.start;
        Box::new(move || Some(count))
    }
}

#[derive(Clone)]
struct Generate {
    generator: Generator,
    seed: u64,
    format: Format,
}

impl Question<u64> for Generate {
    const HAS_PARTIAL_ANSWERS: bool = false;

    fn answer(&self, solver: &mut Solver, index: &u64, reply: &mut Reply) -> Result<Status, Error> {
        let (puzzle, out) = (self.generator.puzzle(*index, solver)?, &mut reply.text);
        match self.format {
            Format::Judge => text::judge(out, &puzzle),
            Format::Grid => text::framed(out, &puzzle),
            Format::Json => json::generated(out, &puzzle, self.seed),
            _ => text::puzzle(out, &puzzle),
        }
        Ok(Status::Answered)
    }

    fn needs_end_marks(&self) -> bool {
        matches!(self.format, Format::Judge | Format::Grid)
    }
}
