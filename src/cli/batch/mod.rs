//! Asks one question of every puzzle of the input, on any number of threads.
//!
//! Each [`Worker`] takes a slice of puzzles from the [`Queue`], answers it and hands the text back.
//! The queue has no threads of its own: whoever needs puzzles reads them, and whoever completes
//! the next answers in order writes them.

mod question;
mod queue;
mod worker;

use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use target_sudoku::Solver;

use super::args::Common;
use super::error::Error;
use super::input::{Files, Input, Puzzles};
use super::output::{self, Output};
pub use question::Question;
use queue::{Queue, Totals};
use worker::Worker;

/// Writes the answers for all puzzles of `files`, in order. Each thread gets a copy of `solver`.
pub fn run(
    question: impl Question,
    solver: Solver,
    files: Files,
    common: &Common,
) -> Result<(), Error> {
    let start = Instant::now();
    let totals = output::write_to(common.output.as_deref(), files.inputs(), |inputs, output| {
        answer_all(Worker::new(question, solver), inputs, output, common)
    })?;
    if common.stats {
        report(totals, start.elapsed())?;
    }
    Ok(())
}

fn answer_all(
    mut worker: Worker<impl Question>,
    inputs: Vec<Input>,
    output: Output,
    common: &Common,
) -> Result<Totals, Error> {
    let one_input = inputs.len() == 1;
    let queue = Arc::new(Queue::new(Puzzles::new(inputs), output));

    // Threads cost more than a quick puzzle does, so they wait until a second one is in sight.
    let mut in_sight = queue.read_ahead(2);
    if in_sight == 1 && one_input {
        worker.answer_slice(&queue);
        in_sight = queue.read_ahead(1);
    }
    match (in_sight > 0).then(|| common.threads()) {
        None => {}
        Some(1) => worker.answer_rest(&queue),
        Some(threads) => {
            // Never joined: a failed write must end the run even if a worker awaits input.
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
            for _ in 0..threads {
                let (mut worker, queue) = (worker.clone(), Arc::clone(&queue));
                pool.spawn(move || worker.answer_rest(&queue));
            }
        }
    }
    queue.wait()
}

fn report(Totals { puzzles, stats }: Totals, time: Duration) -> Result<(), Error> {
    let (nodes, completions) = (stats.nodes, stats.solutions);
    let text = format!(
        "puzzles: {puzzles}\ntime: {:.6} s\nnodes: {nodes}\ncompletions visited: {completions}\n",
        time.as_secs_f64()
    );
    let written = io::stderr().write_all(text.as_bytes());
    written.map_err(|cause| Error::Write { name: "<stderr>".into(), cause })
}
