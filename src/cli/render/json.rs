//! Answers as JSON Lines: one object a line, which starts with its `puzzle`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use target_sudoku::{Grid, Outcome, Score, Verdict};

use super::{Answer, Claim, text};

/// Appends `score`, `grid` and `proved`, and the `position` of an answer that is one of several.
pub fn completion(out: &mut Vec<u8>, answer: Answer, position: Option<u64>) {
    #[derive(Serialize)]
    struct Record<'a> {
        puzzle: Cells<'a>,
        score: Option<Score>,
        grid: Option<Cells<'a>>,
        proved: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        position: Option<u64>,
    }
    let (score, grid) = answer.completion.map(|best| (best.score, Cells(&best.grid))).unzip();
    let proved = answer.claim == Claim::Exact;
    line(out, &Record { puzzle: Cells(answer.puzzle), score, grid, proved, position });
}

/// Appends `count` and `proved`.
pub fn count(out: &mut Vec<u8>, puzzle: &Grid, count: Outcome<u64>) {
    #[derive(Serialize)]
    struct Record<'a> {
        puzzle: Cells<'a>,
        count: u64,
        proved: bool,
    }
    line(out, &Record { puzzle: Cells(puzzle), count: count.value, proved: count.proved });
}

/// Appends `histogram`, a list of objects with `score` and `count`, and `proved`.
pub fn histogram(out: &mut Vec<u8>, puzzle: &Grid, histogram: &Outcome<Vec<(Score, u64)>>) {
    #[derive(Serialize)]
    struct Record<'a> {
        puzzle: Cells<'a>,
        histogram: Vec<Bar>,
        proved: bool,
    }
    #[derive(Serialize)]
    struct Bar {
        score: Score,
        count: u64,
    }
    let bars = histogram.value.iter().map(|&(score, count)| Bar { score, count }).collect();
    line(out, &Record { puzzle: Cells(puzzle), histogram: bars, proved: histogram.proved });
}

/// Appends `verdict`, which is null unless `proved`, and the cells in `clashes`.
pub fn verdict(out: &mut Vec<u8>, puzzle: &Grid, verdict: Outcome<Verdict>) {
    #[derive(Serialize)]
    struct Record<'a> {
        puzzle: Cells<'a>,
        verdict: Option<&'a str>,
        clashes: Vec<String>,
        proved: bool,
    }
    let Outcome { value, proved } = verdict;
    let verdict = proved.then(|| text::verdict_name(value));
    let clashes = if value == Verdict::Clash { text::clash_names(puzzle) } else { Vec::new() };
    line(out, &Record { puzzle: Cells(puzzle), verdict, clashes, proved });
}

/// Appends a generated puzzle with its `seed`.
pub fn generated(out: &mut Vec<u8>, puzzle: &Grid, seed: u64) {
    #[derive(Serialize)]
    struct Record<'a> {
        puzzle: Cells<'a>,
        seed: u64,
    }
    line(out, &Record { puzzle: Cells(puzzle), seed });
}

/// A grid as its 81 characters. They need no escapes, so they pass as bytes to [`Verbatim`].
struct Cells<'a>(&'a Grid);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0.to_ascii())
    }
}

/// Compact JSON, in which bytes are a string that is not searched for what to escape.
struct Verbatim;

impl Formatter for Verbatim {
    fn write_byte_array<W: Write + ?Sized>(&mut self, out: &mut W, text: &[u8]) -> io::Result<()> {
        [b"\"", text, b"\""].into_iter().try_for_each(|part| out.write_all(part))
    }
}

fn line(out: &mut Vec<u8>, record: &impl Serialize) {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, Verbatim);
    record.serialize(&mut serializer).expect("memory takes any write");
    out.push(b'\n');
}
