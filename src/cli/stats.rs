//! The report of `--stats`.

use std::io::{self, Write};
use std::time::Duration;

use target_sudoku::Stats;

use super::error::Error;

/// Reports on a run that did so many jobs and found solutions of some kind.
pub fn report(
    (noun, jobs): (&str, u64),
    (kind, stats): (&str, Stats),
    time: Duration,
) -> Result<(), Error> {
    let (seconds, Stats { nodes, solutions, .. }) = (time.as_secs_f64(), stats);
    let text = format!(
        "{noun}: {jobs}\ntime: {seconds:.6} s\nnodes: {nodes}\n{kind} visited: {solutions}\n"
    );
    let written = io::stderr().write_all(text.as_bytes());
    written.map_err(|cause| Error::Write { name: "<stderr>".into(), cause })
}
