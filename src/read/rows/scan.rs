//! Decides whether a line is a row, a rule or a title, and finds a row's cells.

use super::{Form, Row, Spacing, framed};
use crate::board::{CELLS, GridError};
use crate::read::cell::{Cell, Goal, SIDE, is_mark};
use crate::read::error::Cause;
use crate::read::fields::{self, Fields};
use crate::read::words;

/// So many cells make a line that is not a row a damaged row.
const NEARLY_A_ROW: usize = 7;

/// The most digits in a count of puzzles. One more would be a row that has lost a cell.
const LONGEST_COUNT: usize = 7;

pub(in crate::read) enum Line<'a> {
    Row(Row<'a>),
    /// A blank line or a rule.
    Gap,
    Title,
}

#[derive(Default)]
pub(in crate::read) struct Scanner {
    cells: Vec<Cell>,
    fields: Fields,
    aligned: bool,
}

impl Scanner {
    /// The judge's row, which is common enough to be tried first: nine digits and eight spaces.
    #[inline]
    pub fn judge_row(&mut self, line: u64, text: &[u8]) -> Option<Row<'_>> {
        let text: &[u8; 2 * SIDE - 1] = text.strip_suffix(b" ").unwrap_or(text).try_into().ok()?;
        let fits = |at: usize| [text[at].is_ascii_digit(), text[at] == b' '][at % 2];
        (0..text.len()).fold(true, |all, at| all & fits(at)).then(|| {
            self.cells.clear();
            self.cells.extend((0..SIDE).map(|at| Cell::Number((text[2 * at] - b'0').into())));
            Row { line, cells: &self.cells, form: Form::PLAIN, length: text.len(), aligned: false }
        })
    }

    pub fn scan(&mut self, line: u64, text: &[u8], goal: Goal) -> Result<Line<'_>, Cause> {
        let trimmed = text.trim_ascii();
        if is_date(trimmed) || trimmed == b"-1" && goal == Goal::Puzzles {
            return Ok(Line::Title);
        }
        let unlabelled = without_label(trimmed);
        let form = self.cells(text, goal).or_else(|| {
            let form = self.cells(unlabelled?, goal).filter(|_| self.cells.len() >= SIDE)?;
            Some(Form { labelled: true, ..form })
        });
        let ornament = !text.iter().any(|&byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let width = self.cells.len();
        // Without a digit, a line is a row only if it has a row's cells, or is plainly blanks.
        let blanks = || self.cells.iter().all(|&c| c == Cell::Blank(b'.') || c == Cell::EMPTY);
        let plausible = !ornament
            || (width == SIDE || width == CELLS) && self.cells.iter().all(|&c| c == self.cells[0])
            || blanks() && (width >= NEARLY_A_ROW || width > 0 && form == Some(Form::PLAIN));
        match form {
            Some(form) if plausible => Ok(Line::Row(Row {
                line,
                cells: &self.cells,
                form,
                length: trimmed.len(),
                aligned: self.aligned,
            })),
            _ if ornament => Ok(Line::Gap),
            _ => damage(trimmed, goal).map_or(Ok(Line::Title), Err),
        }
    }

    /// Finds the cells, if the line holds nothing else.
    fn cells(&mut self, line: &[u8], goal: Goal) -> Option<Form> {
        self.cells.clear();
        self.aligned = false;
        let (delimiter, count) = fields::delimiter(line, b"\t|;,");
        let framed = line.contains(&b'|');
        let form = |spacing| Form { spacing, framed, labelled: false };
        match delimiter {
            b',' | b';' if count >= 3 => {
                return self.delimited(line, delimiter, goal).map(|()| form(Spacing::Delimited));
            }
            b'\t' if count >= NEARLY_A_ROW && has_empty_cells(line) => {
                return self.delimited(line, delimiter, goal).map(|()| Form::PLAIN);
            }
            b'|' if count >= SIDE - 1 => {
                if framed::boxed_cells(line.trim_ascii(), &mut self.cells).is_some() {
                    return Some(form(Spacing::Spaced));
                }
                self.cells.clear();
            }
            _ => {}
        }
        // In a frame the spacing may not show, so it is no part of the form.
        self.aligned = framed && framed::placed_cells(line, &mut self.cells).is_some();
        if self.aligned {
            return Some(form(Spacing::Spaced));
        }
        self.cells.clear();
        let spacing = self.words(line, goal)?;
        Some(form(if framed { Spacing::Spaced } else { spacing }))
    }

    fn delimited(&mut self, line: &[u8], delimiter: u8, goal: Goal) -> Option<()> {
        self.fields.split(line, delimiter);
        let mut names = 0;
        let all_cells = self.fields.iter().all(|field| {
            match Cell::from_word(field) {
                Some(cell) if field.len() < SIDE || field.contains(&b'e') => self.cells.push(cell),
                // A whole puzzle may have a name before it and remarks after it.
                None if field.len() > 2 && self.cells.len() % CELLS == 0 => names += 1,
                _ => return false,
            }
            true
        });
        if all_cells && (names == 0 || self.cells.len() == CELLS) {
            return Some(());
        }
        // The fields may be the rows of a whole puzzle.
        self.cells.clear();
        (self.words(line, goal)? == Spacing::Packed && self.cells.len() > CELLS / 2).then_some(())
    }

    fn words(&mut self, line: &[u8], goal: Goal) -> Option<Spacing> {
        let (count, length) = split(line).fold((0, 0), |(n, sum), word| (n + 1, sum + word.len()));
        let whole_number = |word: &[u8]| Cell::from_word(word).is_some();
        let packed = goal == Goal::Puzzles
            && match count {
                1 => length > LONGEST_COUNT || !split(line).all(whole_number),
                2..=4 => length >= count + 4,
                _ => length.abs_diff(CELLS) <= 1 && count <= CELLS / 3 + 1,
            };
        for word in split(line) {
            if packed {
                for &mark in word {
                    self.cells.push(Cell::from_mark(mark)?);
                }
            } else {
                self.cells.push(Cell::from_word(word).filter(|&cell| cell != Cell::EMPTY)?);
            }
        }
        Some(if packed { Spacing::Packed } else { Spacing::Spaced })
    }
}

