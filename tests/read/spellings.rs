//! Ways to write a list of puzzles, for the property tests.

use crate::support::join;

/// A spelling is what stands around and between the rows, and how it writes one.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    /// Before the file, before a grid, after a row, after a band, after a grid, after the file.
    text: [&'static str; 6],
    /// Before a row, between cells, between boxes, after a row, and a blank. `@` is the row's
    /// number.
    row: [&'static str; 5],
}

const fn spelling(text: [&'static str; 6], row: [&'static str; 5]) -> Spelling {
    Spelling { text, row }
}

const ONE_LINE: [&str; 6] = ["", "", "", "", "\n", ""];
const NINE_LINES: [&str; 6] = ["", "", "\n", "\n", "\n", ""];
const APART: [&str; 6] = ["", "", "\n", "\n", "\n\n", ""];
const BANDS: [&str; 6] = ["", "", "\n", "\n\n", "\n\n", ""];
const TITLED: [&str; 6] = ["", "Grid 07\r\n", "\r\n", "\r\n", "\r\n", ""];
const FRAMED: [&str; 6] = [
    "",
    "+-------+-------+-------+\n",
    "\n",
    "\n+-------+-------+-------+\n",
    "\n+-------+-------+-------+\n",
    "",
];

/// Spellings that show where each grid ends.
pub const BOUNDED: &[Spelling] = &[
    spelling(APART, ["", " ", " ", "", "0"]),
    spelling(APART, ["", "", "", "", "."]),
    spelling(APART, ["", ",", ",", "", "0"]),
    spelling(APART, ["[", ", ", ", ", "]", "0"]),
    spelling(APART, ["@ | ", " ", " | ", "", "."]),
    spelling(APART, ["", ",", " ", "", "0"]),
    spelling(APART, ["", " ", " : ", "", "."]),
    spelling(APART, ["[", " ", "] [", "]", "0"]),
    spelling(TITLED, ["  - [", ", ", ", ", "]", "0"]),
    spelling(FRAMED, ["@ | ", " ", " | ", " |", " "]),
    spelling(BANDS, ["", " ", "\t", " ", "0"]),
    spelling(BANDS, ["", "", " ", "", "x"]),
    spelling(["", "", "\n\n", "\n\n", "\n\n\n", ""], ["", " ", " ", "", "0"]),
    spelling(TITLED, ["", "", "", "", "0"]),
    spelling(TITLED, ["", "", "", "", "-"]),
    spelling(TITLED, ["", " ", " ", "", "*"]),
    spelling(TITLED, ["", "\u{3000}", "\u{a0}", "", "０"]),
    spelling(TITLED, ["Row @: ", " ", " ", "", "_"]),
    spelling(FRAMED, ["| ", " ", " | ", " |", "."]),
    spelling(FRAMED, ["| ", " ", " | ", " |", " "]),
    spelling(FRAMED, ["│ ", " ", " │ ", " │", "·"]),
    spelling(["", "", "\n", "\n-----------\n", "\n\n", ""], ["", "", "|", "", "."]),
    spelling(["", "", "\n", "\n---+---+---\n", "\n\n", ""], ["", "", "|", "", "-"]),
    spelling(
        ["", "|A|B|C|D|E|F|G|H|I|\n|-|-|-|-|-|-|-|-|-|\n", "\n", "\n", "\n\n", ""],
        ["| ", " | ", " | ", " |", " "],
    ),
    spelling(["", "board = [\n", ",\n", ",\n", "\n]\n", ""], ["  [", ", ", ", ", "]", "0"]),
    spelling(["", "array([", ",\n", ",\n", "])\n", ""], ["[", ", ", ", ", "]", "0"]),
    spelling(["", "[", "\n", "\n", "]\n", ""], ["[", ". ", ". ", ".]", "0"]),
    spelling(["", "{\"board\":[", ",", ",", "]}\n", ""], ["[\"", "\",\"", "\",\"", "\"]", "."]),
    spelling(["", "[\n", ",\n", ",\n", "\n]\n", ""], ["[\n", ",\n", ",\n", "\n]", "null"]),
    spelling(["", "[\n", ",\n", ",\n", "\n]\n", ""], ["\"", "", "", "\"", "."]),
];

/// Spellings with nothing between the grids, or between the rows.
pub const UNBOUNDED: &[Spelling] = &[
    spelling(ONE_LINE, ["", "", "", "", "."]),
    spelling(ONE_LINE, ["", "", "", "", "x"]),
    spelling(ONE_LINE, ["", "", "", "", "-"]),
    spelling(ONE_LINE, ["", "", "", " ", "0"]),
    spelling(ONE_LINE, ["", " ", " ", " ", "0"]),
    spelling(["12\n", "00a1f3 ", "", "", "  7.5 (hard)\n", ""], ["", "", "", "", "0"]),
    spelling(["id,puzzle,level\n", "4,\"", "", "", "\",easy\n", ""], ["", "", "", "", "."]),
    spelling(["", "", ",", ",", "\n", ""], ["", ",", ",", "", ""]),
    spelling(["", "{\"puzzle\": \"", "", "", "\"}\n", ""], ["", "", "", "", "0"]),
    spelling(["[\n", "[", ",", ",", "],\n", "]"], ["", ",", ",", "", "0"]),
    spelling(NINE_LINES, ["", " ", " ", "", "0"]),
    spelling(NINE_LINES, ["", "", "", "", "0"]),
    spelling(NINE_LINES, ["", ";", ";", "", ""]),
    spelling(NINE_LINES, ["", "\t", "\t", "", ""]),
    spelling(NINE_LINES, ["\"", "\",\"", "\",\"", "\"", ""]),
    spelling(NINE_LINES, ["@ ", " ", " ", "", "0"]),
    spelling(["", ",1,2,3,4,5,6,7,8,9\n", "\n", "\n", "\n", ""], ["@,", ",", ",", "", ""]),
];

impl Spelling {
    /// Writes grids, each a list of rows, whatever their number and length.
    pub fn write(&self, grids: &[Vec<String>]) -> String {
        let [head, top, row_end, band_end, bottom, foot] = self.text;
        let mut text = String::from(head);
        for grid in grids {
            text += top;
            for (index, row) in grid.iter().enumerate() {
                text += &self.write_row(index, row);
                text += match index + 1 {
                    count if count == grid.len() => bottom,
                    3 | 6 => band_end,
                    _ => row_end,
                };
            }
        }
        text + foot
    }

    fn write_row(&self, index: usize, row: &str) -> String {
        let [before, between, between_boxes, after, blank] = self.row;
        let boxes = [&row[..3], &row[3..6], &row[6..]].map(|cells| join(cells, blank, between));
        before.replace('@', &(index + 1).to_string()) + &boxes.join(between_boxes) + after
    }
}
