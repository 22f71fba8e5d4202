//! `list`: every completion of each puzzle, as it is found.

use std::ops::ControlFlow;

use target_sudoku::{Grid, Solver};

use super::printer::{Printer, SERIAL_FORMATS};
use crate::cli::batch::{self, Question, Reply};
use crate::cli::error::Error;
use crate::cli::options::{Format, Options};
use crate::cli::puzzles::Files;
use crate::cli::render::{Answer, Claim};
use crate::cli::setup::Setup;
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  $ target-sudoku generate --seed 1 --clues 30 -o puzzle.txt
  $ target-sudoku list --limit 2 puzzle.txt
  2856 298741365541936827736258491469827513852613749317594682183472956675189234924365178
  2849 298731465531946827674258391469827513852613749317594682183472956745169238926385174";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Stop at N completions of each puzzle
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

impl Args {
    pub fn run(self, setup: &Setup, options: &Options) -> Result<Status, Error> {
        let format = options.format("'list'", SERIAL_FORMATS)?.unwrap_or(Format::Line);
        let puzzles = self.files.puzzles(setup)?;
        let (solver, weights) = setup.scorer(options)?;
        let list = List {
            printer: Printer::new(format, weights, options),
            limit: self.limit.unwrap_or(u64::MAX),
            timed: options.time_limit.is_some(),
        };
        batch::run(puzzles, list, solver, options)
    }
}

#[derive(Clone)]
struct List {
    printer: Printer,
    limit: u64,
    timed: bool,
}

impl Question<Grid> for List {
    fn answer(
        &self,
        solver: &mut Solver,
        puzzle: &Grid,
        reply: &mut Reply,
    ) -> Result<Status, Error> {
        // A puzzle must not spend its time limit waiting for the lines of the one before.
        if self.limit == 0 || (self.timed && reply.wait_for_turn().is_break()) {
            return Ok(Status::Answered);
        }
        let mut found = 0;
        let search = solver.for_each(puzzle, |completion| {
            found += 1;
            let answer = Answer { puzzle, completion: Some(&completion), claim: Claim::Exact };
            self.printer.print(&mut reply.text, answer, Some(found));
            if found < self.limit { reply.stream() } else { ControlFlow::Break(()) }
        });
        // A last line says that there may be more. JSON has no end marks, so it needs a line for a
        // puzzle with no completion too.
        if !search.proved || (found == 0 && !self.needs_end_marks()) {
            let claim = Claim::AtLeast.unless(search.proved);
            let answer = Answer { puzzle, completion: None, claim };
            self.printer.print(&mut reply.text, answer, Some(found + 1));
        }
        Ok(Status::of(search.proved))
    }

    fn needs_end_marks(&self) -> bool {
        self.printer.format != Format::Json
    }
}
