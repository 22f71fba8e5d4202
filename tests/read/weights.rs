//! A board of weights follows the rules of a grid of numbers.

use target_sudoku::read;

use crate::support::{FIRST, judge};

fn values() -> Vec<u32> {
    (0..81).map(|cell| if cell == 5 { 1_000_000 } else { cell * cell * 37 % 1000 }).collect()
}

fn written(width: usize, [before, between, after]: [&str; 3]) -> String {
    let words: Vec<String> = values().iter().map(u32::to_string).collect();
    words.chunks(width).map(|row| format!("{before}{}{after}\n", row.join(between))).collect()
}

#[test]
fn any_spelling_of_a_grid_of_numbers() {
    let texts = [
        written(1, ["", "", ""]),
        written(3, ["", " ", ""]),
        written(81, ["", ",", ""]),
        format!("\u{feff}My board\n{}", written(9, ["", "\t", "\r"])),
        format!("9\n{}", written(9, ["", ".0 ", ".0"])),
        format!("a;b;c;d;e;f;g;h;i\n{}", written(9, ["\"", "\";\"", "\""])),
        format!("+-----+\n{}+-----+\n", written(9, ["| ", " | ", " |"])),
        format!("{{\"weights\": [{}]}}", written(9, ["[", ", ", "],"])),
        format!("{:#?}", values()),
    ];
    for text in texts {
        let weights = read::weights(text.as_bytes()).unwrap_or_else(|e| panic!("{e} in\n{text}"));
        assert_eq!(weights.values()[..], values());
    }
}

#[test]
fn anything_but_81_whole_numbers_is_refused() {
    let good = written(9, ["", " ", ""]);
    let refused = |text: &str, message: &str| {
        let error = read::weights(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{error} in\n{text}");
    };
    for word in ["1000001", "-1", "2.5", ".", "99999999999", "ten"] {
        refused(&good.replace("1000000", word), &format!("line 1: \"{word}\" is not a whole"));
    }
    refused(&written(9, ["", ",", ""]).replace("1000000", ""), "line 1: \"\" is not a whole");
    refused(&good.replace("1000000", ""), "line 1: a row has 9 cells, not 8");
    refused(&format!("{good}7\n"), "line 10: a board has 81 weights");
    refused(&format!("{good}{}", judge(FIRST)), "line 10: a board has 81 weights");
    refused("", "no board of 81 weights");
}
