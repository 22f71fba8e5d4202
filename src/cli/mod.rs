//! The command line: arguments in, answers and an exit code out.

mod args;
mod batch;
mod commands;
mod error;
mod input;
mod output;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Args, Command};

/// The exit code for bad input and for output that could not be written. Clap's is the same.
const FAILED: u8 = 2;

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    let Args { command, solve, common } = Args::from_command_line();
    let result = match command {
        None => solve.run(&common),
        Some(Command::Count(count)) => count.run(&common),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is unwritable too, the exit code still tells.
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::from(FAILED)
        }
    }
}
