//! The files named on the command line, read in turn as one stream of puzzles.

use std::path::PathBuf;

use target_sudoku::Grid;
use target_sudoku::read::Reader;

use super::batch::Feed;
use super::error::Error;
use super::input::{Input, Source};
use super::progress::Census;
use super::setup::Setup;

// The positional arguments of a command that reads puzzles.
#[derive(clap::Args)]
pub struct Files {
    /// Files of puzzles; standard input if there is none, or for `-`
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Files {
    pub fn puzzles(self, setup: &Setup) -> Result<Puzzles, Error> {
        let mut inputs: Vec<Input> = self.paths.into_iter().map(Input::from).collect();
        if inputs.is_empty() {
            inputs.push(Input::Stdin);
        }
        let board = setup.weights_input();
        if board == Some(Input::Stdin) && inputs.contains(&Input::Stdin) {
            return Err(Error::Usage("standard input cannot hold both weights and puzzles".into()));
        }
        Ok(Puzzles { inputs, board, ..Puzzles::default() })
    }
}

/// The puzzles of several inputs. Each is opened when its turn comes.
#[derive(Default)]
pub struct Puzzles {
    inputs: Vec<Input>,
    /// Where their weights come from.
    board: Option<Input>,
    /// The reader of `inputs[current]`, once that is open.
    reader: Option<Reader<Source>>,
    current: usize,
    only_one: bool,
}

impl Puzzles {
    /// Makes a second puzzle an error, which comes before the first is answered.
    pub fn only_one(self, only_one: bool) -> Puzzles {
        Puzzles { only_one, ..self }
    }

    fn read(&mut self, most: usize) -> Result<Vec<Grid>, Error> {
        while let Some(input) = self.inputs.get(self.current) {
            let reader = match &mut self.reader {
                Some(reader) => reader,
                None => self.reader.insert(Reader::new(input.open()?)),
            };
            let named = |error| Error::Read { name: input.name(), error };
            let batch = reader.read_batch(most).map_err(named)?;
            if !batch.is_empty() {
                return Ok(batch);
            }
            (self.reader, self.current) = (None, self.current + 1);
        }
        Ok(Vec::new())
    }

    /// The number of puzzles up to the end, or up to an error, which ends a run too.
    fn count(mut self) -> u64 {
        let batches = std::iter::from_fn(|| self.read(1024).ok().filter(|batch| !batch.is_empty()));
        batches.map(|batch| batch.len() as u64).sum()
    }
}

impl Feed for Puzzles {
    type Job = Grid;

    fn next_batch(&mut self, most: usize) -> Result<Vec<Grid>, Error> {
        let batch = self.read(most)?;
        if self.only_one && (batch.len() > 1 || !self.read(1)?.is_empty()) {
            return Err(Error::SecondPuzzle { name: self.inputs[self.current].name() });
        }
        Ok(batch)
    }

    fn inputs(&self) -> Vec<Input> {
        self.inputs.iter().chain(&self.board).cloned().collect()
    }

    fn promises_several(&self) -> bool {
        self.inputs.len() > 1
    }

    fn census(&self) -> Census {
        let twin = Puzzles { inputs: self.inputs.clone(), ..Puzzles::default() };
        Box::new(|| twin.inputs.iter().all(Input::can_be_read_twice).then(|| twin.count()))
    }
}
