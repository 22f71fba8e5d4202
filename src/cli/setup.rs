//! The options that set up a Sudoku solver. They may stand before or after a command's name.

use std::path::PathBuf;

use clap::ValueEnum;
use target_sudoku::{Engine, Solver, Weights};

use super::error::Error;
use super::input::Input;
use super::options::Options;

#[derive(clap::Args)]
#[command(next_help_heading = "Solver options")]
pub struct Setup {
    /// How to search; all engines give the same scores and counts [default: auto]
    #[arg(long, global = true, value_enum)]
    engine: Option<EngineName>,
    /// Score by another board: 81 whole numbers from 0 to 1000000 (best score, list, histogram)
    #[arg(long, global = true, value_name = "FILE")]
    weights: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// The fastest engine for the question
    Auto,
    /// Dancing Links, pruned by a proved bound
    Dlx,
    /// Many boards at once in the lanes of a vector
    Bitboard,
    /// Backtracking on the blank with the fewest candidates
    Bitmask,
    /// Backtracking in row order
    Scan,
}

impl Setup {
    /// Where the weights come from, unless they are the target's.
    pub fn weights_input(&self) -> Option<Input> {
        self.weights.clone().map(Input::from)
    }

    /// A solver for a command that scores, and the weights that it scores by.
    pub fn scorer(&self, options: &Options) -> Result<(Solver, Weights), Error> {
        let weights =
            self.weights_input().map_or(Ok(Weights::TARGET), |input| input.read_weights())?;
        Ok((self.solver(options).weights(weights.clone()), weights))
    }

    /// A solver for a command that has no use for weights.
    pub fn counter(&self, command: &str, options: &Options) -> Result<Solver, Error> {
        match self.weights {
            Some(_) => Err(Error::unusable("weights", command)),
            None => Ok(self.solver(options)),
        }
    }

    /// Refuses all of these options, for a command that has nothing to do with Sudoku.
    pub fn refuse(&self, command: &str) -> Result<(), Error> {
        match self {
            Setup { engine: Some(_), .. } => Err(Error::unusable("engine", command)),
            Setup { weights: Some(_), .. } => Err(Error::unusable("weights", command)),
            Setup { engine: None, weights: None } => Ok(()),
        }
    }

    fn solver(&self, options: &Options) -> Solver {
        let solver = Solver::new().engine(match self.engine.unwrap_or(EngineName::Auto) {
            EngineName::Auto => Engine::Auto,
            EngineName::Dlx => Engine::Dlx,
            EngineName::Bitboard => Engine::Bitboard,
            EngineName::Bitmask => Engine::Bitmask,
            EngineName::Scan => Engine::Scan,
        });
        let solver = solver.threads(options.chosen_threads().unwrap_or(0));
        match options.time_limit {
            Some(limit) => solver.time_limit(limit),
            None => solver,
        }
    }
}
