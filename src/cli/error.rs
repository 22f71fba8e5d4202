//! Why a run fails, in the words that the user sees.

use std::io;
use std::path::PathBuf;

use target_sudoku::read::ReadError;

/// Each message starts with the file that it is about, as a compiler's does.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{name}: cannot open: {cause}")]
    Open { name: String, cause: io::Error },
    #[error("{name}:{}: {}", error.line, error.cause)]
    Read { name: String, error: ReadError },
    #[error("{name}: cannot write: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("{name}: refusing to write onto an input")]
    OutputIsInput { name: String },
    #[error("cannot start the threads (try fewer with --threads): {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("{cause}\n{}: left unchanged", path.display())]
    Unchanged { path: PathBuf, cause: Box<Error> },
}
