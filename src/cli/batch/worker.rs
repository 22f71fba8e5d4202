//! One thread's loop, and how many puzzles it takes at a time.

use std::time::{Duration, Instant};

use target_sudoku::Solver;

use super::question::Question;
use super::queue::{Answers, Queue};

/// How long a slice should take: long beside a lock and a write, too short for anyone to notice.
const SLICE_TIME: Duration = Duration::from_micros(500);

/// The most puzzles in a slice. They stay in the processor's cache.
const MAX_SLICE: usize = 1024;

/// A slice grows by one for this many puzzles seen: a few quick ones say little about the next.
const EVIDENCE: usize = 16;

#[derive(Clone)]
pub struct Worker<Q> {
    question: Q,
    solver: Solver,
    seen: usize,
    slice_size: usize,
}

impl<Q: Question> Worker<Q> {
    pub fn new(question: Q, solver: Solver) -> Worker<Q> {
        Worker { question, solver, seen: 0, slice_size: 1 }
    }

    /// Works until the run is over.
    pub fn answer_rest(&mut self, queue: &Queue) {
        while self.answer_slice(queue) {}
    }

    /// Answers the next slice, or returns `false` if the run is over.
    pub fn answer_slice(&mut self, queue: &Queue) -> bool {
        let Some(mut slice) = queue.take(self.slice_size) else { return false };
        let (start, before) = (Instant::now(), self.solver.stats());
        let mut text = Vec::new();
        let count = self.question.answer_some(&mut self.solver, &slice.puzzles, &mut text);
        self.resize(count, start.elapsed());

        let mut stats = self.solver.stats();
        stats.nodes -= before.nodes;
        stats.solutions -= before.solutions;
        if let Some(rest) = slice.split_off(count) {
            queue.put_back(rest);
        }
        queue.deliver(slice.first, Answers { count, text, stats });
        true
    }

    fn resize(&mut self, answered: usize, time: Duration) {
        self.seen = self.seen.saturating_add(answered);
        let fitting = (answered as f64 * SLICE_TIME.div_duration_f64(time)) as usize;
        self.slice_size = fitting.min(self.seen / EVIDENCE).clamp(1, MAX_SLICE);
    }
}
