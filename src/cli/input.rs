//! A file named on the command line, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use same_file::Handle;
use target_sudoku::{Weights, read};

use super::error::Error;

pub type Source = Box<dyn Read + Send>;

/// Somewhere to read from.
#[derive(Clone, PartialEq, Eq)]
pub enum Input {
    Stdin,
    File(PathBuf),
}

impl From<PathBuf> for Input {
    fn from(path: PathBuf) -> Input {
        if path.as_os_str() == "-" { Input::Stdin } else { Input::File(path) }
    }
}

impl Input {
    /// Whether this is the given regular file, under whatever name.
    pub fn is(&self, file: &Handle) -> bool {
        let handle = match self {
            Input::Stdin => Handle::stdin(),
            // Taking a handle opens the path, which would disturb the writer of a FIFO.
            Input::File(path) if !path.is_file() => return false,
            Input::File(path) => Handle::from_path(path),
        };
        handle.is_ok_and(|handle| handle == *file)
    }

    /// Whether someone types this at a terminal.
    pub fn is_typed(&self) -> bool {
        *self == Input::Stdin && io::stdin().is_terminal()
    }

    /// Whether a second reader would take nothing from the first. Under `/dev`, even the name of a
    /// regular file may stand for one that is already open.
    pub fn can_be_read_twice(&self) -> bool {
        matches!(self, Input::File(path) if path.is_file() && !path.starts_with("/dev"))
    }

    pub fn read_weights(&self) -> Result<Weights, Error> {
        read::weights(self.open()?).map_err(|error| Error::Read { name: self.name(), error })
    }

    pub fn name(&self) -> String {
        match self {
            Input::Stdin => "<stdin>".into(),
            Input::File(path) => path.display().to_string(),
        }
    }

    pub fn open(&self) -> Result<Source, Error> {
        match self {
            Input::Stdin => Ok(Box::new(io::stdin())),
            Input::File(path) => match File::open(path) {
                Ok(file) => Ok(Box::new(file)),
                Err(cause) => Err(Error::Open { name: self.name(), cause }),
            },
        }
    }
}
