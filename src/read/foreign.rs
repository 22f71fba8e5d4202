//! Finds grids whose blanks are a character that is not known as one, lest they pass for titles.

use super::cell::{SIDE, is_mark};
use super::error::{Cause, ReadError};
use super::words::TELLING_CELLS;
use crate::board::{CELLS, GridError};

/// So many lines shaped like rows are more than a banner between two rules.
const TELLING_ROWS: usize = 4;

/// Neighbouring words of one length, made of digits, dots and one other character.
#[derive(Clone, Copy, Default)]
struct Run {
    words: usize,
    cells: usize,
    digits: usize,
    strays: usize,
    stray: Option<char>,
    /// Whether it has known blanks too, so that the stray is more likely a misspelt clue.
    has_blank: bool,
}

impl Run {
    fn of_word(word: &str) -> Option<Run> {
        let mut run = Run { words: 1, has_blank: word.contains(['0', '.']), ..Run::default() };
        for character in word.chars() {
            run.cells += 1;
            match character {
                '0'..='9' => run.digits += 1,
                '.' => {}
                _ if u8::try_from(character).is_ok_and(is_mark) => return None,
                _ if *run.stray.get_or_insert(character) == character => run.strays += 1,
                _ => return None,
            }
        }
        Some(run)
    }

    fn join(self, word: Run) -> Option<Run> {
        let stray = self.stray.or(word.stray);
        let alike = self.cells == self.words * word.cells && word.stray.or(stray) == stray;
        alike.then_some(Run {
            words: self.words + 1,
            cells: self.cells + word.cells,
            digits: self.digits + word.digits,
            strays: self.strays + word.strays,
            stray,
            has_blank: self.has_blank || word.has_blank,
        })
    }

    /// With no digit, only letters are told from a rule. With many, the length may be wrong too.
    fn is_puzzle(&self) -> bool {
        let telling = self.words == 1 && self.digits > SIDE && self.strays * 4 >= self.cells;
        self.cells == CELLS && (self.digits > 0 || self.stray.is_some_and(char::is_alphanumeric))
            || telling && self.cells >= TELLING_CELLS
    }

    /// A row may have a label at each end. A lone stray may be a comment mark.
    fn is_row(&self) -> bool {
        let labelled = (SIDE..=SIDE + 2).contains(&self.cells) && self.strays > 2;
        (self.cells == SIDE && self.strays > 1 || labelled)
            && (self.digits > 0 || self.stray != Some('='))
    }

    fn cause(&self) -> Cause {
        match self.stray {
            Some(char::REPLACEMENT_CHARACTER) | None => Cause::Encoding,
            Some(stray) if self.has_blank => GridError::Character(stray).into(),
            Some(stray) => Cause::Blank(stray),
        }
    }
}

/// The longest run that has a stray character.
fn longest_run(text: &[u8]) -> Option<Run> {
    // Good rows come this way too, and need not be taken apart.
    if text.iter().all(|&byte| is_mark(byte) || parts_words(byte.into())) {
        return None;
    }
    let text = String::from_utf8_lossy(text);
    let words = text.split(parts_words);
    let runs = words.filter(|word| !word.is_empty()).scan(Run::default(), |run, word| {
        *run = Run::of_word(word).map_or(Run::default(), |word| run.join(word).unwrap_or(word));
        Some(*run)
    });
    runs.filter(|run| run.strays > 0).max_by_key(|run| run.cells)
}

fn parts_words(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\r' | '\n' | '|' | '!' | ',' | ';' | ':' | '/')
        || matches!(character, '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// The complaint about text that holds a whole puzzle with unknown blanks.
pub(super) fn puzzle(text: &[u8]) -> Option<Cause> {
    longest_run(text).filter(Run::is_puzzle).map(|run| run.cause())
}

/// The complaint about a string that is a row with unknown blanks.
pub(super) fn row(text: &[u8]) -> Option<Cause> {
    longest_run(text).filter(Run::is_row).map(|run| run.cause())
}

/// The latest lines shaped like rows with unknown blanks, with only rules between them.
#[derive(Default)]
pub(super) struct ForeignRows {
    /// The first of them and the line due next.
    first: u64,
    next: u64,
    rows: usize,
    digits: usize,
}

impl ForeignRows {
    /// Refuses a line that is such a puzzle, or that makes too many such rows.
    pub fn check(&mut self, number: u64, line: &[u8]) -> Result<(), ReadError> {
        let run = longest_run(line);
        if let Some(run) = run.filter(Run::is_puzzle) {
            return Err(run.cause().at(number));
        }
        let Some(run) = run.filter(Run::is_row) else {
            self.next +=
                u64::from(number == self.next && !line.iter().any(u8::is_ascii_alphanumeric));
            return Ok(());
        };
        if number != self.next {
            *self = ForeignRows { first: number, ..ForeignRows::default() };
        }
        (self.next, self.rows, self.digits) = (number + 1, self.rows + 1, self.digits + run.digits);
        let enough = if self.digits > 0 { TELLING_ROWS } else { SIDE };
        if self.rows < enough { Ok(()) } else { Err(run.cause().at(self.first)) }
    }
}
