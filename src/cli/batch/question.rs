//! What a command gives the batch driver: its jobs, and what to ask of each.

use target_sudoku::{Solver, Stats};

use super::reply::Reply;
use crate::cli::error::Error;
use crate::cli::input::Input;
use crate::cli::progress::{Census, Effort};
use crate::cli::status::Status;

/// A stream of jobs: puzzles to solve, or the numbers of puzzles to make.
pub trait Feed: Send + 'static {
    type Job: Send + 'static;

    /// How the progress of one long job is measured.
    const EFFORT: Effort = Effort::Tree;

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

/// A [`Question`] as the driver asks it. Implement this instead if jobs are quicker done together.
pub trait SliceQuestion<Job>: Clone + Send + 'static {
    /// See [`Question::HAS_PARTIAL_ANSWERS`].
    const HAS_PARTIAL_ANSWERS: bool = true;

    /// A function that the driver calls for each of `jobs` in turn, for as long as it likes. It does
    /// what [`Question::answer`] does, and also returns the solver's work up to that answer.
    fn answerer<'a>(
        &'a self,
        solver: &'a mut Solver,
        jobs: &'a [Job],
    ) -> impl FnMut(&Job, &mut Reply) -> Result<(Status, Stats), Error>;

    /// See [`Question::needs_end_marks`].
    fn needs_end_marks(&self) -> bool {
        false
    }
}

impl<Job, Q: Question<Job>> SliceQuestion<Job> for Q {
    const HAS_PARTIAL_ANSWERS: bool = <Q as Question<Job>>::HAS_PARTIAL_ANSWERS;

    fn answerer<'a>(
        &'a self,
        solver: &'a mut Solver,
        _: &'a [Job],
    ) -> impl FnMut(&Job, &mut Reply) -> Result<(Status, Stats), Error> {
        |job, reply| Ok((self.answer(solver, job, reply)?, solver.stats()))
    }

    fn needs_end_marks(&self) -> bool {
        Question::needs_end_marks(self)
    }
}
