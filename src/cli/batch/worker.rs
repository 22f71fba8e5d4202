//! One thread's loop, and how many jobs it takes at a time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use target_sudoku::Solver;

use super::ledger::{Answers, Slice, Totals};
use super::lookout::Lookout;
use super::question::{Feed, SliceQuestion};
use super::queue::Queue;
use super::reply::Reply;
use crate::cli::error::Error;
use crate::cli::interrupt;

/// How long a slice should take: long beside a lock and a write, too short for anyone to notice.
const SLICE_TIME: Duration = Duration::from_millis(1);

/// A slice that has taken this long is cut short.
const OVERDUE: Duration = Duration::from_millis(4);

/// Quick jobs pay for a look at the clock only once in so many.
const JOBS_PER_LOOK: u64 = 16;

/// The most jobs in a slice. They stay in the processor's cache.
const MAX_SLICE: usize = 1024;

/// A slice grows by one for this many jobs seen: a few quick ones say little about the next.
const EVIDENCE: usize = 16;

pub struct Worker<F: Feed, Q> {
    queue: Arc<Queue<F>>,
    question: Q,
    solver: Solver,
    lookout: Arc<Lookout>,
    seen: usize,
    slice_size: usize,
}

impl<F: Feed, Q: SliceQuestion<F::Job>> Worker<F, Q> {
    pub fn new(queue: Arc<Queue<F>>, question: Q, solver: Solver) -> Worker<F, Q> {
        let lookout = Arc::new(Lookout::new(queue.progress.clone()));
        let observer = Arc::clone(&lookout);
        let solver = solver.observer(move |share| observer.tick(share));
        Worker { queue, question, solver, lookout, seen: 0, slice_size: 1 }
    }

    /// Another worker for the same queue.
    pub fn colleague(&self) -> Worker<F, Q> {
        Worker::new(Arc::clone(&self.queue), self.question.clone(), self.solver.clone())
    }

    /// Works until the run is over.
    pub fn answer_rest(&mut self) {
        while self.answer_slice() {}
    }

    /// Answers the next slice, or returns `false` if the run is over.
    pub fn answer_slice(&mut self) -> bool {
        let Some(mut slice) = self.queue.take(self.slice_size) else { return false };
        let start = Instant::now();
        let answers = self.answer_some(&slice, start);
        let count = answers.totals.jobs as usize;
        self.resize(count, start.elapsed());

        if let Some(mut rest) = slice.split_off(count) {
            let after_slow = self.lookout.is_deferred().then(|| rest.split_off(1)).flatten();
            self.queue.put_back([rest].into_iter().chain(after_slow));
        }
        if count > 0 || answers.error.is_some() {
            self.queue.deliver(slice.first, answers);
        }
        true
    }

    /// Answers jobs from the front of the slice, for as long as they are quick.
    fn answer_some(&mut self, slice: &Slice<F::Job>, start: Instant) -> Answers {
        let outlet = |text: &[u8], early| self.queue.write_part(slice.first, text, early);
        let mut reply = Reply::new(&outlet, &self.lookout);
        let (mut totals, mut error) = (Totals::default(), None);
        let before = self.solver.stats();
        let end_marks = self.question.needs_end_marks();
        let mut answer = self.question.answerer(&mut self.solver, &slice.jobs);

        for (number, job) in (slice.first..).zip(&slice.jobs) {
            let kept = reply.text.len();
            self.lookout.begin(number, slice.jobs.len() == 1);
            // Only the second job shows that the first needs an end mark.
            reply.text.extend((end_marks && number == 1).then_some(b'\n'));
            let (status, stats) = match answer(job, &mut reply) {
                Ok(answered) if !self.lookout.is_deferred() => answered,
                unanswered => {
                    error = unanswered.err().filter(|_| !self.lookout.is_deferred());
                    reply.text.truncate(kept);
                    break;
                }
            };
            reply.text.extend((end_marks && number >= 1).then_some(b'\n'));
            totals.jobs += 1;
            totals.status = totals.status.max(status);
            // Taken here, so that the work of a job that starts again is not counted twice.
            totals.stats = stats;

            let look = self.lookout.has_ticked() || totals.jobs % JOBS_PER_LOOK == 0;
            if interrupt::requested() || (look && start.elapsed() > OVERDUE) {
                break;
            }
        }
        if totals.jobs > 0 {
            totals.stats.nodes -= before.nodes;
            totals.stats.solutions -= before.solutions;
        }
        if interrupt::requested() {
            error = Some(Error::Interrupted);
        }
        Answers { text: reply.text, totals, error }
    }

    fn resize(&mut self, answered: usize, time: Duration) {
        self.seen = self.seen.saturating_add(answered);
        let fitting = (answered as f64 * SLICE_TIME.div_duration_f64(time)) as usize;
        self.slice_size = fitting.min(self.seen / EVIDENCE).clamp(1, MAX_SLICE);
    }
}
