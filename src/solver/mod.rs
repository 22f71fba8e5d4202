//! The front type and its settings. [`questions`] and [`counts`] have what it can be asked.

mod counts;
mod questions;
mod sinks;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use crate::board::Weights;
use crate::engines::Scoring;
use crate::engines::bitboard::{Bitboard, Crew};
use crate::engines::dlx::Dlx;
use crate::threads::Threads;
use crate::watch::{Stats, Watch};
pub use counts::{Batch, Verdict};

/// A way of searching. All give the same scores and counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest engine for the question.
    #[default]
    Auto,
    /// Dancing Links, pruned by a proved bound.
    Dlx,
    /// Many boards at once in the lanes of a vector. It visits every completion, very quickly.
    Bitboard,
    /// Backtracking over digit masks, on the blank with the fewest candidates.
    Bitmask,
    /// Backtracking over digit masks in row order, with a simple cut-off.
    Scan,
}

/// Answers questions about grids. It keeps its working memory, so reuse it for many puzzles.
///
/// A clone has the same settings and working memory of its own, ready for another thread.
#[derive(Clone, Default)]
pub struct Solver {
    engine: Engine,
    exhaustive: bool,
    weights: Weights,
    minimize: bool,
    /// The board and its reverse, each prepared when it is first needed.
    scorings: [Option<Arc<Scoring>>; 2],
    watch: Watch,
    crew: Crew,
    dlx: Scratch<Dlx>,
    bitboard: Scratch<Bitboard>,
}

/// Working memory that is made on first use and never copied.
#[derive(Default)]
struct Scratch<T>(Option<Box<T>>);

impl<T: Default> Scratch<T> {
    fn get(&mut self) -> &mut T {
        self.0.get_or_insert_default()
    }
}

impl<T> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Scratch(None)
    }
}

impl Solver {
    /// A solver for the standard target that picks its engine itself.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Insists on one engine.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Solver {
        Solver { engine, ..self }
    }

    /// Visits every completion, with no pruning and no short cut.
    #[must_use]
    pub fn exhaustive(self, exhaustive: bool) -> Solver {
        Solver { exhaustive, ..self }
    }

    /// Scores by another board.
    #[must_use]
    pub fn weights(self, weights: Weights) -> Solver {
        Solver { weights, scorings: [None, None], ..self }
    }

    /// Makes the least score the best.
    #[must_use]
    pub fn minimize(self, minimize: bool) -> Solver {
        Solver { minimize, ..self }
    }

    /// Spreads a long count, histogram or exhaustive search of the bitboard engine over so many
    /// threads; 0 is one for each core. The default is 1. Answers do not depend on it.
    ///
    /// The threads start when they are first needed, and clones of this solver share them: one
    /// search has them at a time, while the others go on in their callers' threads.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver { crew: Crew::new(Threads::new(threads)), ..self }
    }

    /// Stops the search of a puzzle after this long. Its answer is then not proved.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Solver {
        self.watch.time_limit = Some(limit);
        self
    }

    /// Has `observer` called about every millisecond of a long search.
    ///
    /// It is given Knuth's estimate of the share of the tree that has been searched, or 0 by a
    /// search with the bound. If it breaks, the search stops and its answer is not proved. The calls
    /// come one at a time, from any of the [`threads`](Solver::threads).
    #[must_use]
    pub fn observer(
        mut self,
        observer: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Solver {
        self.watch.observer = Some(Arc::new(observer));
        self
    }

    /// The work done on all puzzles so far.
    pub fn stats(&self) -> Stats {
        self.watch.stats
    }

    /// Calls the observer for a long job that is made of short searches.
    pub(crate) fn observe(&self, share: f64) -> ControlFlow<()> {
        self.watch.observer.as_ref().map_or(ControlFlow::Continue(()), |observer| observer(share))
    }
}