fn split(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let parts = |byte: &u8| {
        matches!(byte, b' ' | b'\t' | b'|' | b'!' | b',' | b';' | b'/' | b'"' | b'\'' | b'[' | b']')
    };
    line.split(parts).filter(|word| !word.is_empty())
}

/// Whether tabs set fields apart, some of them empty, and are not merely white space.
fn has_empty_cells(line: &[u8]) -> bool {
    let fields = |line| <[u8]>::split(line, |&byte| byte == b'\t').map(<[u8]>::trim_ascii);
    let marks_blanks = fields(line)
        .skip(1)
        .filter_map(Cell::from_word)
        .any(|cell| cell.is_blank() && cell != Cell::EMPTY);
    let inner = || fields(line.trim_ascii());
    let full_row = inner().count() == SIDE && !inner().any(<[u8]>::is_empty);
    !marks_blanks && !full_row && !fields(line).any(|field| field.contains(&b' '))
}

/// What follows a label such as `A`, `r1`, `Row 1:` or `1)`, less its repeat at the line's end.
fn without_label(line: &[u8]) -> Option<&[u8]> {
    let bare = line.strip_prefix(b"|").or(line.strip_prefix(b"\"")).unwrap_or(line).trim_ascii();
    let rest = match bare {
        [b'R' | b'r', b'O' | b'o', b'W' | b'w', b' ' | b'_', b'0'..=b'9', rest @ ..]
        | [b'R' | b'r', b'O' | b'o', b'W' | b'w', b'0'..=b'9', rest @ ..]
        | [b'R' | b'r', b'0'..=b'9', rest @ ..]
        | [b'A'..=b'J' | b'a'..=b'j', rest @ ..] => rest,
        [b'0'..=b'9', b':' | b')', ..] => &bare[1..],
        _ => return None,
    };
    match rest.strip_suffix(&bare[..bare.len() - rest.len()]).filter(|_| !bare[0].is_ascii_digit())
    {
        Some(inner) => Some(inner.trim_ascii()),
        None => match rest.strip_prefix(b"\"").unwrap_or(rest) {
            [b':' | b')' | b',' | b';' | b'\t', cells @ ..] => Some(cells),
            cells @ [b' ' | b'|', ..] => Some(cells),
            _ => None,
        },
    }
}

fn is_date(line: &[u8]) -> bool {
    let shaped = |shape: &[u8; 10]| {
        let fits = |(&byte, &kind): (&u8, &u8)| match kind {
            b'-' => b"-/.".contains(&byte),
            b'0' => byte.is_ascii_digit(),
            _ => byte == kind,
        };
        line.len() == shape.len() && line.iter().zip(shape).all(fits)
    };
    // A row has no 0 if its blanks are dots or dashes, and these all have one.
    [b"2000-00-00", b"00-00-2000"].into_iter().any(shaped) && line.contains(&b'0')
}

/// What is wrong with a line that is not a row, if it is nearly one.
fn damage(line: &[u8], goal: Goal) -> Option<Cause> {
    let is_cell = |word: &&[u8]| Cell::from_word(word).is_some();
    let (words, cells) = (split(line).count(), split(line).filter(is_cell).count());
    let digits = line.iter().any(u8::is_ascii_digit);
    // Empty fields are cells too, but a sheet's title is followed by them as well.
    let fields = fields::delimiter(line, b"\t|;,").1;
    let sparse = fields >= NEARLY_A_ROW && cells > 0 && cells + 1 == words && words <= fields + 1;
    let odd = split(line).find(|word| !is_cell(word));
    if cells >= NEARLY_A_ROW && (cells * 2 > words || digits && cells >= SIDE)
        || sparse && odd.is_some_and(|word| word.len() <= 2)
    {
        return Some(goal.refuse(odd.unwrap_or(line)));
    }
    if goal == Goal::Weights {
        return None;
    }
    let bytes = || split(line).flatten().filter(|&&byte| !(0x80..0xc0).contains(&byte));
    let marks = bytes().filter(|&&byte| is_mark(byte)).count();
    let strays = bytes().count() - marks;
    let short = marks >= NEARLY_A_ROW && strays <= 2 && marks + strays >= SIDE;
    let long = marks > CELLS / 2 && marks > strays * 2;
    // Dashes round a title are no cells.
    let clues = bytes().filter(|byte| byte.is_ascii_digit()).count();
    if !(short && (marks <= 2 * SIDE || clues > 4) || long && clues > SIDE) {
        return None;
    }
    let stray = split(line).find_map(|word| Some(&word[word.iter().position(|&b| !is_mark(b))?..]));
    Some(stray.map_or(GridError::Length(marks).into(), words::stray))
}
