//! Where data in brackets starts, and where its tokens end.

use crate::board::CELLS;
use crate::read::cell::{SIDE, is_mark};

/// Whether the line starts data in brackets, perhaps after `name =`, and is not prose.
pub(in crate::read) fn starts(line: &[u8]) -> bool {
    let Some(first) = memchr::memchr3(b'[', b'{', b'(', line) else { return false };
    let (before, after) = (line[..first].trim_ascii(), line[first + 1..].trim_ascii());
    let named = before.last().is_none_or(|&b| b.is_ascii_alphabetic() || b"=:".contains(&b))
        || before == b"-";
    let in_words = after.first().is_some_and(|&b| b.is_ascii_alphabetic() || !b.is_ascii())
        && line[first] != b'{'
        && !["None", "null", "nan", "array"].iter().any(|word| after.starts_with(word.as_bytes()));
    let count = |brackets: &[u8]| -> usize {
        brackets.iter().map(|&bracket| memchr::memchr_iter(bracket, line).count()).sum()
    };
    let last = line.iter().rfind(|byte| !b" \t,;".contains(byte));
    let whole = last.is_some_and(|last| b"]})".contains(last)) || count(b"[{(") > count(b"]})");
    let after_cells = before.iter().filter(|&&byte| is_mark(byte)).count() >= SIDE - 2;
    let has = |text: &[u8]| memchr::memmem::find(line, text).is_some();
    // A Markdown link, or a row with a bracket round each box or cell.
    let look_alike = || {
        has(b"](")
            || before.is_empty()
                && count(b"[") > 2
                && count(b",") == 0
                && !has(b"[[")
                && !has(b"[ ")
    };
    // A list as long as a grid may have anything before and after it.
    let last_bracket = memchr::memrchr(b']', line).unwrap_or(0).max(first);
    let long = memchr::memchr_iter(b',', &line[first..last_bracket]).count() >= CELLS - 1;
    (named && whole || long)
        && !in_words
        && !after_cells
        && !(line[first] == b'[' && count(b"\"") == 0 && look_alike())
}

/// Splits off a string with its quotes, or a word.
pub(super) fn token(text: &[u8]) -> (&[u8], &[u8]) {
    let mut escaped = false;
    let end = match text[0] {
        quote @ (b'"' | b'\'') => {
            let closes = |&byte: &u8| {
                let closes = byte == quote && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            };
            text[1..].iter().position(closes).map(|inner| inner + 2)
        }
        _ => text.iter().position(|byte| b", \t]:;=[{}()".contains(byte)),
    };
    text.split_at(end.unwrap_or(text.len()))
}
