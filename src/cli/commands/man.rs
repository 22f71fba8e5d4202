//! `man`: one manual page for the program and all its commands.

use std::io;

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::document::Destination;
use crate::cli::error::Error;
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  $ mkdir -p ~/.local/share/man/man1
  $ target-sudoku man -o ~/.local/share/man/man1/target-sudoku.1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self, program: Command) -> Result<Status, Error> {
        self.destination.write("man", &page(&program).expect("memory takes any write"))
    }
}

/// Left to itself, `clap_mangen` makes a page for each command.
fn page(program: &Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let man = manual(program.clone()).title(program.get_name().to_uppercase());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    examples(program, "SH", &mut page)?;
    for command in program.get_subcommands() {
        let name = format!("{} {}", program.get_name(), command.get_name());
        Roff::new().control("SH", [name.to_uppercase().as_str()]).to_writer(&mut page)?;
        // On its own, a command lacks the global options, which are described once, above.
        let own = command.clone().bin_name(name).disable_help_flag(true);
        let man = manual(own.mut_args(super::hide_if_global));
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        page.extend(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").bytes());
        examples(command, "SS", &mut page)?;
    }
    Ok(page)
}

/// The synopsis is that of the help: `clap_mangen`'s own shows options without their values.
fn manual(mut command: Command) -> Man {
    let usage = command.render_usage().to_string().replace("Usage: ", "");
    Man::new(command.override_usage(usage))
}

/// The examples of a command's help, line for line, under a `heading` of either rank.
fn examples(command: &Command, heading: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(examples) = command.get_after_help() else { return Ok(()) };
    let mut roff = Roff::new();
    roff.control(heading, ["EXAMPLES"]).control("EX", []);
    for line in examples.to_string().lines().skip(1) {
        roff.text([roman(line.trim_start())]);
    }
    roff.control("EE", []).to_writer(page)
}
