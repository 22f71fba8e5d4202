//! `check`: whether each puzzle has exactly one completion.

use target_sudoku::{Grid, Outcome, Solver, Stats, Verdict};

use crate::cli::batch::{self, Reply, SliceQuestion};
use crate::cli::error::Error;
use crate::cli::options::{Format, Options};
use crate::cli::puzzles::Files;
use crate::cli::render::{json, text};
use crate::cli::setup::Setup;
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  $ target-sudoku generate --unique | target-sudoku check
  unique
  $ target-sudoku generate --seed 1 --clues 30 | target-sudoku check
  multiple";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

impl Args {
    pub fn run(self, setup: &Setup, options: &Options) -> Result<Status, Error> {
        let json = options.format("'check'", &[Format::Json])?.is_some();
        let solver = setup.counter("check", options)?;
        batch::run(self.files.puzzles(setup)?, Check { json }, solver, options)
    }
}

#[derive(Clone)]
struct Check {
    json: bool,
}

impl SliceQuestion<Grid> for Check {
    fn answerer<'a>(
        &'a self,
        solver: &'a mut Solver,
        puzzles: &'a [Grid],
    ) -> impl FnMut(&Grid, &mut Reply) -> Result<(Status, Stats), Error> {
        let mut verdicts = solver.check_each(puzzles);
        let print = if self.json { json::verdict } else { text::verdict };
        move |puzzle, reply| {
            let verdict = verdicts.next().expect("one answer a puzzle");
            print(&mut reply.text, puzzle, verdict);
            let status = match verdict {
                Outcome { proved: false, .. } => Status::Unproved,
                Outcome { value: Verdict::Unique, .. } => Status::Answered,
                _ => Status::Negative,
            };
            Ok((status, verdicts.stats()))
        }
    }
}
