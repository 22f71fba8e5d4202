//! A grid as a framed board, for people to read.

use crate::board::Grid;

const RULE: &[u8] = b"+-------+-------+-------+\n";

/// Appends nine rows, with a frame round each box.
pub(super) fn draw(out: &mut Vec<u8>, grid: &Grid) {
    for band in grid.to_ascii().chunks(27) {
        out.extend_from_slice(RULE);
        for row in band.chunks(9) {
            for &[a, b, c] in row.as_chunks().0 {
                out.extend_from_slice(&[b'|', b' ', a, b' ', b, b' ', c, b' ']);
            }
            out.extend_from_slice(b"|\n");
        }
    }
    out.extend_from_slice(RULE);
}
