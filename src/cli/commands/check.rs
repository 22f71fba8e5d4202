//! `check`: whether each puzzle has exactly one completion.

use target_sudoku::render::{json, text};
use target_sudoku::{Grid, Outcome, Solver, Verdict};

use crate::cli::batch::{self, Question, Reply};
use crate::cli::error::Error;
use crate::cli::options::{Format, Options};
use crate::cli::puzzles::Files;
use crate::cli::setup::Setup;
use crate::cli::status::Status;

#[derive(clap::Args)]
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

impl Question<Grid> for Check {
    fn answer(
        &self,
        solver: &mut Solver,
        puzzle: &Grid,
        reply: &mut Reply,
    ) -> Result<Status, Error> {
        let verdict = solver.check(puzzle);
        let print = if self.json { json::verdict } else { text::verdict };
        print(&mut reply.text, puzzle, verdict);
        Ok(match verdict {
            Outcome { proved: false, .. } => Status::Unproved,
            Outcome { value: Verdict::Unique, .. } => Status::Answered,
            _ => Status::Negative,
        })
    }
}
