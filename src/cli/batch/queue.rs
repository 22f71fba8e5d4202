//! Shares the [`Ledger`] among threads: hands out jobs in slices, and writes answers in order.
//!
//! Reading and writing happen outside the lock, so a thread that waits for input never delays an
//! answer. Workers that wait for their turn cannot all wait for a slice that nobody holds: whoever
//! leaves jobs behind comes back for the earliest.

use std::sync::{Condvar, Mutex, MutexGuard};

use super::ledger::{Answers, Ledger, Slice, Totals};
use super::question::Feed;
use super::reply::Early;
use crate::cli::error::Error;
use crate::cli::input::Input;
use crate::cli::interrupt;
use crate::cli::output::Output;
use crate::cli::progress::Progress;

const UNPOISONED: &str = "a panic in a worker ends the process";

pub struct Queue<F: Feed> {
    state: Mutex<State<F>>,
    /// Wakes workers that wait for jobs or for their turn.
    changed: Condvar,
    /// Wakes the thread that waits for the result.
    ended: Condvar,
    pub progress: Progress,
    /// Whether someone types the input, where the bar would be in the way.
    typed: bool,
}

struct State<F: Feed> {
    ledger: Ledger<F::Job>,
    /// Absent while a thread reads from it, and after its end.
    feed: Option<Box<F>>,
    /// Absent while a thread writes to it.
    output: Option<Output>,
    feed_ended: bool,
    /// Whether the run only waits for input.
    idle: bool,
    /// Whether nothing more may be written.
    halted: bool,
    error: Option<Error>,
}

type Guard<'a, F> = MutexGuard<'a, State<F>>;

impl<F: Feed> State<F> {
    /// Bad input ends the run only once the answers before it are out.
    fn is_over(&self) -> bool {
        self.halted || (self.feed_ended && self.ledger.is_settled())
    }

    fn can_read(&self) -> bool {
        self.feed.is_some() && !self.halted && self.ledger.has_room()
    }

    fn halt(&mut self, error: Error) {
        if !self.halted {
            (self.halted, self.error) = (true, Some(error));
        }
    }
}

impl<F: Feed> Queue<F> {
    pub fn new(feed: F, output: Output, progress: Progress) -> Queue<F> {
        let typed = feed.inputs().iter().any(Input::is_typed);
        let (ledger, feed, output) = (Ledger::new(), Some(feed.into()), Some(output));
        let (feed_ended, idle, halted, error, changed, ended) = Default::default();
        let state = Mutex::new(State { ledger, feed, output, feed_ended, idle, halted, error });
        Queue { state, changed, ended, progress, typed }
    }

    /// Reads up to `most` jobs for later, and returns how many are waiting to be taken.
    pub fn read_ahead(&self, most: usize) -> usize {
        let mut state = self.lock();
        if state.can_read() {
            state = self.read(state, most);
        }
        state.ledger.waiting_jobs()
    }

    /// The earliest jobs that nobody works on, up to `most`, or `None` once the run is over.
    pub fn take(&self, most: usize) -> Option<Slice<F::Job>> {
        let mut state = self.lock();
        while !state.is_over() {
            if let Some(slice) = state.ledger.take(most) {
                return Some(slice);
            }
            state = if state.can_read() { self.read(state, most) } else { self.sleep(state) };
        }
        None
    }

    /// Returns jobs that were taken but not answered.
    pub fn put_back(&self, slices: impl Iterator<Item = Slice<F::Job>>) {
        let mut state = self.lock();
        slices.for_each(|slice| state.ledger.put_back(slice));
        self.announce(&mut state);
    }

    /// Accepts the answers from job `first` on, and writes all whose turn has come.
    pub fn deliver(&self, first: u64, answers: Answers) {
        self.progress.finished(first, answers.totals.jobs);
        let mut state = self.lock();
        state.ledger.finish(first, answers);
        // A thread that is writing now will find these answers when it looks for more.
        while !state.halted
            && state.output.is_some()
            && let Some(Answers { text, totals, error }) = state.ledger.next_to_write()
        {
            state = self.write(state, &text);
            state.ledger.record_written(totals);
            if let Some(error) = error {
                state.halt(error);
            }
        }
        self.announce(&mut state);
    }

    /// Writes the start of the answers from job `first` on, in their turn. Says whether it did.
    pub fn write_part(&self, first: u64, text: &[u8], early: Early) -> bool {
        let mut state = self.lock();
        while !state.halted {
            if state.ledger.written.jobs == first {
                state = self.write(state, text);
                if !state.halted {
                    return true;
                }
            } else if early == Early::Wait {
                state = self.sleep(state);
            } else {
                return false;
            }
        }
        self.announce(&mut state);
        false
    }

    /// Waits for the end of the run, and returns what was written and why not more.
    pub fn wait(&self) -> (Totals, Option<Error>) {
        let state = self.ended.wait_while(self.lock(), |state| !state.is_over());
        let mut state = state.expect(UNPOISONED);
        (state.ledger.written, state.error.take())
    }

    fn read<'a>(&'a self, mut state: Guard<'a, F>, most: usize) -> Guard<'a, F> {
        let mut feed = state.feed.take().expect("the caller checks `can_read`");
        self.track_idleness(&mut state);
        if !state.halted {
            drop(state);
            let batch = feed.next_batch(most);
            state = self.lock();
            match batch {
                Ok(jobs) if !jobs.is_empty() => {
                    state.ledger.add(jobs);
                    state.feed = Some(feed);
                }
                end => {
                    state.feed_ended = true;
                    state.error = state.error.take().or(end.err());
                }
            }
        }
        self.announce(&mut state);
        state
    }

    fn write<'a>(&'a self, mut state: Guard<'a, F>, text: &[u8]) -> Guard<'a, F> {
        let mut output = state.output.take().expect("only the next job in order is written");
        drop(state);
        let result = output.write(text);
        let mut state = self.lock();
        state.output = Some(output);
        result.unwrap_or_else(|error| state.halt(error));
        state
    }

    fn track_idleness(&self, state: &mut State<F>) {
        let idle = state.feed.is_none() && !state.feed_ended && state.ledger.is_settled();
        if idle != std::mem::replace(&mut state.idle, idle) {
            interrupt::set_idle(idle && !state.halted);
            if self.typed {
                self.progress.restart()
            } else {
                self.progress.set_paused(idle)
            }
            if idle && interrupt::requested() {
                state.halt(Error::Interrupted);
            }
        }
    }

    fn announce(&self, state: &mut State<F>) {
        self.track_idleness(state);
        self.changed.notify_all();
        if state.is_over() {
            self.ended.notify_one();
        }
    }

    fn sleep<'a>(&'a self, state: Guard<'a, F>) -> Guard<'a, F> {
        self.changed.wait(state).expect(UNPOISONED)
    }

    fn lock(&self) -> Guard<'_, F> {
        self.state.lock().expect(UNPOISONED)
    }
}
