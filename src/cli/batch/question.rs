//! What a command gives the batch driver.

use target_sudoku::{Grid, Solver};

/// Search nodes after which a slice is no longer quick: a few milliseconds' worth.
const SLICE_NODES: u64 = 50_000;

/// With fewer clues than this, a puzzle that has a completion has many: perhaps no end of them.
const FEWEST_CLUES_IF_UNIQUE: u8 = 17;

/// Something to ask of each puzzle.
pub trait Question: Clone + Send + 'static {
    /// Appends the answer for one puzzle to `out`.
    fn answer(&self, solver: &mut Solver, puzzle: &Grid, out: &mut Vec<u8>);

    /// Appends the answers for one or more puzzles from the front, and returns how many.
    ///
    /// A slice is sized in the belief that its puzzles are as quick as the ones before. Stopping
    /// where they are not lets the finished answers out, and lets other threads share the rest.
    fn answer_some(&self, solver: &mut Solver, puzzles: &[Grid], out: &mut Vec<u8>) -> usize {
        let node_limit = solver.stats().nodes + SLICE_NODES;
        for (answered, puzzle) in puzzles.iter().enumerate() {
            if answered > 0 && (solver.stats().nodes > node_limit || is_sparse(puzzle)) {
                return answered;
            }
            self.answer(solver, puzzle, out);
        }
        puzzles.len()
    }
}

fn is_sparse(puzzle: &Grid) -> bool {
    puzzle.digits().iter().map(|&digit| u8::from(digit != 0)).sum::<u8>() < FEWEST_CLUES_IF_UNIQUE
}
