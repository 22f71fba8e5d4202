//! Gathers solutions into large writes.
//!
//! The search's observer, which runs about once a millisecond, flushes the spool. So a flood of
//! solutions costs few writes, and a rare one does not wait for the next.

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard};

use crate::cli::error::Error;
use crate::cli::output::Output;

/// So many bytes are written without waiting for the observer.
const FULL: usize = 64 << 10;

/// Once a write has failed, nothing more is written and every call breaks.
pub struct Spool(Mutex<State>);

struct State {
    output: Output,
    text: Vec<u8>,
    failure: Option<Error>,
}

impl Spool {
    pub fn new(output: Output) -> Spool {
        Spool(Mutex::new(State { output, text: Vec::new(), failure: None }))
    }

    /// Has `render` append whole lines.
    pub fn print(&self, render: impl FnOnce(&mut Vec<u8>)) -> ControlFlow<()> {
        let mut state = self.lock();
        render(&mut state.text);
        state.write_at_least(FULL)
    }

    pub fn flush(&self) -> ControlFlow<()> {
        self.lock().write_at_least(1)
    }

    /// Writes what is left, and reports any failure.
    pub fn finish(&self) -> Result<(), Error> {
        let _ = self.flush();
        self.lock().failure.take().map_or(Ok(()), Err)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("printing never panics")
    }
}

impl State {
    fn write_at_least(&mut self, bytes: usize) -> ControlFlow<()> {
        if self.failure.is_none() && self.text.len() >= bytes {
            self.failure = self.output.write(&self.text).err();
            self.text.clear();
        }
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
