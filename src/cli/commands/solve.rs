//! The default command: the best score of each puzzle.

use clap::ValueEnum;
use target_sudoku::render::{self, Format};
use target_sudoku::{Grid, Solver};

use crate::cli::args::Common;
use crate::cli::batch::{self, Question};
use crate::cli::error::Error;
use crate::cli::input::Files;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Visit and score every completion, with no pruning
    #[arg(long)]
    exhaustive: bool,
    /// What to print for each puzzle
    #[arg(long, value_enum, default_value_t = FormatName::Score)]
    format: FormatName,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    /// The best score
    Score,
    /// The best score and the 81 digits of a completion that has it
    Line,
    /// The best score and that completion as a board, for people to read
    Grid,
    /// JSON Lines: puzzle, score, grid and proved
    Json,
}

impl Args {
    pub fn run(self, common: &Common) -> Result<(), Error> {
        let format = match self.format {
            FormatName::Score => Some(Format::Score),
            FormatName::Line => Some(Format::Line),
            FormatName::Grid => Some(Format::Grid),
            FormatName::Json => None,
        };
        let solver = common.solver().exhaustive(self.exhaustive);
        batch::run(Best { format }, solver, self.files, common)
    }
}

#[derive(Clone)]
struct Best {
    format: Option<Format>,
}

impl Question for Best {
    fn answer(&self, solver: &mut Solver, puzzle: &Grid, out: &mut Vec<u8>) {
        let best = solver.best(puzzle);
        match self.format {
            Some(format) => render::best(out, format, best.value.as_ref()),
            None => render::json::best(out, puzzle, &best),
        }
    }
}
