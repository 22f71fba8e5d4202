//! Damage is named with its line, and borrows nothing from the next puzzle.

use std::io::{self, Read};

use target_sudoku::read::{Cause, Reader};

use crate::support::*;

#[test]
fn a_missing_row_or_band() {
    let (short, next) = (judge(&FIRST[9..]), judge(SECOND));
    for boundary in ["\n", "Grid 2\n", "# 2\n", "=====\n"] {
        refuses(
            format!("{short}{boundary}{next}"),
            &[],
            "line 1: the grid that starts here has only 72",
        );
    }
    refuses(format!("{short}{}", rows(SECOND, ".", "")), &[], "line 1: ");
    refuses(format!("{}\n{next}", judge(&FIRST[27..])), &[], "has only 54 of its 81");
    refuses(format!("{next}{short}"), &[SECOND], "line 10: ");
}

#[test]
fn rows_that_make_up_for_each_other() {
    for between in ["", " ", ","] {
        let (short, long) = (join(&FIRST[..8], "0", between), join(&FIRST[8..18], "0", between));
        let text = format!("{short}\n{long}\n{}", rows(&FIRST[18..], "0", between));
        refuses(text, &[], "line 1: a row has 9 cells, not 8");
    }
}

#[test]
fn a_stray_letter() {
    for (blank, between) in [("0", ""), ("0", " "), ("", ","), (".", " | ")] {
        for letter in ["O", "l", "é"] {
            let text = rows(FIRST, blank, between).replacen('7', letter, 1);
            refuses(text + &rows(SECOND, blank, between), &[], "line 1: ");
        }
    }
    refuses(judge(FIRST).replacen('5', "x", 1), &[], "line 2: \"x\" is not a number");
    refuses(format!("a1 {} hard", FIRST.replacen('5', "S", 1)), &[], "line 1: 'S' is neither");
    refuses(
        format!("{SECOND}\nid {} {} a remark", &FIRST[..40], &FIRST[40..]),
        &[SECOND],
        "line 2: ",
    );
}

#[test]
fn other_sizes() {
    refuses("1 0 0 4\n0 0 1 0\n0 1 0 0\n4 0 0 1\n", &[], "line 1: the grid is 4×4");
    refuses("1..4\n..1.\n.1..\n4..1\n", &[], "line 1: the grid is 4×4");
    refuses("1 0 0 4\n0 0 1 0\n0 1 0 0\n4 0 0 1\n\n".repeat(9), &[], "line 1: ");
    refuses("[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]", &[], "line 1: a row has 9 cells, not 4");
    for (row, between) in [("0 16 0 3 ", " "), ("0 16 0 3 ", ",")] {
        let row = row.repeat(4).trim().replace(' ', between) + "\n";
        refuses(row.repeat(16), &[], "line 1: the grid is 16×16");
    }
}

#[test]
fn a_list_of_clues_is_not_wrapped_numbers() {
    let clue = |(cell, digit)| format!("{} {} {digit}\n", cell / 9, cell % 9);
    let text: String = SOLVED.char_indices().step_by(3).map(clue).collect();
    refuses(text, &[], "line 1: this is a list of rows, columns and digits");
}

#[test]
fn grids_side_by_side_are_not_wrapped_numbers() {
    let row = |row: usize| FIRST[9 * row..][..9].replace('.', "0").replace("", " ");
    for grids in [2, 3] {
        let text: String = (0..9).map(|at| row(at).repeat(grids) + "\n").collect();
        refuses(text, &[], "line 1: these grids seem to stand side by side");
    }
}

#[test]
fn minus_one_is_no_blank() {
    refuses("-1 -1 -1 -1 6 -1 -1 -1 -1\n".repeat(9), &[], "line 1: \"-1\" is not a number");
}

#[test]
fn a_record_without_its_puzzle() {
    let head = format!("puzzle,solution\n{FIRST},\n");
    for puzzle in ["", "7.009E+80", &OPEN[1..]] {
        refuses(format!("{head}{puzzle},{SOLVED}\n"), &[FIRST], "line 3: ");
    }
    refuses(format!("{},{SOLVED}\n", &OPEN[1..]), &[], "line 1: a grid has 81 cells, not 80");
    for puzzle in ["null", "\"\"", "[]", "\"7..9....1\""] {
        let text = format!("{{\"puzzle\":\"{FIRST}\"}}\n{{\"puzzle\":{puzzle}}}\n");
        refuses(text, &[FIRST], "line 2: this record's puzzle");
    }
}

