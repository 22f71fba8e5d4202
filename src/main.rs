//! The `target-sudoku` command.

mod cli;

fn main() -> std::process::ExitCode {
    // Rust ignores SIGPIPE. A filter should end, silently, once nobody reads its output.
    sigpipe::reset();
    cli::run()
}
