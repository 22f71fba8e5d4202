//! The front type for exact cover, and its questions.

mod cheapest;
mod counting;
mod lots;
mod prepare;
mod tree;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use num_bigint::BigUint;

use super::guide::Visit;
use super::problem::Problem;
use super::share::Part;
use super::table::{Cost, OptionId};
use crate::threads::Threads;
use crate::watch::{Outcome, Stats, Watch};
use tree::Tree;

/// A set of options that solves a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The sum of the options' costs.
    pub cost: Cost,
    /// The options, in the order they were added to the problem.
    pub options: Vec<OptionId>,
}

/// Answers questions about exact-cover problems. It chooses its methods itself.
#[derive(Clone, Default)]
pub struct Solver {
    part: Part,
    threads: Threads,
    watch: Watch,
}

impl Solver {
    /// A solver that works on the calling thread, with no time limit.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Answers every question for one share of the solutions only.
    #[must_use]
    pub fn part(self, part: Part) -> Solver {
        Solver { part, ..self }
    }

    /// Spreads a long count over so many threads; 0 is one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver { threads: Threads::new(threads), ..self }
    }

    /// Stops a search after this long. Its answer is then not proved.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Solver {
        self.watch.time_limit = Some(limit);
        self
    }

    /// Has `observer` called during a long search, as [`crate::Solver::observer`] does.
    #[must_use]
    pub fn observer(
        mut self,
        observer: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Solver {
        self.watch.observer = Some(Arc::new(observer));
        self
    }

    /// The work done on all problems so far.
    pub fn stats(&self) -> Stats {
        self.watch.stats
    }

    /// The first solution that [`Solver::for_each`] finds, if there is any.
    pub fn first(&mut self, problem: &Problem) -> Outcome<Option<Solution>> {
        let mut first = None;
        let outcome = self.for_each(problem, |solution| {
            first = Some(solution.clone());
            ControlFlow::Break(())
        });
        outcome.map(|()| first)
    }

    /// Hands each solution to `visitor`, until it breaks. The order depends on the problem alone.
    ///
    /// The outcome is unproved only if the time limit or the observer stopped the search.
    pub fn for_each(
        &mut self,
        problem: &Problem,
        mut visitor: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Outcome<()> {
        self.watch.start();
        let mut solution = Solution { cost: 0, options: Vec::new() };
        let mut visit = |options: &[OptionId]| {
            options.clone_into(&mut solution.options);
            solution.options.sort_unstable();
            solution.cost = problem.table.total_cost(options);
            visitor(&solution)
        };
        let mut tree = Tree::new(&problem.table, self.part, &mut self.watch);
        let _ = tree.walk(&mut Visit(&mut visit), &mut self.watch);
        self.watch.outcome(())
    }

    /// The number of solutions. It takes at most 512 MiB to remember the counts of subproblems.
    pub fn count(&mut self, problem: &Problem) -> Outcome<BigUint> {
        self.watch.start();
        let tree = Tree::new(&problem.table, self.part, &mut self.watch);
        let count = counting::count(&problem.table, tree, &self.threads, &mut self.watch);
        self.watch.outcome(count)
    }

    /// A solution of the least cost, if there is any.
    pub fn cheapest(&mut self, problem: &Problem) -> Outcome<Option<Solution>> {
        self.top(problem, 1).map(|mut cheapest| cheapest.pop())
    }

    /// The `places` cheapest solutions, cheapest first; all of them if there are fewer.
    pub fn top(&mut self, problem: &Problem, places: usize) -> Outcome<Vec<Solution>> {
        self.watch.start();
        let solutions = cheapest::cheapest(&problem.table, self.part, places, &mut self.watch);
        self.watch.outcome(solutions)
    }
}
