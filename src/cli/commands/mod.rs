//! One file a command: its arguments, and the question that it asks of each puzzle.

pub mod count;
pub mod solve;
