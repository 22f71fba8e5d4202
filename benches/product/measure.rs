//! The time and memory that child processes take.

use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::Result;

/// A run is stopped after this long, so that one runaway case does not hold up the table.
const PATIENCE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_micros(250);

pub struct Usage {
    pub wall: Duration,
    /// User and system time, over all threads.
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// The runs of one case through one door, from the smallest size up to the first that fails.
pub struct Series {
    pub runs: Vec<Usage>,
    pub failure: Option<String>,
}

impl Series {
    pub fn measure(
        sizes: [usize; 3],
        command: impl Fn(usize) -> Result<Command>,
    ) -> Result<Series> {
        let mut runs = Vec::new();
        for size in sizes {
            match run(command(size)?) {
                Ok(usage) => runs.push(usage),
                Err(error) => return Ok(Series { runs, failure: Some(error.to_string()) }),
            }
        }
        Ok(Series { runs, failure: None })
    }
}

fn run(mut command: Command) -> Result<Usage> {
    let start = Instant::now();
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn()?;
    while start.elapsed() < PATIENCE {
        match child.try_wait4()? {
            None => thread::sleep(POLL),
            Some(end) if end.status.success() => {
                let (cpu, peak_bytes) = (end.rusage.utime + end.rusage.stime, end.rusage.maxrss);
                return Ok(Usage { wall: start.elapsed(), cpu, peak_bytes });
            }
            Some(end) => return Err(end.status.to_string().into()),
        }
    }
    child.kill()?;
    child.wait()?;
    Err(format!("stopped after {PATIENCE:?}").into())
}
