//! The progress bar on a terminal's standard error: jobs done, or the share of one long search.
//!
//! Whoever reports progress also draws it. Until the work has lasted half a second there is no bar.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(80);
const STEPS: u64 = 10_000;

const BAR: &str = "{spinner:.cyan} {elapsed_precise:.dim} {bar:24.cyan/238} {wide_msg}";
const SPINNER: &str = "{spinner:.cyan} {elapsed_precise:.dim} {wide_msg}";

/// Finds out how many jobs there are. It may be slow, so it runs aside, and only for a bar.
pub type Census = Box<dyn FnOnce() -> Option<u64> + Send>;

/// What the share of one long job is a share of.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Its search tree, by an estimate.
    Tree,
    /// The attempts that it is allowed, of which any may be the last.
    Attempts,
}

/// A handle that threads share. It does nothing unless standard error is a terminal.
#[derive(Clone)]
pub struct Progress(Option<Arc<Mutex<State>>>);

struct State {
    /// What the jobs are called, in the plural.
    noun: &'static str,
    effort: Effort,
    census: Option<Census>,
    total: Arc<OnceLock<u64>>,
    done: u64,
    /// The earliest job with a long search, and the share of its tree that is searched.
    search: Option<(u64, f64)>,
    bar: Option<ProgressBar>,
    /// When to draw next; never, once the run is over.
    due: Option<Instant>,
    paused_at: Option<Instant>,
}

impl Progress {
    pub fn new(noun: &'static str, census: Option<Census>) -> Progress {
        Progress(io::stderr().is_terminal().then(|| {
            let (total, due) = (Arc::default(), Some(Instant::now() + DELAY));
            let (effort, search, bar, paused_at) = (Effort::Tree, None, None, None);
            Arc::new(
                State { noun, effort, census, total, done: 0, search, bar, due, paused_at }.into(),
            )
        }))
    }

    /// Sets what the shares that are reported stand for, if not a search tree.
    pub fn measuring(self, effort: Effort) -> Progress {
        if let Some(mut state) = self.lock() {
            state.effort = effort;
        }
        self
    }

    /// Reports the estimated share of its search tree that job number `job` has behind it.
    pub fn searched(&self, job: u64, share: f64) {
        let Some(mut state) = self.lock() else { return };
        if state.search.is_none_or(|(earliest, _)| job <= earliest) {
            state.search = Some((job, share));
        }
        state.draw();
    }

    /// Reports that `count` jobs from number `first` on are done.
    pub fn finished(&self, first: u64, count: u64) {
        let Some(mut state) = self.lock() else { return };
        state.search.take_if(|(job, _)| (first..first + count).contains(job));
        state.done += count;
        state.draw();
    }

    /// Stops or starts the clock: waiting for input is not work.
    pub fn set_paused(&self, paused: bool) {
        let Some(mut state) = self.lock() else { return };
        let waited = state.paused_at.map_or(Duration::ZERO, |start| start.elapsed());
        state.due = state.due.map(|due| due + waited);
        state.paused_at = paused.then(Instant::now);
    }

    /// Removes the bar until there has been another half second of work.
    pub fn restart(&self) {
        let Some(mut state) = self.lock() else { return };
        state.clear();
        state.done = 0;
        state.due = state.due.map(|_| Instant::now() + DELAY);
    }

    /// Removes the bar for good.
    pub fn close(&self) {
        let Some(mut state) = self.lock() else { return };
        state.clear();
        state.due = None;
    }

    /// Keeps the bar off the screen while `print` writes whole lines to it.
    pub fn make_way<T>(&self, print: impl FnOnce() -> T) -> T {
        let state = self.lock();
        match state.as_ref().and_then(|state| state.bar.as_ref()) {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn lock(&self) -> Option<MutexGuard<'_, State>> {
        self.0.as_ref()?.lock().ok()
    }
}

impl State {
    fn draw(&mut self) {
        let now = Instant::now();
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        self.due = Some(now + REDRAW);
        if let Some(census) = self.census.take() {
            let total = Arc::clone(&self.total);
            // If no thread can be had, the bar does without a total.
            let _ = thread::Builder::new().spawn(move || census().map(|jobs| total.set(jobs)));
            return;
        }
        let (share, message) = self.describe();
        let style = ProgressStyle::with_template(if share.is_some() { BAR } else { SPINNER });
        let style = style.expect("the templates are valid").progress_chars("━╸─");
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(STEPS).with_elapsed(DELAY));
        bar.set_style(style.tick_chars("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏ "));
        bar.set_message(message);
        bar.update(|bar| bar.set_pos((share.unwrap_or(0.0) * STEPS as f64) as u64));
    }

    /// The share of the whole run that is done, if that is known, and the words beside it.
    fn describe(&self) -> (Option<f64>, String) {
        let (done, noun) = (HumanCount(self.done), self.noun);
        let searched = self.search.map(|(_, share)| share);
        let next = match (searched.map(percent), self.effort) {
            (None, _) => String::new(),
            (Some(share), Effort::Tree) => format!(", next {share}"),
            (Some(share), Effort::Attempts) => format!(", next used {share} of attempts"),
        };
        match (self.total.get(), searched) {
            (None | Some(1), Some(share)) if self.done == 0 => {
                let words = match self.effort {
                    Effort::Tree => format!("about {} of the tree searched", percent(share)),
                    Effort::Attempts => format!("{} of the allowed attempts used", percent(share)),
                };
                (Some(share), words)
            }
            (Some(&total), _) => {
                let share = (self.done as f64 + searched.unwrap_or(0.0)) / total as f64;
                (Some(share), format!("{done} of {} {noun}{next}", HumanCount(total)))
            }
            (None, _) => (None, format!("{done} {noun} done{next}")),
        }
    }

    fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

/// A tiny share keeps its exponent, which tells a long search from a hopeless one.
fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 0.05 => format!("{percent:.1e}%"),
        percent => format!("{percent:.1}%"),
    }
}
