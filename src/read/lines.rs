//! Bytes into numbered lines of text, as they arrive.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{Cause, ReadError};

/// The most bytes in a line of puzzles or weights.
pub(super) const MAX_LINE: usize = 16 << 20;

/// The most bytes read at a time.
const CHUNK: usize = 64 << 10;

/// DOS ends a text with this.
const END_MARK: u8 = 0x1a;

/// Lines that end with LF, CR or both. A byte-order mark chooses the encoding; without one the
/// bytes pass as they are, so a line is mostly UTF-8 but need not be.
pub(super) struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The start of a line whose end has not arrived.
    unfinished: Vec<u8>,
    /// Whether the last chunk ended with CR, so that an LF now ends no line.
    after_return: bool,
    /// The number of the next line.
    number: u64,
    /// The most bytes in a line.
    limit: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines::with_limit(source, MAX_LINE)
    }

    pub fn with_limit(source: R, limit: usize) -> Lines<R> {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let source = BufReader::with_capacity(CHUNK, text);
        Lines { source, unfinished: Vec::new(), after_return: false, number: 1, limit }
    }

    /// Reads once, and hands over each line that this completes, with its number and without its
    /// end. Returns whether there may be more.
    pub fn read(
        &mut self,
        mut each: impl FnMut(u64, &[u8]) -> Result<(), ReadError>,
    ) -> Result<bool, ReadError> {
        let chunk = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            chunk => chunk.map_err(|error| Cause::from(error).at(self.number))?,
        };
        if chunk.is_empty() {
            let last = self.unfinished.strip_suffix(&[END_MARK]).unwrap_or(&self.unfinished);
            return if last.is_empty() { Ok(()) } else { each(self.number, last) }.map(|()| false);
        }
        let mut start = usize::from(self.after_return && chunk[0] == b'\n');
        for end in memchr::memchr3_iter(b'\n', b'\r', 0, chunk) {
            if end < start {
                continue;
            }
            if chunk[end] == 0 {
                return Err(Cause::Binary.at(self.number));
            }
            if self.unfinished.is_empty() {
                each(self.number, &chunk[start..end])?;
            } else {
                extend(&mut self.unfinished, &chunk[start..end], self.number, self.limit)?;
                each(self.number, &self.unfinished)?;
                self.unfinished.clear();
            }
            self.number += 1;
            start = end + if chunk[end..].starts_with(b"\r\n") { 2 } else { 1 };
        }
        extend(&mut self.unfinished, &chunk[start..], self.number, self.limit)?;
        self.after_return = chunk.ends_with(b"\r");
        let length = chunk.len();
        self.source.consume(length);
        Ok(true)
    }
}

/// Adds to the text of line `number`, within `limit`.
pub(super) fn extend(
    line: &mut Vec<u8>,
    more: &[u8],
    number: u64,
    limit: usize,
) -> Result<(), ReadError> {
    if line.len() + more.len() > limit {
        return Err(Cause::LongLine(limit).at(number));
    }
    line.extend_from_slice(more);
    Ok(())
}
