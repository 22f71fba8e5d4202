//! What a command gives the batch driver: its jobs, and what to ask of each.

use target_sudoku::Solver;

use super::reply::Reply;
use crate::cli::error::Error;
use crate::cli::input::Input;
use crate::cli::progress::Census;
use crate::cli::status::Status;

/// A stream of jobs: puzzles to solve, or the numbers of puzzles to make.
pub trait Feed: Send + 'static {
    type Job: Send + 'static;

    /// Up to `most` jobs, waiting only for the first. None at all means the end.
    fn next_batch(&mut self, most: usize) -> Result<Vec<Self::Job>, Error>;

    /// Everything that the run reads.
    fn inputs(&self) -> Vec<Input>;

    /// Whether a second job is certain before any is read.
    fn promises_several(&self) -> bool;

    fn census(&self) -> Census;
}

/// Something to ask of each job.
pub trait Question<Job>: Clone + Send + 'static {
    /// Whether a job that is cut short has something to show. If not, Ctrl-C ends the process.
    const HAS_PARTIAL_ANSWERS: bool = true;

    /// Appends the answer for one job. The driver may stop the search, discard the answer and ask
    /// again.
    fn answer(&self, solver: &mut Solver, job: &Job, reply: &mut Reply) -> Result<Status, Error>;

    /// Whether an empty line must end each answer, if there are several.
    fn needs_end_marks(&self) -> bool {
        false
    }
}
