//! Rows between bars in which a blank is only white space.

use crate::read::cell::{Cell, SIDE};

/// Reads a row with a bar on each side of each cell, as in a Markdown table.
pub(super) fn boxed_cells(line: &[u8], cells: &mut Vec<Cell>) -> Option<()> {
    let inner = line.strip_prefix(b"|").and_then(|line| line.strip_suffix(b"|"));
    let boxes = || inner.unwrap_or(line).split(|&byte| byte == b'|');
    // Among more boxes than cells, two bars together are one thick bar.
    let thick = boxes().count() > SIDE + 1;
    for text in boxes().filter(|text| !(thick && text.is_empty())) {
        // A box as long as a row is one, of a puzzle on one line.
        let word = Some(unemphasised(text.trim_ascii())).filter(|word| word.len() != SIDE)?;
        cells.push(Cell::from_word(word)?);
    }
    Some(())
}

fn unemphasised(text: &[u8]) -> &[u8] {
    match text {
        [b'*', b'*', inner @ .., b'*', b'*'] => inner,
        _ => text,
    }
}

/// Reads a row with bars between the boxes, where only its place gives a digit's column.
pub(super) fn placed_cells(line: &[u8], cells: &mut Vec<Cell>) -> Option<()> {
    let bars: Vec<usize> = memchr::memchr_iter(b'|', line).take(5).collect();
    let (left, right) = match bars[..] {
        [left, right] if left > 0 => (left, right),
        [start, left, right, end]
            if left - start == right - left && end - right == right - left =>
        {
            (left, right)
        }
        _ => return None,
    };
    if bars.len() == 4
        && let &[label] = line[..bars[0]].trim_ascii()
    {
        cells.push(Cell::from_mark(label)?);
    }
    let pitch = right - left;
    let offsets = match pitch - 1 {
        3 => [1, 2, 3],
        5 => [1, 3, 5],
        7 => [2, 4, 6],
        9 => [2, 5, 8],
        _ => return None,
    };
    for place in (0..3).flat_map(|index| offsets.map(|offset| left + index * pitch + offset)) {
        cells.push(match line.get(place.checked_sub(pitch)?).unwrap_or(&b' ') {
            b' ' => Cell::Blank(' '),
            &digit @ b'1'..=b'9' => Cell::from_mark(digit)?,
            _ => return None,
        });
    }
    let written = line.iter().filter(|byte| !b" |".contains(byte)).count();
    (written == cells.iter().filter(|cell| matches!(cell, Cell::Number(_))).count()).then_some(())
}
