//! Writes one finished text, for the commands that describe the program and search nothing.

use crate::cli::error::Error;
use crate::cli::options::Options;
use crate::cli::output;
use crate::cli::progress::Progress;
use crate::cli::setup::Setup;
use crate::cli::status::Status;

// The global options, repeated so that all but `-o` are left out of the help, and refused.
#[derive(clap::Args)]
#[command(mut_args = hide_unless_output)]
pub struct Destination {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    options: Options,
}

impl Destination {
    pub fn write(&self, command: &str, text: &[u8]) -> Result<Status, Error> {
        self.setup.refuse(command)?;
        self.options.refuse_all_but_output(command)?;
        let progress = Progress::new("documents", None);
        output::write_to(self.options.output(), &[], &progress, |mut output| output.write(text))?;
        Ok(Status::Answered)
    }
}

fn hide_unless_output(arg: clap::Arg) -> clap::Arg {
    let refused = arg.is_global_set() && arg.get_id() != "output";
    arg.hide(refused)
}
