//! Tells comments from lines of data that start with the same marks.

use super::cell::is_mark;
use super::error::{Cause, ReadError};
use super::words;
use crate::board::CELLS;

/// The most digits in a puzzle's number or id.
const LONGEST_NUMBER: usize = 20;

/// How the lines with puzzles have started so far.
#[derive(Default)]
pub(super) struct Comments {
    /// The latest line numbered as `#2`, and whether any has had a bare number.
    hashed: Option<u64>,
    numbered: bool,
    /// The semicolons in the latest line that had one before its puzzle.
    semicolons: usize,
    /// The latest comment that would be a record among such lines, and its semicolons.
    hidden: Option<(u64, usize)>,
}

impl Comments {
    /// The data in the line, or `None` for a comment. `record_of` gives the delimiter of the
    /// table in hand, if the line would be one of its records.
    pub fn data<'a>(
        &mut self,
        number: u64,
        line: &'a [u8],
        record_of: impl FnOnce() -> Option<u8>,
    ) -> Result<Option<&'a [u8]>, ReadError> {
        let text = line.trim_ascii();
        let data = if !is_comment(text) {
            self.learn(text);
            Some(line)
        } else if let Some(rest) = text.strip_prefix(b"#").and_then(numbered_puzzle) {
            // After lines with bare numbers, this is one of them that is commented out.
            if self.numbered {
                return Ok(None);
            }
            self.hashed = Some(number);
            Some(rest)
        } else if text.get(1) == Some(&b' ') {
            None
        } else if let Some(delimiter) = record_of() {
            // Only an empty first field is surely not a record that is commented out.
            if line[0] != delimiter {
                return Err(Cause::Commented.at(number));
            }
            Some(line)
        } else if text[0] == b';' && words::has_puzzle(text) {
            let is_record = semicolons(text) == self.semicolons;
            self.hidden = (!is_record).then(|| (number, semicolons(text)));
            return Ok(is_record.then_some(line));
        } else {
            None
        };
        // Before bare numbers, `#2` may as well be a line that is commented out.
        let hidden = self.hidden.filter(|&(_, count)| count == self.semicolons);
        match self.hashed.filter(|_| self.numbered).or(hidden.map(|(line, _)| line)) {
            Some(line) => Err(Cause::Commented.at(line)),
            None => Ok(data),
        }
    }

    fn learn(&mut self, text: &[u8]) {
        let before_puzzle = &text[..text.len().saturating_sub(CELLS)];
        self.numbered |= after_number(before_puzzle).is_some();
        if before_puzzle.get(..CELLS).unwrap_or(before_puzzle).contains(&b';') {
            self.semicolons = semicolons(text);
        }
    }
}

/// The line up to a comment that follows white space.
pub(super) fn without_comment(line: &[u8]) -> &[u8] {
    let starts = |&at: &usize| {
        line[..at].last().is_some_and(u8::is_ascii_whitespace)
            && matches!(line[at..], [b'#', b' ' | b'A'..=b'z', ..] | [b'/', b'/', ..])
    };
    let start = memchr::memchr2_iter(b'#', b'/', line).find(starts);
    &line[..start.filter(|_| !is_framed_by_hashes(line)).unwrap_or(line.len())]
}

/// Whether the line is a row with `#` between its boxes, and maybe at both ends.
fn is_framed_by_hashes(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let inner = line.strip_prefix(b"#").and_then(|line| line.strip_suffix(b"#")).unwrap_or(line);
    let is_box = |text: &[u8]| {
        let mut cells = text.iter().filter(|byte| !b" |".contains(byte));
        cells.clone().count() == 3 && cells.all(|&cell| is_mark(cell))
    };
    inner.split(|&byte| byte == b'#').map(is_box).eq([true; 3])
}

fn is_comment(line: &[u8]) -> bool {
    match line {
        // A header may call its first column `#`.
        [b'#', b',' | b';', letter, ..] if letter.is_ascii_alphabetic() => false,
        [b'#', .., b'#'] if is_framed_by_hashes(line) => false,
        [b'#' | b'%', ..] | [b'/', b'/', ..] => true,
        // A row of a sheet may start with semicolons too.
        [b';', b' ', letter, ..] if letter.is_ascii_alphabetic() && *letter != b'x' => true,
        [b';', rest @ ..] => !rest.iter().skip(2).any(|&byte| byte == b';'),
        _ => false,
    }
}

/// What follows the number, if that is a record or starts with a puzzle. `17 clues: …` is prose.
fn numbered_puzzle(text: &[u8]) -> Option<&[u8]> {
    let rest = after_number(text)?;
    let spaced = text[text.len() - rest.len() - 1] == b' ';
    let is_prose =
        spaced && rest.trim_ascii().iter().take(2).any(|&byte| byte != b' ' && !is_mark(byte));
    (!is_prose && words::has_puzzle(rest)).then_some(rest)
}

/// What follows numbering such as `12 `, `12. ` or `12,`.
fn after_number(text: &[u8]) -> Option<&[u8]> {
    let digits = text.iter().take(LONGEST_NUMBER).take_while(|byte| byte.is_ascii_digit()).count();
    match text[digits..] {
        [b'.', b' ', ..] | [b' ' | b'\t' | b',' | b';' | b':' | b'|' | b')', ..] if digits > 0 => {
            Some(&text[digits + 1..])
        }
        _ => None,
    }
}

fn semicolons(text: &[u8]) -> usize {
    memchr::memchr_iter(b';', text).count()
}
