//! Collects whole grids, leaving out those that only comment on a puzzle.

use std::collections::VecDeque;

use super::cell::{self, Cell, Goal, Misfit};
use super::error::Cause;
use super::names::Role;
use crate::board::{CELLS, Grid, Weights};

/// How many puzzles back a titled solution may find its own, as at the end of a booklet.
const REMEMBERED: usize = 1000;

pub(super) struct Found {
    pub goal: Goal,
    /// Puzzles that are complete and not yet handed out.
    pub ready: VecDeque<Grid>,
    pub weights: Option<Weights>,
    /// The latest puzzles, oldest first.
    recent: VecDeque<Grid>,
    /// Whether a title above the next grid calls it a solution.
    solution_follows: bool,
}

impl Found {
    pub fn new(goal: Goal) -> Found {
        let (ready, recent) = (VecDeque::new(), VecDeque::new());
        Found { goal, ready, weights: None, recent, solution_follows: false }
    }

    pub fn is_empty(&self) -> bool {
        self.recent.is_empty() && self.weights.is_none()
    }

    /// Notes what a title calls the next grid. Text that names nothing changes nothing.
    pub fn title(&mut self, role: Role) {
        if role != Role::Unknown {
            self.solution_follows = role == Role::Other;
        }
    }

    #[inline]
    pub fn puzzle(&mut self, grid: Grid) {
        let titled = std::mem::take(&mut self.solution_follows) && is_full(&grid);
        if titled && self.recent.iter().rev().any(|puzzle| completes(&grid, puzzle)) {
            return;
        }
        if self.recent.len() == REMEMBERED {
            self.recent.pop_front();
        }
        self.recent.push_back(grid);
        self.ready.push_back(grid);
    }

    pub fn cells(&mut self, cells: &[Cell; CELLS]) -> Result<(), Misfit> {
        self.interpret(cells).map(|grid| grid.into_iter().for_each(|grid| self.puzzle(grid)))
    }

    /// The puzzle that the cells are, unless they are pencil marks or weights, which are kept.
    pub fn interpret(&mut self, cells: &[Cell; CELLS]) -> Result<Option<Grid>, Misfit> {
        match self.goal {
            Goal::Puzzles => match cell::to_grid(cells) {
                Err(_)
                    if self
                        .recent
                        .back()
                        .is_some_and(|last| cell::are_pencil_marks(cells, last)) =>
                {
                    Ok(None)
                }
                grid => grid.map(Some),
            },
            Goal::Weights => match self.weights.replace(cell::to_weights(cells)?) {
                Some(_) => Err((0, Cause::ExtraWeights)),
                None => Ok(None),
            },
        }
    }
}

/// The grids of one line or one object. A full grid that completes its neighbour, or the first
/// puzzle, is a solution.
#[derive(Default)]
pub(super) struct Record {
    first: Option<Grid>,
    latest: Option<Grid>,
    /// A full grid, which may be the solution of the next.
    full: Option<Grid>,
}

impl Record {
    pub fn push(&mut self, grid: Grid, found: &mut Found) {
        if self.first.iter().chain(&self.latest).any(|puzzle| completes(&grid, puzzle)) {
            return;
        }
        self.full.take_if(|full| completes(full, &grid));
        self.end(found);
        if is_full(&grid) {
            self.full = Some(grid);
        } else {
            self.first.get_or_insert(grid);
            self.latest = Some(grid);
            found.puzzle(grid);
        }
    }

    pub fn end(&mut self, found: &mut Found) {
        if let Some(grid) = self.full.take() {
            found.puzzle(grid);
        }
    }
}

/// The grids of one list. A puzzle and then its solution, with no other grid, may be a pair.
#[derive(Default)]
pub(super) struct List {
    grids: usize,
    first: Option<Grid>,
    /// The second grid, while it may be the solution of the first.
    held: Option<Grid>,
}

impl List {
    pub fn push(&mut self, grid: Grid, found: &mut Found) {
        self.end(false, found);
        self.grids += 1;
        let first = self.first.get_or_insert(grid);
        if self.grids == 2 && !is_full(first) && completes(&grid, first) {
            self.held = Some(grid);
        } else {
            found.puzzle(grid);
        }
    }

    pub fn end(&mut self, is_pair: bool, found: &mut Found) {
        if let Some(grid) = self.held.take().filter(|_| !is_pair) {
            found.puzzle(grid);
        }
    }
}

pub(super) fn is_full(grid: &Grid) -> bool {
    !grid.digits().contains(&0)
}

fn completes(grid: &Grid, puzzle: &Grid) -> bool {
    let pairs = grid.digits().iter().zip(puzzle.digits());
    pairs.fold(true, |all, (&digit, &clue)| all & (digit != 0) & ((clue == 0) | (clue == digit)))
}
