//! Fixtures, and short ways to run the binary.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_target-sudoku");

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The first sample of the problem's statement. It scores 2829.
pub const FIRST: &str =
    "700900001100005900000200080005020003000000648413000000007002090201060804080504012";

/// The second sample. It scores 2852.
pub const SECOND: &str =
    "000702453900008000740005010195080000070000025030579108000601000060900001000000006";

pub fn empty_grid() -> String {
    ".".repeat(81)
}

/// A puzzle whose first two clues clash.
pub fn clash() -> String {
    format!("55{}", ".".repeat(79))
}

/// The cells as numbers, `width` to a line.
pub fn numbers(cells: &str, width: usize) -> String {
    let words: Vec<String> = cells.chars().map(String::from).collect();
    words.chunks(width).map(|line| line.join(" ") + "\n").collect()
}

/// A folder to run the binary in.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        for (name, text) in files {
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// The binary, with arguments apart by spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = command(args);
        command.current_dir(&self.0);
        command
    }

    /// A shell script, in which `$0` is the binary.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script, BINARY]).current_dir(&self.0).timeout(PATIENCE);
        command
    }
}

/// The binary, with arguments apart by spaces.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args.split_whitespace()).timeout(PATIENCE);
    command.env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
    command
}

/// The output of a run that must succeed silently.
pub fn answers(args: &str, input: &str) -> String {
    answers_with_code(0, args, input)
}

/// The output of a run that must end silently with `code`.
pub fn answers_with_code(code: i32, args: &str, input: &str) -> String {
    let run = command(args).write_stdin(input).assert().code(code).stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// Parses JSON Lines.
pub fn records(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Checks that a run prints `answers`, then exits 2 with an error that holds `message`.
#[track_caller]
pub fn fails(command: &mut Command, answers: &str, message: &str) {
    let run = command.assert().code(2).stdout(answers.to_owned());
    let error = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(error.contains(message), "{message:?} is not in {error:?}");
}
