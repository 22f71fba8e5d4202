//! Tells the text around rows, such as labels and titles, from damaged rows.

use super::scan::split;
use crate::board::{CELLS, GridError};
use crate::read::cell::{Cell, Goal, SIDE, is_mark};
use crate::read::error::Cause;
use crate::read::{fields, words};

/// So many cells make a line that is not a row a damaged row.
pub(super) const NEARLY_A_ROW: usize = 7;

/// What follows a label such as `A`, `r1`, `Row 1:` or `1)`, less its repeat at the line's end.
pub(super) fn without_label(line: &[u8]) -> Option<&[u8]> {
    let bare = line.strip_prefix(b"|").or(line.strip_prefix(b"\"")).unwrap_or(line).trim_ascii();
    let rest = match bare {
        [b'*', b'*', b'A'..=b'J' | b'a'..=b'j', b'*', b'*', rest @ ..] => rest,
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

/// What lies between a name that ends in a colon and a remark that starts with a word.
pub(super) fn without_remarks(line: &[u8]) -> &[u8] {
    let name = memchr::memchr(b':', line).filter(|_| line[0].is_ascii_alphabetic());
    let rest = name.map_or(line, |colon| &line[colon + 1..]);
    let starts_remark =
        |text: &[u8]| b" \t(".contains(&text[0]) && text[1..].iter().all(u8::is_ascii_alphabetic);
    let cells = &rest[..rest.windows(4).position(starts_remark).unwrap_or(rest.len())];
    cells.trim_ascii()
}

/// Whether the line is a title, though it is made of the characters of cells.
pub(super) fn is_numeric_title(line: &[u8], goal: Goal) -> bool {
    let sizes: [&[u8]; 4] = [b"9x9", b"9 x 9", b"9*9", b"3x3"];
    sizes.iter().any(|size| line.eq_ignore_ascii_case(size))
        || is_date(line)
        || goal == Goal::Puzzles && (line == b"-1" || is_rating(line) || is_banner(line))
}

/// A fraction such as `7.25`, too short to be a damaged row.
fn is_rating(line: &[u8]) -> bool {
    let is_number = |part: &[u8]| !part.is_empty() && part.iter().all(u8::is_ascii_digit);
    let parts = || line.split(|&byte| byte == b'.');
    line.len() < NEARLY_A_ROW
        && parts().count() == 2
        && parts().all(is_number)
        && Cell::from_word(line).is_none()
}

/// A number between ornaments, such as `*** 12 ***`, unless it has the cells of a row.
fn is_banner(line: &[u8]) -> bool {
    let [mark @ (b'-' | b'*'), ..] = line else { return false };
    let ornament = &line[..line.iter().take_while(|&byte| byte == mark).count()];
    let Some([b' ', number @ .., b' ']) = line[ornament.len()..].strip_suffix(ornament) else {
        return false;
    };
    let is_number = (1..=2).contains(&number.len()) && number.iter().all(u8::is_ascii_digit);
    is_number && ornament.len() > 1 && 2 * ornament.len() + number.len() != SIDE
}

/// A date, perhaps with a time.
fn is_date(line: &[u8]) -> bool {
    let line = match line.split_at_checked(10) {
        Some((date, [b' ' | b'T', _, _, b':', ..])) => date,
        _ => line,
    };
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
pub(super) fn damage(line: &[u8], goal: Goal) -> Option<Cause> {
    let is_cell = |word: &&[u8]| Cell::from_word(word).is_some();
    let (words, cells) = (split(line).count(), split(line).filter(is_cell).count());
    let digits = line.iter().any(u8::is_ascii_digit);
    // Empty fields are cells too, but a sheet's title is followed by them as well.
    let fields = fields::delimiter(line, b"\t|;,").1;
    let sparse = fields >= NEARLY_A_ROW && cells > 0 && cells + 1 == words && words <= fields + 1;
    let odd = split(line).find(|word| !is_cell(word));
    let is_negative = |word: &[u8]| matches!(word, [b'-', b'1'..=b'9']);
    let numbers = cells + split(line).filter(|word| is_negative(word)).count();
    if numbers == words && numbers >= SIDE && odd.is_some()
        || cells >= NEARLY_A_ROW && (cells * 2 > words || digits && cells >= SIDE)
        || sparse && (cells > 1 || odd.is_some_and(|word| word.len() <= 2))
    {
        return Some(goal.refuse(odd.unwrap_or(line)));
    }
    if goal == Goal::Weights {
        return None;
    }
    let bytes = || split(line).flatten().filter(|&&byte| !(0x80..0xc0).contains(&byte));
    let marks = bytes().filter(|&&byte| is_mark(byte)).count();
    let strays = bytes().count() - marks;
    let abbreviation = |word: &[u8]| {
        word.len() > 1
            && !word[..2].iter().any(|&byte| is_mark(byte))
            && !word.iter().any(u8::is_ascii_digit)
    };
    let short = marks >= NEARLY_A_ROW
        && strays <= 2
        && marks + strays >= SIDE
        && !split(line).next().is_some_and(abbreviation);
    let long = marks > CELLS / 2 && marks > strays * 2;
    // Dashes round a title are no cells.
    let clues = bytes().filter(|byte| byte.is_ascii_digit()).count();
    if !(short && (marks <= 2 * SIDE || clues > 4) || long && clues > SIDE) {
        return None;
    }
    let stray = split(line).find_map(|word| Some(&word[word.iter().position(|&b| !is_mark(b))?..]));
    Some(stray.map_or(GridError::Length(marks).into(), words::stray))
}
