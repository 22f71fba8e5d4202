//! `cover`: the solutions of any exact-cover problem.

mod question;
mod spool;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use target_sudoku::cover::{Part, Problem, Solver};
use target_sudoku::read;

use crate::cli::error::Error;
use crate::cli::input::Input;
use crate::cli::options::{Format, Options};
use crate::cli::progress::Progress;
use crate::cli::render::cover::Notation;
use crate::cli::setup::Setup;
use crate::cli::stats;
use crate::cli::status::Status;
use crate::cli::{interrupt, output};
use question::Question;
use spool::Spool;

/// The most dropped options that get a warning each.
const MAX_WARNINGS: usize = 10;

const EXAMPLES: &str = "\
Examples:
  $ printf 'a b c\\na b |3\\nc |4\\na |1\\nb c |5\\n' > problem.dlx
  $ target-sudoku cover --count problem.dlx
  2
  $ target-sudoku cover --min-cost problem.dlx
  6
  a |1
  b c |5";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args = super::hide_if_global)]
pub struct Args {
    /// A problem in Knuth's format [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    question: Question,
    /// Search only the I-th of N disjoint shares, counting from 1
    #[arg(long, value_name = "I/N", value_parser = part)]
    part: Option<Part>,
    /// Sudoku's options are global. They are repeated here to be left out of the help, and refused.
    #[command(flatten)]
    setup: Setup,
}

impl Args {
    pub fn run(self, options: &Options) -> Result<Status, Error> {
        let start = Instant::now();
        self.setup.refuse("cover")?;
        let json = options.format("'cover'", &[Format::Json])?.is_some();
        let notation = if json { Notation::Json } else { Notation::Text };
        let inputs = [self.file.clone().map_or(Input::Stdin, Input::from)];
        let progress = Progress::new("problems", None);
        output::write_to(options.output(), &inputs, &progress, |output| {
            let problem = read_problem(&inputs[0])?;
            interrupt::catch().map_err(Error::Signal)?;
            progress.restart();
            let spool = Arc::new(Spool::new(output));
            let mut solver = self.solver(options, Arc::clone(&spool), progress.clone());
            let proved = self.question.answer(&mut solver, &problem, notation, &spool);
            progress.close();
            spool.finish()?;
            if options.stats {
                stats::report(("problems", 1), ("solutions", solver.stats()), start.elapsed())?;
            }
            if !proved && interrupt::requested() {
                return Err(Error::Interrupted);
            }
            Ok(Status::of(proved))
        })
    }

    fn solver(&self, options: &Options, spool: Arc<Spool>, progress: Progress) -> Solver {
        let solver = Solver::new()
            .part(self.part.unwrap_or_default())
            .threads(options.chosen_threads().unwrap_or(0))
            .observer(move |share| {
                progress.searched(0, share);
                spool.flush()?;
                if interrupt::requested() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        match options.time_limit {
            Some(limit) => solver.time_limit(limit),
            None => solver,
        }
    }
}

fn read_problem(input: &Input) -> Result<Problem, Error> {
    let name = input.name();
    let file =
        read::cover(input.open()?).map_err(|error| Error::Read { name: name.clone(), error })?;
    // A warning that cannot be written is no reason to withhold the answer.
    let warn = |place, text: &str| _ = writeln!(io::stderr(), "{name}:{place}: warning: {text}");
    for line in file.dropped.iter().take(MAX_WARNINGS) {
        warn(line, "this option has no primary item, so it is dropped");
    }
    if let Some(rest @ [line, ..]) = file.dropped.get(MAX_WARNINGS..) {
        warn(line, &format!("from here on, {} more dropped for the same reason", rest.len()));
    }
    Ok(file.problem)
}

fn part(text: &str) -> Result<Part, String> {
    let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
    let part = numbers.and_then(|(number, count)| Part::new(number, count));
    part.ok_or_else(|| format!("expected I/N with 1 <= I <= N <= {}", Part::MAX_COUNT))
}
