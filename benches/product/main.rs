//! Every feature, through the command line and through the library, at three sizes.
//!
//!     cargo bench --bench product -- [FILTER] [--seed S]
//!
//! [`cases`] lists what is timed. Each run is a child process, so that it has a peak memory of its
//! own. Linux starts a child's peak at its parent's, so a child makes the inputs too.

mod cases;
#[allow(dead_code)]
#[path = "../../tests/common/covers.rs"]
mod covers;
mod inputs;
mod library;
mod measure;
#[path = "../../tests/common/puzzles.rs"]
mod puzzles;
mod report;

use std::env;
use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitCode};

use cases::Case;
use clap::Parser;
use measure::Series;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Times every feature at three sizes
#[derive(Parser)]
struct Args {
    /// Run only the cases whose names hold this text
    #[arg(default_value = "")]
    filter: String,
    /// Make the inputs of an earlier run again
    #[arg(long, default_value_t = fastrand::u32(..).into())]
    seed: u64,
    /// As a child: write the inputs of the case called FILTER to the current folder
    #[arg(long, hide = true)]
    prepare: bool,
    /// As a child: answer the input of this size through the library
    #[arg(long, hide = true)]
    answer: Option<usize>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<ExitCode> {
    let (Args { filter, seed, prepare, answer, bench }, cases) = (Args::parse(), cases::all());
    let named = || cases.iter().find(|case| case.name == filter).ok_or("there is no such case");
    if prepare {
        let case = named()?;
        inputs::write(case.input, case.sizes, seed)?;
    } else if let Some(size) = answer {
        let source = File::open(inputs::file_name(size))?;
        library::answer(named()?.question, source, size, seed)?;
    } else if bench {
        return compare(cases.iter().filter(|case| case.name.contains(&filter)), seed);
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints the table. It fails if any run does.
fn compare<'a>(cases: impl Iterator<Item = &'a Case>, seed: u64) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    report::header(seed);
    for case in cases {
        let folder = tempfile::tempdir()?;
        let folder = folder.path();
        if !child(case, seed, folder)?.arg("--prepare").status()?.success() {
            return Err(format!("could not make the inputs of '{}'", case.name).into());
        }
        let cli = Series::measure(case.sizes, |size| Ok(command_line(case, size, seed, folder)))?;
        let library = Series::measure(case.sizes, |size| {
            let mut command = child(case, seed, folder)?;
            command.arg(format!("--answer={size}"));
            Ok(command)
        })?;
        report::case(case, &cli, &library);
        if cli.failure.is_some() || library.failure.is_some() {
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

/// This program again, for one case.
fn child(case: &Case, seed: u64, folder: &Path) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.current_dir(folder).arg(&case.name).arg(format!("--seed={seed}"));
    Ok(command)
}

fn command_line(case: &Case, size: usize, seed: u64, folder: &Path) -> Command {
    let words = case.command.split_whitespace().map(|word| match word {
        "FILE" => inputs::file_name(size),
        "SIZE" => size.to_string(),
        "SEED" => seed.to_string(),
        _ => word.into(),
    });
    let mut command = Command::new(env!("CARGO_BIN_EXE_target-sudoku"));
    command.current_dir(folder).args(words);
    if !case.command.contains("--threads") {
        command.arg("--threads=1");
    }
    command
}
