//! Asks one question of every job of a feed, on any number of threads.
//!
//! Each [`Worker`] takes a slice of jobs from the [`Queue`], answers it and hands the text back.
//! The queue has no threads of its own: whoever needs jobs reads them, and whoever completes the
//! next answers in order writes them.

mod ledger;
mod lookout;
mod question;
mod queue;
mod reply;
mod worker;

use std::sync::{Arc, Mutex};
use std::time::Instant;

use target_sudoku::Solver;

use super::error::Error;
use super::options::Options;
use super::progress::Progress;
use super::stats;
use super::status::Status;
use super::{interrupt, output};
pub use question::{Feed, Question, SliceQuestion};
use queue::Queue;
pub use reply::Reply;
use worker::Worker;

/// Writes the answers for all jobs of `feed`, in order. Each thread gets a copy of `solver`.
pub fn run<F: Feed, Q: SliceQuestion<F::Job>>(
    feed: F,
    question: Q,
    solver: Solver,
    options: &Options,
) -> Result<Status, Error> {
    let start = Instant::now();
    let progress = Progress::new("puzzles", Some(feed.census())).measuring(F::EFFORT);
    output::write_to(options.output(), &feed.inputs(), &progress, |output| {
        if Q::HAS_PARTIAL_ANSWERS {
            interrupt::catch().map_err(Error::Signal)?;
        }
        let several = feed.promises_several();
        let queue = Arc::new(Queue::new(feed, output, progress.clone()));
        let worker = Worker::new(Arc::clone(&queue), question, solver);
        let ending = set_to_work(worker, &queue, several, options).map(|()| queue.wait());
        progress.close();

        let (totals, error) = ending?;
        if let None | Some(Error::Interrupted) = error {
            let (jobs, work) = (("puzzles", totals.jobs), ("completions", totals.stats));
            if options.stats {
                stats::report(jobs, work, start.elapsed())?;
            }
        }
        error.map_or(Ok(totals.status), Err)
    })
}

fn set_to_work<F: Feed>(
    mut worker: Worker<F, impl SliceQuestion<F::Job>>,
    queue: &Queue<F>,
    several: bool,
    options: &Options,
) -> Result<(), Error> {
    // Threads cost more than a quick puzzle does, so they wait until a second one is in sight.
    let mut in_sight = queue.read_ahead(2);
    if in_sight == 1 && !several {
        worker.answer_slice();
        in_sight = queue.read_ahead(1);
    }
    match (in_sight > 0).then(|| options.threads()) {
        None => {}
        Some(1) => worker.answer_rest(),
        Some(threads) => {
            // Never joined: a failed write must end the run even if a worker awaits input.
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
            // Not `spawn`: a thread that waits for a search's own pool could pick up a second
            // worker, and bury the first beneath it.
            let first = Mutex::new(worker);
            pool.spawn_broadcast(move |_| {
                let mut worker = first.lock().expect("copying never panics").colleague();
                worker.answer_rest();
            });
        }
    }
    Ok(())
}
