//! A grid as a framed board, for people to read.

use super::Grid;

const RULE: &[u8; 26] = b"+-------+-------+-------+\n";
const ROW: &[u8; 26] = b"| . . . | . . . | . . . |\n";

/// Where a row's cells stand.
const PLACES: [usize; 9] = [2, 4, 6, 10, 12, 14, 18, 20, 22];

impl Grid {
    /// Nine rows with a frame round each box, and `.` for a blank. Every line ends with a newline.
    pub fn framed(&self) -> String {
        let mut lines = [*RULE; 13];
        for (row, cells) in self.to_ascii().as_chunks::<9>().0.iter().enumerate() {
            let line = &mut lines[1 + row + row / 3];
            *line = *ROW;
            PLACES.iter().zip(cells).for_each(|(&place, &cell)| line[place] = cell);
        }
        str::from_utf8(lines.as_flattened()).expect("cells are ASCII").into()
    }
}
