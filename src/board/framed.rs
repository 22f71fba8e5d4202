//! A grid as a framed board, for people to read.

use super::Grid;

const RULE: &str = "+-------+-------+-------+\n";

impl Grid {
    /// Nine rows with a frame round each box, and `.` for a blank. Every line ends with a newline.
    pub fn framed(&self) -> String {
        let mut text = Vec::with_capacity(13 * RULE.len());
        for band in self.to_ascii().chunks(27) {
            text.extend_from_slice(RULE.as_bytes());
            for row in band.chunks(9) {
                for &[a, b, c] in row.as_chunks().0 {
                    text.extend_from_slice(&[b'|', b' ', a, b' ', b, b' ', c, b' ']);
                }
                text.extend_from_slice(b"|\n");
            }
        }
        String::from_utf8(text).expect("cells are ASCII") + RULE
    }
}
