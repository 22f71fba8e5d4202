//! What `cover` is asked, and how each answer is found and printed.

use std::ops::ControlFlow;

use target_sudoku::Outcome;
use target_sudoku::cover::{Problem, Solution, Solver};

use super::spool::Spool;
use crate::cli::options::places;
use crate::cli::render::cover::{Notation, Printer};

#[derive(clap::Args)]
pub struct Question {
    /// Print the number of solutions
    #[arg(long)]
    count: bool,
    /// Stop listing or counting at N solutions
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Print the least cost, then the options of a solution that has it
    #[arg(long, conflicts_with_all = ["count", "limit"])]
    min_cost: bool,
    /// With --min-cost, print the K cheapest solutions, cheapest first
    #[arg(long, value_name = "K", requires = "min_cost", conflicts_with_all = ["count", "limit"])]
    #[arg(value_parser = places())]
    top: Option<u32>,
}

impl Question {
    /// Prints the answer, and returns whether it is proved.
    pub fn answer(
        &self,
        solver: &mut Solver,
        problem: &Problem,
        notation: Notation,
        spool: &Spool,
    ) -> bool {
        let mut printer = Printer::new(problem, notation);
        if self.count {
            let count = match self.limit {
                None => solver.count(problem),
                Some(_) => {
                    self.visit(solver, problem, |_| ControlFlow::Continue(())).map(u64::into)
                }
            };
            let _ = spool.print(|out| printer.count(out, &count));
            count.proved
        } else if self.min_cost {
            let Outcome { value, proved } = solver.top(problem, self.top.unwrap_or(1) as usize);
            let _ = self.print_cheapest(&value, proved, &mut printer, spool);
            proved
        } else {
            let print = |solution: &Solution| spool.print(|out| printer.listed(out, solution));
            let found = self.visit(solver, problem, print);
            if !found.proved {
                let _ = spool.print(|out| printer.none(out, false));
            }
            found.proved
        }
    }

    /// Shows `visitor` the solutions up to the limit, and counts them.
    fn visit(
        &self,
        solver: &mut Solver,
        problem: &Problem,
        mut visitor: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Outcome<u64> {
        let mut found = 0;
        if self.limit == Some(0) {
            return Outcome { value: 0, proved: true };
        }
        let search = solver.for_each(problem, |solution| {
            found += 1;
            visitor(solution)?;
            if self.limit == Some(found) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        search.map(|()| found)
    }

    fn print_cheapest(
        &self,
        solutions: &[Solution],
        proved: bool,
        printer: &mut Printer,
        spool: &Spool,
    ) -> ControlFlow<()> {
        if solutions.is_empty() {
            return spool.print(|out| printer.none(out, proved));
        }
        solutions.iter().try_for_each(|solution| {
            spool.print(|out| {
                printer.cheapest(out, solution, proved);
                if self.top.is_some() {
                    printer.end_mark(out);
                }
            })
        })
    }
}
