//! Sample puzzles, ways to write them, and assertions on what is read.

use target_sudoku::read::Reader;

pub const FIRST: &str =
    "7..9....11....59.....2...8...5.2...3......648413........7..2.9.2.1.6.8.4.8.5.4.12";
pub const SECOND: &str =
    "...7.24539....8...74...5.1.195.8.....7.....25.3.5791.8...6.1....6.9....1........6";

/// A full grid whose first row counts from 1 to 9.
pub const SOLVED: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
/// A puzzle that [`SOLVED`] completes.
pub const OPEN: &str =
    "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.4.9.5.4.9.2.1.9.2.1.6.3.2.4.9.8.4.9.8.1.9.8.1.6.5";

/// The cells, with `blank` for a blank and `between` between them.
pub fn join(cells: &str, blank: &str, between: &str) -> String {
    let cell = |cell: char| if cell == '.' { blank.into() } else { cell.to_string() };
    cells.chars().map(cell).collect::<Vec<String>>().join(between)
}

/// A line for each row, made from its index and its cells.
pub fn lines(puzzle: &str, line: impl Fn(usize, &str) -> String) -> String {
    let rows = puzzle.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap());
    rows.enumerate().map(|(index, row)| line(index, row) + "\n").collect()
}

pub fn rows(puzzle: &str, blank: &str, between: &str) -> String {
    lines(puzzle, |_, row| join(row, blank, between))
}

pub fn judge(puzzle: &str) -> String {
    rows(puzzle, "0", " ")
}

/// The puzzles of a text, and the error after them.
pub fn read(text: impl AsRef<[u8]>) -> (Vec<String>, Option<String>) {
    let (mut puzzles, mut error) = (Vec::new(), None);
    for item in Reader::new(text.as_ref()) {
        assert_eq!(error, None, "nothing comes after an error");
        match item {
            Ok(puzzle) => puzzles.push(puzzle.to_string()),
            Err(fault) => error = Some(fault.to_string()),
        }
    }
    (puzzles, error)
}

#[track_caller]
pub fn reads(text: impl AsRef<[u8]>, expected: &[&str]) {
    let (puzzles, error) = read(&text);
    let text = String::from_utf8_lossy(text.as_ref());
    assert_eq!(error, None, "in\n{text}");
    assert_eq!(puzzles, expected, "in\n{text}");
}

#[track_caller]
pub fn refuses(text: impl AsRef<[u8]>, intact: &[&str], message: &str) {
    let (puzzles, error) = read(&text);
    let text = String::from_utf8_lossy(text.as_ref());
    assert!(error.as_ref().is_some_and(|error| error.contains(message)), "{error:?} in\n{text}");
    assert_eq!(puzzles, intact, "in\n{text}");
}
