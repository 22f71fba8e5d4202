//! Folds the characters that stand for digits, blanks, spaces and frames into ASCII.

const ESCAPE: char = '\x1b';

/// The line as the other modules want it: itself if it is plain, or else rewritten in `buffer`.
/// A visible character stays one character, so columns stay aligned, except for the `…` that an
/// editor makes of three dots.
pub(super) fn fold<'a>(line: &'a [u8], buffer: &'a mut String) -> &'a [u8] {
    let special = |byte: u8| !(b' '..=b'~').contains(&byte) & (byte != b'\t');
    if !line.iter().fold(false, |any, &byte| any | special(byte)) {
        return line;
    }
    buffer.clear();
    for chunk in line.utf8_chunks() {
        let mut characters = chunk.valid().chars();
        while let Some(character) = characters.next() {
            match character {
                // A terminal's colour code runs up to a letter.
                ESCAPE => _ = characters.find(char::is_ascii_alphabetic),
                '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\x1a' => {}
                '…' => buffer.push_str("..."),
                _ => buffer.push(plain(character)),
            }
        }
        buffer.extend(chunk.invalid().iter().map(|_| char::REPLACEMENT_CHARACTER));
    }
    buffer.as_bytes()
}

fn plain(character: char) -> char {
    match character {
        '\t' => '\t',
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // Every other piece of a frame belongs to a rule.
        '─'..='╿' => '=',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
