//! What the place that the answers go to can show.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};

use super::options::Options;

/// The width of the terminal, if the answers go to one.
pub fn columns(options: &Options) -> Option<usize> {
    let watched = options.output().is_none() && io::stdout().is_terminal();
    watched.then(|| console::Term::stdout().size().1.into())
}

/// Whether the answers may have colour, going by the terminal, `NO_COLOR` and the like.
pub fn has_colour(options: &Options) -> bool {
    options.output().is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
}
