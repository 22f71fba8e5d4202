//! Puzzles that are written as one word of 81 characters, alone or among other text.

use super::cell::{self, Cell, is_mark};
use super::error::Cause;
use super::foreign;
use super::found::is_full;
use crate::board::{CELLS, Grid, GridError};

/// So many cells run together are a damaged puzzle, not an id or a date.
pub(super) const TELLING_CELLS: usize = 25;

/// What may stand between the cells of a string.
const SPACERS: &[u8] = b" \t\r\n,;|/[]'\"";

/// The commonest spelling, in a loop that the compiler vectorises.
#[inline]
pub(super) fn clean(word: &[u8]) -> Option<Grid> {
    with_blank(word, b'.')
}

#[inline]
fn with_blank(word: &[u8], blank: u8) -> Option<Grid> {
    let mut cells: [u8; CELLS] = word.try_into().ok()?;
    for cell in &mut cells {
        *cell = if *cell == blank { 0 } else { cell.wrapping_sub(b'0') };
    }
    Grid::new(cells).ok()
}

/// The puzzle in a string or a field, whose rows or cells may be set apart. It is `None` for
/// other text, and an error for text that is nearly a puzzle.
pub(super) fn in_string(text: &[u8]) -> Result<Option<Grid>, Cause> {
    if let Some(grid) = clean(text) {
        return Ok(Some(grid));
    }
    if text.len() < TELLING_CELLS {
        return Ok(None);
    }
    // A spreadsheet keeps the leading zeros of `="003"`.
    if let [b'=', b'"', quoted @ .., b'"'] = text {
        return clean(quoted).map_or(Err(Cause::Record), |grid| Ok(Some(grid)));
    }
    let blank =
        text.iter().find(|byte| !matches!(byte, b'1'..=b'9')).filter(|&&byte| is_mark(byte));
    if let Some(grid) = blank.and_then(|&blank| with_blank(text, blank))
        && !text.contains(&b'0')
    {
        return Ok(Some(grid));
    }
    let marks = || text.iter().copied().filter(|byte| !SPACERS.contains(byte));
    let (length, strays) = (marks().count(), marks().filter(|&byte| !is_mark(byte)).count());
    if length < TELLING_CELLS || !is_mostly_cells(length, strays) {
        return foreign::puzzle(text).map_or(Ok(None), Err);
    }
    if let Some(at) = text.iter().position(|&byte| !is_mark(byte) && !SPACERS.contains(&byte)) {
        return Err(stray(&text[at..]));
    }
    if length != CELLS {
        return Err(GridError::Length(length).into());
    }
    let mut found = marks().filter_map(Cell::from_mark);
    let cells = std::array::from_fn(|_| found.next().unwrap_or(Cell::EMPTY));
    cell::to_grid(&cells).map(Some).map_err(|(_, cause)| cause)
}

/// Collects the puzzles among the words of a line. If there are none, the error is that of a
/// word that is nearly one.
pub(super) fn in_line(line: &[u8], grids: &mut Vec<Grid>) -> Result<(), Cause> {
    grids.clear();
    let (mut debris, mut damage) = (0, None);
    let mut rest = line;
    while rest.len() >= TELLING_CELLS {
        let whole = rest.get(CELLS).is_none_or(|&next| ends_word(next));
        if let Some(grid) = rest.get(..CELLS).filter(|_| whole).and_then(clean) {
            grids.push(grid);
            rest = &rest[CELLS..];
            continue;
        }
        let length = rest.iter().position(|&byte| ends_word(byte)).unwrap_or(rest.len());
        let word = &rest[..length];
        rest = rest.get(length + 1..).unwrap_or_default();
        if length < TELLING_CELLS || is_ornament(word) {
            continue;
        }
        match in_string(word) {
            Ok(grid) => grids.extend(grid),
            Err(cause) => {
                debris += length;
                damage.get_or_insert(cause);
            }
        }
    }
    if grids.iter().all(is_full) && has_rounded_grid(line) {
        return Err(Cause::Rounded);
    }
    // Beside a puzzle, a long number is an id unless it has about a puzzle's length.
    let excused = !grids.iter().all(is_full) && debris < CELLS - 9;
    damage.filter(|_| !excused).map_or(Ok(()), Err)
}

/// Whether a field is a number such as `3.0206E+78`, which a spreadsheet has made of a grid.
pub(super) fn has_rounded_grid(text: &[u8]) -> bool {
    // Leading blanks are lost, up to a whole band of them.
    const POWERS: std::ops::Range<usize> = CELLS - 1 - CELLS / 3..CELLS;
    let power = |plus: usize| {
        let [mantissa @ .., b'E' | b'e'] = &text[..plus] else { return None };
        let digits = mantissa.iter().rev().take_while(|byte| b"0123456789.".contains(byte)).count();
        let before = mantissa[..mantissa.len() - digits].last();
        let is_field = digits > 0 && before.is_none_or(|byte| b",;\t\"".contains(byte));
        let power = text[plus + 1..].split(|byte| !byte.is_ascii_digit()).next()?;
        str::from_utf8(power).ok()?.parse().ok().filter(|_| is_field)
    };
    memchr::memchr_iter(b'+', text).filter_map(power).any(|power| POWERS.contains(&power))
}

/// Whether the text is a puzzle, or has a word that is one or nearly one.
pub(super) fn has_puzzle(text: &[u8]) -> bool {
    let mut grids = Vec::new();
    in_line(text, &mut grids).is_err()
        || !grids.is_empty()
        || matches!(in_string(text), Ok(Some(_)))
}

/// The complaint about the first character of `text`.
pub(super) fn stray(text: &[u8]) -> Cause {
    let first = text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    match first {
        Some(char::REPLACEMENT_CHARACTER) | None => Cause::Encoding,
        Some(character) => GridError::Character(character).into(),
    }
}

/// A line of dashes or stars, a leader of dots, or a long number with too few zeros for blanks.
fn is_ornament(word: &[u8]) -> bool {
    let empty_grid = word.len().abs_diff(CELLS) <= 2 && matches!(word[0], b'.' | b'x' | b'X');
    let blanks = || word.iter().filter(|byte| !matches!(byte, b'1'..=b'9')).count();
    let id = word.len() < CELLS / 2 && blanks() * 4 < word.len();
    id || !empty_grid && !word.iter().any(u8::is_ascii_digit)
}

fn is_mostly_cells(length: usize, strays: usize) -> bool {
    strays * 8 <= length
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'"' | b'\'' | b'`' | b'=' | b'#')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b'/' | b'&')
}
