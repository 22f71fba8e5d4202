//! A short cut for rows in the commonest shapes, whose cells stand in known places.
//!
//! It finds just what [`Scanner::scan`](super::Scanner::scan) would, in loops that the compiler
//! vectorises.

use super::{Form, Row, Spacing};
use crate::board::CELLS;
use crate::read::cell::{Cell, SIDE};

/// Stands for a cell in a template.
const CELL: u8 = b'#';

const FRAMED: Form = Form { framed: true, ..Form::PLAIN };
const PACKED: Form = Form { spacing: Spacing::Packed, ..Form::PLAIN };
const DELIMITED: Form = Form { spacing: Spacing::Delimited, ..Form::PLAIN };

const BARE_ROW: Shape<9, SIDE> = Shape::repeating(b"#", PACKED);
const SPACED_ROW: Shape<17, SIDE> = Shape::repeating(b"# ", Form::PLAIN);
const CSV_ROW: Shape<17, SIDE> = Shape::repeating(b"#,", DELIMITED);
const BARRED_ROW: Shape<21, SIDE> = Shape::repeating(b"# # # | ", FRAMED);
const FRAMED_ROW: Shape<25, SIDE> = Shape::repeating(b"| # # # ", FRAMED);
const SPACED_GRID: Shape<161, CELLS> = Shape::repeating(b"# ", Form::PLAIN);
const CSV_GRID: Shape<161, CELLS> = Shape::repeating(b"#,", DELIMITED);

/// The row of a puzzle, if the text has one of the shapes. Its cells are put in `cells`.
#[inline(always)]
pub(super) fn row<'a>(line: u64, text: &[u8], cells: &'a mut Vec<Cell>) -> Option<Row<'a>> {
    let text = text.strip_suffix(b" ").unwrap_or(text);
    let form = judge_row(text, cells)
        .or_else(|| SPACED_ROW.read(text, cells))
        .or_else(|| BARE_ROW.read(text, cells))
        .or_else(|| CSV_ROW.read(text, cells))
        .or_else(|| BARRED_ROW.read(text, cells))
        .or_else(|| FRAMED_ROW.read(text, cells))
        .or_else(|| SPACED_GRID.read(text, cells))
        .or_else(|| CSV_GRID.read(text, cells))?;
    // A full row may be part of a frame whose blanks are spaces.
    let aligned = form.framed && !text.iter().any(|byte| b".0".contains(byte));
    Some(Row { line, cells, form, length: text.len(), aligned, parted: false })
}

/// The commonest shape of all, nine digits and eight spaces, is quicker to read with no dots in mind.
#[inline(always)]
fn judge_row(text: &[u8], cells: &mut Vec<Cell>) -> Option<Form> {
    let text: &[u8; 2 * SIDE - 1] = text.try_into().ok()?;
    let fits = |at: usize| [text[at].is_ascii_digit(), text[at] == b' '][at % 2];
    (0..text.len()).fold(true, |all, at| all & fits(at)).then(|| {
        cells.clear();
        cells.extend((0..SIDE).map(|at| Cell::Number((text[2 * at] - b'0').into())));
        Form::PLAIN
    })
}

/// Lines of `LENGTH` bytes that differ only in their `WIDTH` cells, each a digit or a dot.
struct Shape<const LENGTH: usize, const WIDTH: usize> {
    template: [u8; LENGTH],
    places: [usize; WIDTH],
    form: Form,
}

impl<const LENGTH: usize, const WIDTH: usize> Shape<LENGTH, WIDTH> {
    const fn repeating(pattern: &[u8], form: Form) -> Self {
        let mut shape = Shape { template: [0; LENGTH], places: [0; WIDTH], form };
        let (mut at, mut cells) = (0, 0);
        while at < LENGTH {
            shape.template[at] = pattern[at % pattern.len()];
            if shape.template[at] == CELL {
                shape.places[cells] = at;
                cells += 1;
            }
            at += 1;
        }
        assert!(cells == WIDTH);
        shape
    }

    #[inline(always)]
    fn read(&self, text: &[u8], cells: &mut Vec<Cell>) -> Option<Form> {
        let text: &[u8; LENGTH] = text.try_into().ok()?;
        // A line with no digit may be an ornament.
        let (mut fits, mut has_digit) = (true, false);
        for (&byte, &due) in text.iter().zip(&self.template) {
            let is_cell = byte.is_ascii_digit() | (byte == b'.');
            fits &= if due == CELL { is_cell } else { byte == due };
            has_digit |= byte.is_ascii_digit();
        }
        (fits && has_digit).then(|| {
            cells.clear();
            cells.extend(self.places.iter().map(|&at| Cell::from_known_mark(text[at])));
            self.form
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::cell::Goal;
    use crate::read::rows::{Line, Scanner};

    #[test]
    fn the_short_cut_agrees_with_the_scanner() {
        let templates: [&[u8]; _] = [
            &BARE_ROW.template,
            &SPACED_ROW.template,
            &CSV_ROW.template,
            &BARRED_ROW.template,
            &FRAMED_ROW.template,
            &SPACED_GRID.template,
            &CSV_GRID.template,
        ];
        let alphabets: [&[u8]; _] = [b"123456789", b"0123", b"...5", b"0.19", b"0"];
        let (mut rng, mut scanner) = (fastrand::Rng::with_seed(1), Scanner::default());
        for template in templates.repeat(500) {
            let marks = rng.choice(alphabets).unwrap();
            let fill =
                |&byte: &u8| if byte == CELL { marks[rng.usize(..marks.len())] } else { byte };
            let mut text: Vec<u8> = template.iter().map(fill).collect();
            text.extend(rng.bool().then_some(b' '));
            let (mut cells, shown) = (Vec::new(), String::from_utf8_lossy(&text));
            let Some(quick) = row(1, &text, &mut cells) else {
                assert!(!text.iter().any(u8::is_ascii_digit), "{shown}");
                continue;
            };
            let Ok(Line::Row(slow)) = scanner.scan(1, &text, Goal::Puzzles) else {
                panic!("{shown} is no row");
            };
            let facts = |row: Row| (row.cells.to_vec(), row.form, row.length, row.aligned);
            assert!(facts(quick) == facts(slow), "{shown}");
        }
    }
}
