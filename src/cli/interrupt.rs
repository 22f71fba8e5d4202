//! Ctrl-C asks the searches to stop, so that the run can print what it has.
//!
//! The signal's handler only sets a flag, so it needs no thread. A repeat is not fatal in itself,
//! because `timeout` sends two at once. But a thread that waits for input or output cannot look at
//! the flag, so Ctrl-C keeps its default meaning wherever the run might otherwise hang.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// Output up to this size seldom waits, and is not worth a thread to watch it.
const SHORT_OUTPUT: usize = 4096;

/// A run has one or two of these to end by itself, before another Ctrl-C is fatal.
const GRACE: Duration = Duration::from_millis(100);

static REQUESTED: AtomicBool = AtomicBool::new(false);

// While any of these is set, Ctrl-C ends the process.
static IDLE: AtomicBool = AtomicBool::new(false);
static WRITING_UNWATCHED: AtomicBool = AtomicBool::new(false);
static OVERDUE: AtomicBool = AtomicBool::new(false);

/// Takes over Ctrl-C for the rest of the process.
pub fn catch() -> io::Result<()> {
    for fatal in [&IDLE, &WRITING_UNWATCHED, &OVERDUE] {
        flag::register_conditional_default(SIGINT, fatal)?;
    }
    flag::register(SIGINT, &REQUESTED).map(drop)
}

/// Runs `write`, of so many bytes, and sees to it that Ctrl-C can end the process if it hangs.
pub fn while_writing<T>(bytes: usize, write: impl FnOnce() -> T) -> T {
    static WRITTEN: AtomicUsize = AtomicUsize::new(0);
    static WATCHED: OnceLock<bool> = OnceLock::new();
    let watched = WATCHED.get() == Some(&true)
        || WRITTEN.fetch_add(bytes, SeqCst) + bytes > SHORT_OUTPUT
            && *WATCHED.get_or_init(|| thread::Builder::new().spawn(watch).is_ok());
    WRITING_UNWATCHED.store(!watched, SeqCst);
    let result = write();
    WRITING_UNWATCHED.store(false, SeqCst);
    result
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
