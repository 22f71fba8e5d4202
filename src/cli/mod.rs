//! The command line: arguments in, answers and an exit code out.
//!
//! `options`, `output`, `interrupt`, `progress` and `status` serve every command.
//! `batch` ties them to a stream of puzzles, and `commands` says what to ask of each.

mod args;
mod batch;
mod commands;
mod error;
mod input;
mod interrupt;
mod options;
mod output;
mod progress;
mod puzzles;
mod render;
mod screen;
mod setup;
mod stats;
mod status;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use args::{Args, Command};
use error::Error;
use status::Status;

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    let status = Args::from_command_line().and_then(dispatch).unwrap_or_else(|error| {
        // If standard error is unwritable too, the exit code still tells.
        let _ = writeln!(io::stderr(), "{error}");
        error.status()
    });
    status.into()
}

fn dispatch(Args { command, solve, setup, options }: Args) -> Result<Status, Error> {
    match command {
        None => solve.run(&setup, &options),
        Some(Command::Count(count)) => count.run(&setup, &options),
        Some(Command::List(list)) => list.run(&setup, &options),
        Some(Command::Histogram(histogram)) => histogram.run(&setup, &options),
        Some(Command::Check(check)) => check.run(&setup, &options),
        Some(Command::Generate(generate)) => generate.run(&setup, &options),
        Some(Command::Cover(cover)) => cover.run(&options),
        Some(Command::Completions(completions)) => completions.run(Args::command()),
        Some(Command::Man(man)) => man.run(Args::command()),
    }
}
