//! Ctrl-C: the first asks the searches to stop, and the second ends the process.
//!
//! The signal's handler only sets a flag, so it needs no thread. A thread that waits for input
//! cannot look at the flag; while there is nothing else to do, the first Ctrl-C is fatal too.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static IDLE: AtomicBool = AtomicBool::new(false);

/// Takes over Ctrl-C for the rest of the process.
pub fn catch() -> io::Result<()> {
    // The actions run in this order, so the last affects only the next signal.
    flag::register_conditional_default(SIGINT, &IDLE)?;
    flag::register_conditional_default(SIGINT, &REQUESTED)?;
    flag::register(SIGINT, &REQUESTED).map(drop)
}

pub fn requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// Says whether the run only waits for input. Look at [`requested`] after turning this on.
pub fn set_idle(idle: bool) {
    IDLE.store(idle, SeqCst);
}
