//! How a run went, and the exit code that says so.

use std::process::ExitCode;

/// A run has the worst status of its answers; the later variants are the worse.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Answered,
    /// A check has an answer other than the one hoped for.
    Negative,
    /// The time limit or Ctrl-C cut a search short.
    Unproved,
    /// Bad arguments or input, or output that could not be written.
    Failed,
}

impl Status {
    pub fn of(proved: bool) -> Status {
        if proved { Status::Answered } else { Status::Unproved }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(match status {
            Status::Answered => 0,
            Status::Negative => 1,
            // Clap's code for bad arguments is the same.
            Status::Failed => 2,
            Status::Unproved => 3,
        })
    }
}
