//! The default command: the best score of each puzzle, or its few best.

use target_sudoku::{Grid, Solver};

use super::printer::{Printer, SERIAL_FORMATS};
use crate::cli::batch::{self, Question, Reply};
use crate::cli::error::Error;
use crate::cli::options::{Format, Options, places};
use crate::cli::puzzles::Files;
use crate::cli::render::{Answer, Claim};
use crate::cli::setup::Setup;
use crate::cli::status::Status;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Seek the least score
    #[arg(long)]
    minimize: bool,
    /// Print the K best completions, best first; K is at most 1000000
    #[arg(long, value_name = "K", value_parser = places())]
    top: Option<u32>,
    /// Visit and score every completion, with no pruning
    #[arg(long)]
    exhaustive: bool,
}

impl Args {
    pub fn run(self, setup: &Setup, options: &Options) -> Result<Status, Error> {
        let format = match self.top {
            Some(2..) => options.format("'--top'", SERIAL_FORMATS)?,
            _ => options.format("the best score", &[SERIAL_FORMATS, &[Format::Svg]].concat())?,
        };
        let puzzles = self.files.puzzles(setup)?.only_one(format == Some(Format::Svg));
        let (solver, weights) = setup.scorer(options)?;
        let solver = solver.exhaustive(self.exhaustive).minimize(self.minimize);
        let printer = Printer::new(format.unwrap_or(Format::Score), weights, options);
        let bound = if self.minimize { Claim::AtMost } else { Claim::AtLeast };
        match self.top {
            None => batch::run(puzzles, Best { printer, bound }, solver, options),
            Some(k) => batch::run(puzzles, Top { printer, bound, k: k as usize }, solver, options),
        }
    }
}

#[derive(Clone)]
struct Best {
    printer: Printer,
    /// What a score says if it is not proved.
    bound: Claim,
}

impl Question<Grid> for Best {
    fn answer(
        &self,
        solver: &mut Solver,
        puzzle: &Grid,
        reply: &mut Reply,
    ) -> Result<Status, Error> {
        let best = solver.best(puzzle);
        let (completion, claim) = (best.value.as_ref(), self.bound.unless(best.proved));
        self.printer.print(&mut reply.text, Answer { puzzle, completion, claim }, None);
        Ok(Status::of(best.proved))
    }
}

#[derive(Clone)]
struct Top {
    printer: Printer,
    bound: Claim,
    k: usize,
}

impl Question<Grid> for Top {
    fn answer(
        &self,
        solver: &mut Solver,
        puzzle: &Grid,
        reply: &mut Reply,
    ) -> Result<Status, Error> {
        let top = solver.top(puzzle, self.k);
        let claim = self.bound.unless(top.proved);
        // With no completion there is still one line, which says so.
        for index in 0..top.value.len().max(1) {
            let answer = Answer { puzzle, completion: top.value.get(index), claim };
            self.printer.print(&mut reply.text, answer, Some(index as u64 + 1));
            if reply.stream().is_break() {
                break;
            }
        }
        Ok(Status::of(top.proved))
    }

    fn needs_end_marks(&self) -> bool {
        self.printer.format != Format::Json
    }
}
