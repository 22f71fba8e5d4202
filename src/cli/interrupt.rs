//! Ctrl-C asks the searches to stop, so that the run can print what it has.
//!
//! The signal's handler only sets a flag, so it needs no thread. A repeat is not fatal in itself,
//! because `timeout` sends two at once. But a thread that waits for input or output cannot look at
//! the flag, so Ctrl-C keeps its default meaning wherever the run might otherwise hang.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// Output up to this size fits in any pipe, so it is not worth a thread to watch it.
const SHORT_OUTPUT: usize = 4096;

/// A run has one or two of these to end by itself, before another Ctrl-C is fatal.
const GRACE: Duration = Duration::from_millis(100);

static REQUESTED: AtomicBool = AtomicBool::new(false);

// While either of these is set, Ctrl-C ends the process.
static IDLE: AtomicBool = AtomicBool::new(false);
static OVERDUE: AtomicBool = AtomicBool::new(false);

/// Takes over Ctrl-C for the rest of the process.
pub fn catch() -> io::Result<()> {
    for fatal in [&IDLE, &OVERDUE] {
        flag::register_conditional_default(SIGINT, fatal)?;
    }
    flag::register(SIGINT, &REQUESTED).map(drop)
}

/// Sees to it that Ctrl-C can end the process if writing so many more bytes hangs.
pub fn before_writing(bytes: usize) {
    static WRITTEN: AtomicUsize = AtomicUsize::new(0);
    static WATCHED: Once = Once::new();
    if !WATCHED.is_completed() && WRITTEN.fetch_add(bytes, SeqCst) + bytes > SHORT_OUTPUT {
        WATCHED.call_once(|| {
            // With no thread to watch, Ctrl-C is fatal from now on.
            OVERDUE.store(thread::Builder::new().spawn(watch).is_err(), SeqCst);
        });
    }
}

fn watch() {
    while !requested() {
        thread::sleep(GRACE);
    }
    thread::sleep(GRACE);
    OVERDUE.store(true, SeqCst);
}

pub fn requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// Says whether the run only waits for input. Look at [`requested`] after turning this on.
pub fn set_idle(idle: bool) {
    IDLE.store(idle, SeqCst);
}
