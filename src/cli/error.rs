//! Why a run fails, in the words that the user sees.

use std::io;
use std::path::PathBuf;

use target_sudoku::GenerateError;
use target_sudoku::read::ReadError;

use super::status::Status;

/// A message about a file starts with its name, as a compiler's does.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("error: {0}")]
    Usage(String),
    #[error("{name}: cannot open: {cause}")]
    Open { name: String, cause: io::Error },
    #[error("{name}:{}: {}", error.line, error.cause)]
    Read { name: String, error: ReadError },
    #[error("{name}: cannot write: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("{name}: refusing to write onto an input")]
    OutputIsInput { name: String },
    #[error("{name}: more than one puzzle, but '--format svg' draws only one")]
    SecondPuzzle { name: String },
    #[error("cannot generate: {0}")]
    Generate(#[from] GenerateError),
    #[error("cannot catch Ctrl-C: {0}")]
    Signal(io::Error),
    #[error("interrupted")]
    Interrupted,
    #[error("cannot start the threads (try fewer with --threads): {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("{cause}\n{}: left unchanged", path.display())]
    Unchanged { path: PathBuf, cause: Box<Error> },
}

impl Error {
    /// The refusal of an option that a command cannot honour.
    pub fn unusable(option: &str, command: &str) -> Error {
        Error::Usage(format!("'--{option}' cannot be used with '{command}'"))
    }

    pub fn status(&self) -> Status {
        match self {
            Error::Interrupted => Status::Unproved,
            Error::Unchanged { cause, .. } => cause.status(),
            _ => Status::Failed,
        }
    }
}
