//! The binary as its users see it, one file a topic.

mod answers;
mod bad_input;
mod commands;
mod cover;
mod documents;
#[cfg(target_os = "linux")]
mod interrupt;
mod options;
mod output_file;
mod pictures;
#[path = "../common/puzzles.rs"]
mod puzzles;
mod running;
mod streaming;
mod support;
mod time_limit;
#[cfg(unix)]
mod transcripts;
