//! The options of every command, whatever it solves. They may stand before or after its name.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::TypedValueParser;

use super::error::Error;

const MAX_THREADS: i64 = 1024;
const MAX_PLACES: i64 = 1_000_000;

/// About 30 years.
const MAX_SECONDS: f64 = 1e9;

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Options {
    /// How to print the answers
    #[arg(long, global = true, value_enum)]
    format: Option<Format>,
    /// Write to FILE, which is replaced only once all input is answered
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Stop each search after this long, print what it has found and exit with 3 (not generate)
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// How many threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Report time, nodes and completions visited on standard error
    #[arg(long, global = true)]
    pub stats: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// The score alone (best score, list)
    Score,
    /// The score and the 81 digits (best score, list); plain lines (histogram, generate)
    Line,
    /// A board for people to read, in colour at a terminal (best score, list, generate)
    Grid,
    /// JSON Lines (every search, cover included, and generate)
    Json,
    /// A picture, for one puzzle (best score, histogram)
    Svg,
    /// Nine rows of nine numbers (generate)
    Judge,
}

impl Format {
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }
}

impl Options {
    /// The format that was asked for, if any. It must be one of those that `user` has to offer.
    pub fn format(&self, user: &str, offered: &[Format]) -> Result<Option<Format>, Error> {
        match self.format {
            Some(format) if !offered.contains(&format) => {
                let names: Vec<String> = offered.iter().map(|format| format.name()).collect();
                let (format, names) = (format.name(), names.join(", "));
                Err(Error::Usage(format!(
                    "'--format {format}' cannot be used with {user} [possible values: {names}]"
                )))
            }
            format => Ok(format),
        }
    }

    /// Refuses the options that concern a search, for a command that makes none.
    pub fn refuse_all_but_output(&self, command: &str) -> Result<(), Error> {
        let option = match self {
            Options { format: Some(_), .. } => "format",
            Options { time_limit: Some(_), .. } => "time-limit",
            Options { threads: Some(_), .. } => "threads",
            Options { stats: true, .. } => "stats",
            _ => return Ok(()),
        };
        Err(Error::unusable(option, command))
    }

    /// The file to write, unless it is standard output.
    pub fn output(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|&path| path != Path::new("-") && path != Path::new("/dev/stdout"))
    }

    /// The number of threads. Counting the cores reads several files, so ask only when needed.
    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.chosen_threads().unwrap_or_else(cores)
    }

    /// The number of threads, if one was asked for.
    pub fn chosen_threads(&self) -> Option<usize> {
        self.threads.map(usize::from)
    }
}

/// Parses the K of `--top`. The answers are held in memory until the last is known.
pub fn places() -> impl TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=MAX_PLACES)
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MAX_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!("expected a number of seconds above 0, up to {MAX_SECONDS}")),
    }
}
