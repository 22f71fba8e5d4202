//! Answers as plain ASCII, for pipes and files.
//!
//! A number that is not proved carries a sign, `>=` or `<=`, and `?` stands for an answer of which
//! nothing is known.

use target_sudoku::{Grid, Outcome, Score, Verdict};

use super::{Answer, Claim};

pub(super) const UNKNOWN: &[u8] = b"?\n";

/// Appends the score, or `-1`.
pub fn score(out: &mut Vec<u8>, answer: Answer) {
    match (answer.completion, answer.claim) {
        (Some(completion), claim) => number(out, claim, completion.score, b'\n'),
        (None, Claim::Exact) => out.extend_from_slice(b"-1\n"),
        (None, _) => out.extend_from_slice(UNKNOWN),
    }
}

/// Appends the score, a space and the 81 digits; or `-1`.
#[inline]
pub fn line(out: &mut Vec<u8>, answer: Answer) {
    let Some(completion) = answer.completion else { return score(out, answer) };
    number(out, answer.claim, completion.score, b' ');
    puzzle(out, &completion.grid);
}

/// Appends the score above a framed board, then an empty line.
pub fn board(out: &mut Vec<u8>, answer: Answer) {
    put!(out, "{}\n", answer.caption());
    if let Some(completion) = answer.completion {
        framed(out, &completion.grid);
    }
    out.push(b'\n');
}

/// Appends a grid as 81 characters, with `.` for a blank.
#[inline]
pub fn puzzle(out: &mut Vec<u8>, grid: &Grid) {
    out.extend_from_slice(&grid.to_ascii());
    out.push(b'\n');
}

/// Appends a grid in the judge's form: nine rows of nine numbers, with 0 for a blank.
pub fn judge(out: &mut Vec<u8>, grid: &Grid) {
    for (cell, digit) in grid.digits().iter().enumerate() {
        out.extend_from_slice(&[b'0' + digit, if cell % 9 == 8 { b'\n' } else { b' ' }]);
    }
}

/// Appends a grid as nine rows, with a frame round each box.
pub fn framed(out: &mut Vec<u8>, grid: &Grid) {
    out.extend_from_slice(grid.framed().as_bytes());
}

/// Appends a number of solutions.
#[inline]
pub fn count(out: &mut Vec<u8>, count: Outcome<u64>) {
    match count {
        Outcome { value: 0, proved: false } => out.extend_from_slice(UNKNOWN),
        Outcome { value, proved } => number(out, Claim::AtLeast.unless(proved), value, b'\n'),
    }
}

/// Appends a line `SCORE COUNT` for each score.
pub fn histogram(out: &mut Vec<u8>, histogram: &Outcome<Vec<(Score, u64)>>) {
    if histogram.value.is_empty() && !histogram.proved {
        out.extend_from_slice(UNKNOWN);
    }
    for &(score, value) in &histogram.value {
        number(out, Claim::Exact, score, b' ');
        count(out, Outcome { value, proved: histogram.proved });
    }
}

/// Appends `unique`, `multiple`, `none`, or `clash:` and the cells that clash, such as `r1c9`.
pub fn verdict(out: &mut Vec<u8>, puzzle: &Grid, verdict: Outcome<Verdict>) {
    if !verdict.proved {
        return out.extend_from_slice(UNKNOWN);
    }
    out.extend_from_slice(verdict_name(verdict.value).as_bytes());
    if verdict.value == Verdict::Clash {
        put!(out, ": {}", clash_names(puzzle).join(" "));
    }
    out.push(b'\n');
}

pub(super) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "unique",
        Verdict::Multiple => "multiple",
        Verdict::None => "none",
        Verdict::Clash => "clash",
    }
}

pub(super) fn clash_names(puzzle: &Grid) -> Vec<String> {
    puzzle.clashes().iter().map(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)).collect()
}

#[inline]
pub(super) fn number(out: &mut Vec<u8>, claim: Claim, number: impl itoa::Integer, end: u8) {
    if claim != Claim::Exact {
        out.extend_from_slice(claim.sign().as_bytes());
    }
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    out.push(end);
}
