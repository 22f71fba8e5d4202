//! The list of commands.

use std::fmt::Display;
use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::commands::{check, completions, count, cover, generate, histogram, list, man, solve};
use super::error::Error;
use super::options::Options;
use super::setup::Setup;

const USAGE: &str = "\
target-sudoku [OPTIONS] [FILE]...
       target-sudoku <COMMAND> [OPTIONS] [FILE]...";

const EXAMPLES: &str = "\
Examples:
  $ target-sudoku generate --seed 1 --clues 30 -o puzzle.txt
  $ target-sudoku puzzle.txt
  2856
  $ target-sudoku --minimize --top 2 puzzle.txt
  2844
  2845
  $ target-sudoku --format svg puzzle.txt -o best.svg";

/// Solve Target Sudoku: complete each puzzle so that the sum of digit × weight is greatest.
///
/// Weights rise in rings from 6 at the edge to 10 in the centre. A puzzle is nine rows, 81 numbers
/// or 81 characters on a line, with 0 or `.` for a blank. One with no completion scores -1.
///
/// The exit code is 0 if every puzzle is answered, 1 if `check` finds one that is not unique, 2 for
/// bad arguments, input or output, and 3 if the time limit or Ctrl-C cuts a search short.
#[derive(Parser)]
#[command(name = "target-sudoku", version, after_help = EXAMPLES, override_usage = USAGE)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: solve::Args,
    #[command(flatten)]
    pub setup: Setup,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Count the completions of each puzzle
    Count(count::Args),
    /// Print every completion of each puzzle, with its score
    List(list::Args),
    /// Count the completions of each puzzle by score
    Histogram(histogram::Args),
    /// Say whether each puzzle has exactly one completion; exit with 1 unless all do
    Check(check::Args),
    /// Make puzzles
    Generate(generate::Args),
    /// Solve any exact-cover problem: list its solutions, count them or find the cheapest
    Cover(cover::Args),
    /// Print the script that completes commands and options in a shell
    Completions(completions::Args),
    /// Print the manual page, for `man -l -`
    Man(man::Args),
}

impl Args {
    /// The process's arguments. Prints help or clap's errors and exits, if that is what they need.
    pub fn from_command_line() -> Result<Args, Error> {
        let mut parser = Args::command();
        let matches = match parser.try_get_matches_from_mut(std::env::args_os()) {
            Ok(matches) => matches,
            // Help and the version are output, and clap's own exit would ignore a full disk.
            Err(help) if !help.use_stderr() => {
                help.print().map_err(|cause| Error::Write { name: "<stdout>".into(), cause })?;
                std::process::exit(0)
            }
            Err(error) => error.exit(),
        };
        // Clap accepts the default command's arguments before the name of another command.
        if let Some(name) = matches.subcommand_name()
            && let Some(stray) = parser.get_arguments().find(|arg| {
                !arg.is_global_set()
                    && matches.ids().any(|id| id == arg.get_id())
                    && matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
            })
        {
            return Err(match stray.get_long() {
                Some(option) => Error::unusable(option, name),
                None => files_come_after(name),
            });
        }
        // After a file, it takes the name of a command for another file.
        if matches.subcommand_name().is_none()
            && let Some(misplaced) = matches
                .get_many::<PathBuf>("paths")
                .into_iter()
                .flatten()
                .find(|file| parser.find_subcommand(file).is_some() && !file.exists())
        {
            return Err(files_come_after(misplaced.display()));
        }
        Ok(Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
    }
}

fn files_come_after(command: impl Display) -> Error {
    Error::Usage(format!("files must come after '{command}'"))
}
