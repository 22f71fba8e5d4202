//! The list of commands, and the options that they share.

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use target_sudoku::{Engine, Solver};

use super::commands::{count, solve};

const MAX_THREADS: i64 = 1024;

/// Solve Target Sudoku: complete each puzzle so that the sum of digit × weight is greatest.
///
/// Weights rise in rings from 6 at the edge to 10 in the centre. A puzzle is 81 numbers apart by
/// white space, or 81 characters on a line, with 0 for a blank (or `.` among characters). One with
/// no completion scores -1.
#[derive(Parser)]
#[command(name = "target-sudoku", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: solve::Args,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// Count the completions of each puzzle
    Count(count::Args),
}

// Options of every command. They may stand before or after its name.
#[derive(clap::Args)]
pub struct Common {
    /// How to search; all engines give the same scores and counts
    #[arg(long, global = true, value_enum, default_value_t = EngineName::Auto)]
    engine: EngineName,
    /// Write to FILE, which is replaced only once all input is answered
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How many puzzles to work on at once [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Report time, nodes and completions visited on standard error
    #[arg(long, global = true)]
    pub stats: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// The fastest engine for the question
    Auto,
    /// Dancing Links, pruned by a proved bound
    Dlx,
    /// Backtracking on the blank with the fewest candidates
    Bitmask,
    /// Backtracking in row order
    Scan,
}

impl Args {
    /// The process's arguments. Prints help or a usage error and exits, if that is what they need.
    pub fn from_command_line() -> Args {
        let mut parser = Args::command();
        let matches = parser.get_matches_mut();
        // Clap accepts the default command's arguments before the name of another command.
        if let Some(name) = matches.subcommand_name()
            && let Some(stray) = parser.get_arguments().find(|arg| {
                !arg.is_global_set()
                    && matches.ids().any(|id| id == arg.get_id())
                    && matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
            })
        {
            let message = match stray.get_long() {
                Some(option) => format!("'--{option}' cannot be used with '{name}'"),
                None => format!("files must come after '{name}'"),
            };
            Args::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

impl Common {
    /// A solver with the chosen engine.
    pub fn solver(&self) -> Solver {
        Solver::new().engine(match self.engine {
            EngineName::Auto => Engine::Auto,
            EngineName::Dlx => Engine::Dlx,
            EngineName::Bitmask => Engine::Bitmask,
            EngineName::Scan => Engine::Scan,
        })
    }

    /// The number of threads. Counting the cores reads several files, so ask only when needed.
    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }
}
