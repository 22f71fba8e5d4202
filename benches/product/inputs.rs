//! Seeded input files.

use std::collections::BTreeSet;
use std::fs;

use fastrand::Rng;
use target_sudoku::{Generator, Grid, Solver};

use crate::covers::{self, Row};
use crate::{Result, puzzles};

/// The file of weights that lies beside every input.
pub const WEIGHTS: &str = "weights";

/// A longer file repeats its puzzles, which are slower to make than to answer.
const MOST_DISTINCT: usize = 1000;

#[derive(Clone, Copy)]
pub enum Input {
    /// As many puzzles as the size, with so many clues spread at random.
    Random(usize),
    /// As many easy, unique puzzles as the size.
    Easy(Spelling),
    /// One puzzle with so many clues, whatever the size.
    Single(usize),
    /// The exact-cover problem for a size and a seed.
    Cover(fn(usize, u64) -> Vec<Row>),
}

/// A way to write puzzles.
#[derive(Clone, Copy)]
pub struct Spelling {
    /// What stands before the file, before a grid, between its rows and after it.
    pub around: [&'static str; 4],
    /// A row, with `#` for each cell.
    pub row: &'static str,
    pub blank: &'static str,
    pub utf16: bool,
}

impl Spelling {
    pub const LINE: Spelling = Spelling::new(["", "", "", "\n"], "#########", ".");

    pub const fn new(around: [&'static str; 4], row: &'static str, blank: &'static str) -> Self {
        Spelling { around, row, blank, utf16: false }
    }

    fn grid(&self, grid: &Grid) -> String {
        let [_, before, between, after] = self.around;
        let template = [before, &[self.row; 9].join(between), after].concat();
        let cells = grid.digits().iter().map(|&digit| match digit {
            0 => self.blank.into(),
            _ => digit.to_string(),
        });
        let cells = cells.chain([String::new()]);
        template.split('#').zip(cells).map(|(text, cell)| text.to_owned() + &cell).collect()
    }

    fn file(&self, grids: &[Grid], count: usize) -> Vec<u8> {
        let grids: Vec<String> = grids.iter().map(|grid| self.grid(grid)).collect();
        let mut text = String::from(self.around[0]);
        text.extend(grids.iter().map(String::as_str).cycle().take(count));
        if !self.utf16 {
            return text.into();
        }
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
    }
}

pub fn file_name(size: usize) -> String {
    format!("input-{size}")
}

/// Writes a file of each size, and the weights, to the current folder.
pub fn write(input: Input, sizes: [usize; 3], seed: u64) -> Result {
    // The two larger files hold the same puzzles, so that a rare hard one does not pass for growth.
    let distinct = 0..sizes[1].min(MOST_DISTINCT) as u64;
    let grids = match input {
        Input::Random(clues) => {
            let mut seeds = Rng::with_seed(seed);
            distinct.map(|_| puzzles::seeded(seeds.u64(..), clues)).collect()
        }
        Input::Easy(_) => {
            let (generator, mut solver) = (Generator::new(seed, 40, true)?, Solver::new());
            let grids = distinct.map(|index| generator.puzzle(index, &mut solver));
            grids.collect::<std::result::Result<_, _>>()?
        }
        Input::Single(clues) => vec![puzzles::seeded(seed, clues)],
        Input::Cover(_) => Vec::new(),
    };
    for size in sizes {
        let bytes = match input {
            Input::Random(_) => Spelling::LINE.file(&grids, size),
            Input::Easy(spelling) => spelling.file(&grids, size),
            Input::Single(_) => Spelling::LINE.file(&grids, 1),
            Input::Cover(rows) => knuth(&rows(size, seed)).into(),
        };
        fs::write(file_name(size), bytes)?;
    }
    let weights = puzzles::board(seed).values().map(|weight| weight.to_string());
    Ok(fs::write(WEIGHTS, weights.join(" "))?)
}

/// The text of [`covers::problem`].
fn knuth(rows: &[Row]) -> String {
    let entries = rows.iter().flat_map(|(entries, _)| entries);
    let (mut items, mut seen) = (Vec::new(), BTreeSet::new());
    items.extend(entries.filter_map(|entry| entry.split(':').next()).filter(|&i| seen.insert(i)));
    let (primary, secondary): (Vec<_>, Vec<_>) =
        items.into_iter().partition(|item| item.starts_with(char::is_uppercase));
    let mut text = format!("{} | {}\n", primary.join(" "), secondary.join(" "));
    text.extend(rows.iter().map(|(entries, cost)| format!("{} |{cost}\n", entries.join(" "))));
    text
}

/// So many items with so many options each, which meet no other item: a solution is that deep.
pub fn independent(items: usize, options: usize, seed: u64) -> Vec<Row> {
    let rows = (0..items * options).map(|option| covers::free(format!("I{}", option / options)));
    covers::priced(rows.collect(), seed)
}

/// Workers to be matched with as many jobs, in about so many options.
pub fn assignment(options: usize, seed: u64) -> Vec<Row> {
    let side = options.isqrt();
    let rows = (0..side * side).map(|at| covers::free(format!("W{} J{}", at / side, at % side)));
    covers::priced(rows.collect(), seed)
}

/// Two options, which each hold all of so many items.
pub fn long_options(items: usize, seed: u64) -> Vec<Row> {
    let entries = (0..items).map(|item| format!("I{item}")).collect();
    covers::priced(vec![(entries, 0); 2], seed)
}
