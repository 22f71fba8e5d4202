//! `completions`: a script that teaches a shell the commands and options.

use clap_complete::Shell;

use super::document::Destination;
use crate::cli::error::Error;
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  $ echo 'source <(target-sudoku completions bash)' >> ~/.bashrc
  $ echo 'source <(target-sudoku completions zsh)' >> ~/.zshrc
  $ target-sudoku completions fish -o target-sudoku.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self, mut program: clap::Command) -> Result<Status, Error> {
        let (name, mut script) = (program.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut program, name, &mut script);
        // For bash, clap_complete 4.6 spells the hyphen in the program's name in two ways, so that
        // no command would find its options.
        let script =
            String::from_utf8_lossy(&script).replace("target__subcmd__sudoku", "target__sudoku");
        self.destination.write("completions", script.as_bytes())
    }
}
