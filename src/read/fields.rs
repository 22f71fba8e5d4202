//! Splits a line of CSV or its relatives into fields.

use std::ops::Range;

/// The fields of the latest line, without their quotes and padding.
#[derive(Default)]
pub(super) struct Fields {
    text: Vec<u8>,
    spans: Vec<Range<usize>>,
    /// A parser with its delimiter. It goes a byte at a time, which would take longer than solving
    /// most puzzles, so only lines with quotes go through it.
    parser: Option<(u8, Box<csv_core::Reader>)>,
}

impl Fields {
    pub fn split(&mut self, line: &[u8], delimiter: u8) {
        self.spans.clear();
        self.text.clear();
        self.text.extend_from_slice(line);
        if memchr::memchr(b'"', line).is_some() {
            return self.split_quoted(line, delimiter);
        }
        let mut start = 0;
        for end in memchr::memchr_iter(delimiter, line).chain([line.len()]) {
            self.spans.push(start..end);
            start = end + 1;
        }
    }

    fn split_quoted(&mut self, mut line: &[u8], delimiter: u8) {
        self.parser.take_if(|(old, _)| *old != delimiter);
        let (_, parser) = self.parser.get_or_insert_with(|| {
            (delimiter, Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter).build()))
        });
        parser.reset();
        // The parser wants room even when it has nothing more to write.
        self.text.push(0);
        let (mut start, mut end) = (0, 0);
        loop {
            let (result, read, written) = parser.read_field(line, &mut self.text[end..]);
            (line, end) = (&line[read..], end + written);
            match result {
                csv_core::ReadFieldResult::InputEmpty => {}
                csv_core::ReadFieldResult::Field { .. } => {
                    self.spans.push(std::mem::replace(&mut start, end)..end);
                }
                _ => return,
            }
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.spans.iter().map(|span| match self.text[span.clone()].trim_ascii() {
            [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner.trim_ascii(),
            field => field,
        })
    }
}

/// The commonest of the candidates in the line, and how often it occurs.
pub(super) fn delimiter(line: &[u8], candidates: &[u8]) -> (u8, usize) {
    let count = |&candidate: &u8| (candidate, line.iter().filter(|&&b| b == candidate).count());
    candidates.iter().map(count).max_by_key(|&(_, count)| count).unwrap_or_default()
}
