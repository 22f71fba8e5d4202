//! The files named on the command line, read in turn as one stream of puzzles.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::vec;

use same_file::Handle;
use target_sudoku::Grid;
use target_sudoku::read::Reader;

use super::error::Error;

type Source = Box<dyn Read + Send>;

// The positional arguments of a command that reads puzzles.
#[derive(clap::Args)]
pub struct Files {
    /// Files of puzzles; standard input if there is none, or for `-`
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Files {
    /// What to read, in order: at least one input.
    pub fn inputs(self) -> Vec<Input> {
        if self.paths.is_empty() {
            return vec![Input::Stdin];
        }
        let input = |path: PathBuf| if path == *"-" { Input::Stdin } else { Input::File(path) };
        self.paths.into_iter().map(input).collect()
    }
}

/// Somewhere to read from.
pub enum Input {
    Stdin,
    File(PathBuf),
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

    fn name(&self) -> String {
        match self {
            Input::Stdin => "<stdin>".into(),
            Input::File(path) => path.display().to_string(),
        }
    }

    fn open(&self) -> Result<Source, Error> {
        match self {
            Input::Stdin => Ok(Box::new(io::stdin())),
            Input::File(path) => match File::open(path) {
                Ok(file) => Ok(Box::new(file)),
                Err(cause) => Err(Error::Open { name: self.name(), cause }),
            },
        }
    }
}

/// The puzzles of several inputs. Each is opened when its turn comes.
pub struct Puzzles {
    current: Option<(Input, Reader<Source>)>,
    unopened: vec::IntoIter<Input>,
}

impl Puzzles {
    pub fn new(inputs: Vec<Input>) -> Puzzles {
        Puzzles { current: None, unopened: inputs.into_iter() }
    }

    /// Up to `most` puzzles, waiting only for the first. None at all means the end.
    pub fn read_batch(&mut self, most: usize) -> Result<Vec<Grid>, Error> {
        loop {
            if let Some((input, reader)) = &mut self.current {
                let named = |error| Error::Read { name: input.name(), error };
                let batch = reader.read_batch(most).map_err(named)?;
                if !batch.is_empty() {
                    return Ok(batch);
                }
            }
            let Some(input) = self.unopened.next() else { return Ok(Vec::new()) };
            let reader = Reader::new(input.open()?);
            self.current = Some((input, reader));
        }
    }
}
