//! The binary as its users see it, one file a topic.

mod answers;
mod bad_input;
mod options;
mod output_file;
#[path = "../common/puzzles.rs"]
mod puzzles;
mod streaming;
mod support;
