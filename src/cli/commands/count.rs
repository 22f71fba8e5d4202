//! `count`: the number of completions of each puzzle.

use target_sudoku::{Grid, Solver, render};

use crate::cli::args::Common;
use crate::cli::batch::{self, Question};
use crate::cli::error::Error;
use crate::cli::input::Files;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Stop at N completions
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

impl Args {
    pub fn run(self, common: &Common) -> Result<(), Error> {
        batch::run(Count { limit: self.limit }, common.solver(), self.files, common)
    }
}

#[derive(Clone)]
struct Count {
    limit: Option<u64>,
}

impl Question for Count {
    fn answer(&self, solver: &mut Solver, puzzle: &Grid, out: &mut Vec<u8>) {
        render::count(out, solver.count(puzzle, self.limit).value);
    }
}
