//! Hands out puzzles in slices, and writes their answers in input order.
//!
//! Puzzles are numbered as they are read. Reading and writing happen outside the lock on the
//! shared state, so a thread that waits for input never delays an answer.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard};

use target_sudoku::{Grid, Stats};

use crate::cli::error::Error;
use crate::cli::input::Puzzles;
use crate::cli::output::Output;

/// How many puzzles reading may run ahead of writing. This bounds memory behind a slow puzzle.
const WINDOW: u64 = 1 << 15;

const UNPOISONED: &str = "a panic in a worker ends the process";

/// Consecutive puzzles; at least one.
pub struct Slice {
    /// The number of the first.
    pub first: u64,
    pub puzzles: Vec<Grid>,
}

impl Slice {
    /// Keeps `count` puzzles and returns the rest, if there are any.
    pub fn split_off(&mut self, count: usize) -> Option<Slice> {
        let first = self.first + count as u64;
        (count < self.puzzles.len())
            .then(|| Slice { first, puzzles: self.puzzles.split_off(count) })
    }
}

/// The text for `count` consecutive puzzles, and the work that it took.
pub struct Answers {
    pub count: usize,
    pub text: Vec<u8>,
    pub stats: Stats,
}

/// The puzzles whose answers are written, and the work that they took.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub puzzles: u64,
    pub stats: Stats,
}

pub struct Queue {
    state: Mutex<State>,
    /// Wakes idle workers.
    changed: Condvar,
    /// Wakes the thread that waits for the result.
    ended: Condvar,
}

#[derive(Default)]
struct State {
    /// Absent while a thread reads from it, and after its end.
    input: Option<Box<Puzzles>>,
    /// Absent while a thread writes to it, and after it fails.
    output: Option<Output>,
    /// Slices that are read but not taken, by first puzzle.
    waiting: BTreeMap<u64, Slice>,
    /// Answers that follow one still unwritten, by first puzzle.
    finished: BTreeMap<u64, Answers>,
    read: u64,
    written: Totals,
    input_ended: bool,
    output_failed: bool,
    error: Option<Error>,
}

type Guard<'a> = MutexGuard<'a, State>;

impl State {
    /// Bad input ends the run only once the answers before it are out.
    fn is_over(&self) -> bool {
        self.output_failed || (self.input_ended && self.written.puzzles == self.read)
    }

    fn can_read(&self) -> bool {
        self.input.is_some() && !self.output_failed && self.read - self.written.puzzles < WINDOW
    }
}

impl Queue {
    pub fn new(input: Puzzles, output: Output) -> Queue {
        let state = State { input: Some(input.into()), output: Some(output), ..State::default() };
        Queue { state: Mutex::new(state), changed: Condvar::new(), ended: Condvar::new() }
    }

    /// Reads up to `most` puzzles for later, and returns how many are waiting to be taken.
    pub fn read_ahead(&self, most: usize) -> usize {
        let mut state = self.lock();
        if state.can_read() {
            state = self.read(state, most);
        }
        state.waiting.values().map(|slice| slice.puzzles.len()).sum()
    }

    /// The earliest puzzles that nobody works on, up to `most`, or `None` once the run is over.
    pub fn take(&self, most: usize) -> Option<Slice> {
        let mut state = self.lock();
        while !state.is_over() {
            if let Some((_, mut slice)) = state.waiting.pop_first() {
                state.waiting.extend(slice.split_off(most).map(|rest| (rest.first, rest)));
                return Some(slice);
            }
            state = if state.can_read() {
                self.read(state, most)
            } else {
                self.changed.wait(state).expect(UNPOISONED)
            };
        }
        None
    }

    /// Returns puzzles that were taken but not answered.
    pub fn put_back(&self, slice: Slice) {
        self.lock().waiting.insert(slice.first, slice);
        self.changed.notify_all();
    }

    /// Accepts the answers from puzzle `first` on, and writes all whose turn has come.
    pub fn deliver(&self, first: u64, answers: Answers) {
        let mut state = self.lock();
        state.finished.insert(first, answers);
        // A thread that is writing now will find these answers when it looks for more.
        let Some(mut output) = state.output.take() else { return };
        while let next = state.written.puzzles
            && let Some(answers) = state.finished.remove(&next)
        {
            drop(state);
            let result = output.write(&answers.text);
            state = self.lock();
            if let Err(error) = result {
                (state.output_failed, state.error) = (true, Some(error));
                return self.announce(&state);
            }
            state.written.puzzles += answers.count as u64;
            state.written.stats += answers.stats;
        }
        state.output = Some(output);
        self.announce(&state);
    }

    /// Waits for the end of the run.
    pub fn wait(&self) -> Result<Totals, Error> {
        let state = self.ended.wait_while(self.lock(), |state| !state.is_over());
        let mut state = state.expect(UNPOISONED);
        state.error.take().map_or(Ok(state.written), Err)
    }

    fn read<'a>(&'a self, mut state: Guard<'a>, most: usize) -> Guard<'a> {
        let mut input = state.input.take().expect("the caller checks `can_read`");
        drop(state);
        let batch = input.read_batch(most);
        let mut state = self.lock();
        match batch {
            Ok(puzzles) if !puzzles.is_empty() => {
                let first = state.read;
                state.read += puzzles.len() as u64;
                state.waiting.insert(first, Slice { first, puzzles });
                state.input = Some(input);
            }
            end => {
                state.input_ended = true;
                state.error = state.error.take().or(end.err());
            }
        }
        self.announce(&state);
        state
    }

    fn announce(&self, state: &State) {
        self.changed.notify_all();
        if state.is_over() {
            self.ended.notify_one();
        }
    }

    fn lock(&self) -> Guard<'_> {
        self.state.lock().expect(UNPOISONED)
    }
}
