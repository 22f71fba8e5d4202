//! `count`: the number of completions of each puzzle.

use target_sudoku::{Grid, Solver, Stats};

use crate::cli::batch::{self, Reply, SliceQuestion};
use crate::cli::error::Error;
use crate::cli::options::{Format, Options};
use crate::cli::puzzles::Files;
use crate::cli::render::{json, text};
use crate::cli::setup::Setup;
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  $ target-sudoku generate --seed 1 --clues 30 -o puzzle.txt
  $ target-sudoku count puzzle.txt
  16
  $ target-sudoku count --limit 2 puzzle.txt
  2";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Stop at N completions
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

impl Args {
    pub fn run(self, setup: &Setup, options: &Options) -> Result<Status, Error> {
        let json = options.format("'count'", &[Format::Json])?.is_some();
        let solver = setup.counter("count", options)?;
        batch::run(self.files.puzzles(setup)?, Count { limit: self.limit, json }, solver, options)
    }
}

#[derive(Clone)]
struct Count {
    limit: Option<u64>,
    json: bool,
}

impl SliceQuestion<Grid> for Count {
    fn answerer<'a>(
        &'a self,
        solver: &'a mut Solver,
        puzzles: &'a [Grid],
    ) -> impl FnMut(&Grid, &mut Reply) -> Result<(Status, Stats), Error> {
        let mut counts = solver.count_each(puzzles, self.limit);
        move |puzzle, reply| {
            let count = counts.next().expect("one answer a puzzle");
            if self.json {
                json::count(&mut reply.text, puzzle, count);
            } else {
                text::count(&mut reply.text, count);
            }
            Ok((Status::of(count.proved), counts.stats()))
        }
    }
}
