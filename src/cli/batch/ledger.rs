//! Where each job stands: waiting, in a worker's hands, finished or written.
//!
//! Jobs are numbered as they are read. The ledger keeps the order and the bounds on memory; it
//! neither waits nor does any input or output.

use std::collections::BTreeMap;

use target_sudoku::Stats;

use crate::cli::error::Error;
use crate::cli::status::Status;

// How far work may run ahead of writing. These bound memory behind a slow job.
const MAX_JOBS_AHEAD: u64 = 1 << 15;
const MAX_BYTES_AHEAD: usize = 16 << 20;

/// Consecutive jobs; at least one.
pub struct Slice<Job> {
    /// The number of the first.
    pub first: u64,
    pub jobs: Vec<Job>,
}

impl<Job> Slice<Job> {
    /// Keeps `count` jobs and returns the rest, if there are any.
    pub fn split_off(&mut self, count: usize) -> Option<Slice<Job>> {
        let first = self.first + count as u64;
        (count < self.jobs.len()).then(|| Slice { first, jobs: self.jobs.split_off(count) })
    }
}

/// The text for consecutive jobs.
pub struct Answers {
    pub text: Vec<u8>,
    pub totals: Totals,
    /// Why the run ends after this text.
    pub error: Option<Error>,
}

/// A number of answered jobs, the work that they took and how they went.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub jobs: u64,
    pub stats: Stats,
    pub status: Status,
}

pub struct Ledger<Job> {
    /// Slices that are read but not taken, by first job.
    waiting: BTreeMap<u64, Slice<Job>>,
    /// Answers that follow one still unwritten, by first job.
    finished: BTreeMap<u64, Answers>,
    /// The memory that their text takes.
    finished_bytes: usize,
    read: u64,
    pub written: Totals,
}

impl<Job> Ledger<Job> {
    pub fn new() -> Ledger<Job> {
        let (waiting, finished, written) = Default::default();
        Ledger { waiting, finished, finished_bytes: 0, read: 0, written }
    }

    /// Whether every job that was read has its answer written.
    pub fn is_settled(&self) -> bool {
        self.written.jobs == self.read
    }

    /// Whether there is room for more jobs.
    pub fn has_room(&self) -> bool {
        self.read - self.written.jobs < MAX_JOBS_AHEAD && self.finished_bytes < MAX_BYTES_AHEAD
    }

    pub fn waiting_jobs(&self) -> usize {
        self.waiting.values().map(|slice| slice.jobs.len()).sum()
    }

    pub fn add(&mut self, jobs: Vec<Job>) {
        let first = self.read;
        self.read += jobs.len() as u64;
        self.put_back(Slice { first, jobs });
    }

    pub fn put_back(&mut self, slice: Slice<Job>) {
        self.waiting.insert(slice.first, slice);
    }

    /// The earliest jobs that nobody works on, up to `most`, unless their answers would pile up.
    pub fn take(&mut self, most: usize) -> Option<Slice<Job>> {
        let earliest = self.waiting.first_entry()?;
        if *earliest.key() > self.written.jobs && self.finished_bytes >= MAX_BYTES_AHEAD {
            return None;
        }
        let mut slice = earliest.remove();
        self.waiting.extend(slice.split_off(most).map(|rest| (rest.first, rest)));
        Some(slice)
    }

    pub fn finish(&mut self, first: u64, answers: Answers) {
        self.finished_bytes += answers.text.capacity();
        self.finished.insert(first, answers);
    }

    /// The answers whose turn it is, if they are finished.
    pub fn next_to_write(&mut self) -> Option<Answers> {
        let answers = self.finished.remove(&self.written.jobs)?;
        self.finished_bytes -= answers.text.capacity();
        Some(answers)
    }

    pub fn record_written(&mut self, totals: Totals) {
        self.written.jobs += totals.jobs;
        self.written.stats += totals.stats;
        self.written.status = self.written.status.max(totals.status);
    }
}