#[test]
fn unmatched_brackets() {
    refuses(format!("[\n\"{FIRST}\",\n"), &[FIRST], "line 1: '[' is not matched");
    refuses("[[1,\n2}]", &[], "line 2: '}' is not matched");
}

#[test]
fn cells_between_brackets_are_not_dropped() {
    let text = format!("{FIRST}\n(2) {} (hard)\n", join(SECOND, "0", " "));
    refuses(text, &[FIRST], "line 2: this line has cells outside its brackets");
}

#[test]
fn input_past_the_limits() {
    let cause = |source: Box<dyn Read>| Reader::new(source).next().unwrap().unwrap_err().cause;
    assert!(matches!(cause(Box::new(io::repeat(b'1'))), Cause::LongLine(_)));
    assert!(matches!(cause(Box::new(io::repeat(0))), Cause::Binary));
    refuses("[\n".repeat(1000), &[], "line 65: brackets are nested deeper");
    refuses("just words\n", &[], "line 1: no puzzle found");
}

#[test]
fn a_record_that_may_be_commented_out() {
    let doubt = |line| format!("line {line}: this may be a record or a comment");
    refuses(format!("name,puzzle\nx,{FIRST}\n#y,{SECOND}\n"), &[FIRST], &doubt(3));
    refuses(format!("#1 {FIRST}\n2 {SECOND}\n"), &[FIRST], &doubt(1));
    refuses(format!(";{FIRST}\nx;{SECOND}\n"), &[], &doubt(1));
    refuses(format!("#1 {FIRST}\n#2 {}\n", &SECOND[1..]), &[FIRST], "line 2: a grid has 81");
}

#[test]
fn unknown_blanks_do_not_make_a_title() {
    let lone = format!("{}5{}", ".".repeat(40), ".".repeat(40));
    for puzzle in [SECOND, OPEN, &lone] {
        for blank in ["O", "o", "+", "〇", "■", "⬜\u{fe0f}", "#"] {
            let framed = |_, row: &str| {
                let boxes = [0, 3, 6].map(|at| join(&row[at..at + 3], blank, " "));
                format!("| {} |\n+-------+-------+-------+", boxes.join(" | "))
            };
            let list = |_, row: &str| format!("[\"{}\"],", join(row, blank, "\",\""));
            let texts = [
                join(puzzle, blank, ""),
                join(puzzle, blank, " "),
                format!("7,{},hard", join(puzzle, blank, "")),
                format!("{{\"grid\": \"{}\"}}", join(puzzle, blank, "")),
                format!("['{}']", rows(puzzle, blank, "").trim().replace('\n', "', '")),
                format!("[{}]", lines(puzzle, list)),
                rows(puzzle, blank, ""),
                rows(puzzle, blank, " "),
                rows(puzzle, blank, ","),
                lines(puzzle, framed),
                lines(puzzle, |index, row| format!("{} {}", index + 1, join(row, blank, " "))),
            ];
            for text in texts {
                refuses(format!("{FIRST}\n{text}\n{FIRST}\n"), &[FIRST], "line ");
            }
        }
    }
    refuses(join(FIRST, "O", ""), &[], "line 1: 'O' is not known as a blank");
    refuses(format!("Grid\n{}", rows(FIRST, "■", " ")), &[], "line 2: '■' is not known as a blank");
}

#[test]
fn blanks_in_a_legacy_encoding() {
    let dots = FIRST.replace("...", "\u{85}");
    for text in [rows(FIRST, "·", " "), join(FIRST, "·", ""), dots] {
        let bytes: Vec<u8> = text.chars().map(|character| character as u8).collect();
        refuses(bytes, &[], "line 1: these cells are not UTF-8");
    }
}

#[test]
fn a_puzzle_that_a_spreadsheet_has_rounded() {
    let cause = "line 2: a spreadsheet has rounded this puzzle";
    for line in [
        "7.2453E+77".into(),
        "7.009E+80,hard".into(),
        "{\"grid\": 7.2453e+77}".into(),
        "2;7,2453E+77;4,83922E+80".into(),
        "2\t7.24539000080007e+077".into(),
        format!("1.0305E+80,{SOLVED}"),
    ] {
        refuses(format!("{FIRST},easy\n{line}\n{SECOND}\n"), &[FIRST], cause);
    }
    refuses(format!("puzzle,variant\n7.2453E+77,{FIRST}\n"), &[], cause);
    reads(format!("One of 6.67e+21 grids\n{OPEN},1.23457E+80\n"), &[OPEN]);
}
