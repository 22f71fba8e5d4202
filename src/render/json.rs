//! Answers as JSON Lines: one object a line, with the puzzle first.

use serde::{Serialize, Serializer};

use crate::board::{Completion, Grid, Score};
use crate::watch::Outcome;

/// Appends a puzzle's best completion. `score` and `grid` are null if it has none.
pub fn best(out: &mut Vec<u8>, puzzle: &Grid, best: &Outcome<Option<Completion>>) {
    #[derive(Serialize)]
    struct Record<'a> {
        puzzle: Cells<'a>,
        score: Option<Score>,
        grid: Option<Cells<'a>>,
        proved: bool,
    }
    let (score, grid) = best.value.as_ref().map(|best| (best.score, Cells(&best.grid))).unzip();
    line(out, &Record { puzzle: Cells(puzzle), score, grid, proved: best.proved });
}

/// A grid as its 81 characters.
struct Cells<'a>(&'a Grid);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(str::from_utf8(&self.0.to_ascii()).expect("cells are ASCII"))
    }
}

fn line(out: &mut Vec<u8>, record: &impl Serialize) {
    serde_json::to_writer(&mut *out, record).expect("plain data can be written to memory");
    out.push(b'\n');
}
