//! One file a command: its arguments, and the question that it asks of each puzzle.

pub mod check;
pub mod count;
pub mod cover;
pub mod generate;
pub mod histogram;
pub mod list;
mod printer;
pub mod solve;
