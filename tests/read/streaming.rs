//! A puzzle is handed out without waiting for more input, however the input is cut.

use std::io::{self, Read};

use target_sudoku::read::Reader;

use crate::support::*;

/// A source that gives a byte at a time, and then fails where a pipe would wait.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() {
            Err(io::Error::other("waiting"))
        } else {
            self.0.read(&mut buffer[..1])
        }
    }
}

#[test]
fn a_whole_puzzle_does_not_wait() {
    let texts = [
        format!("{FIRST}\r"),
        format!("1\r\n{}", judge(FIRST).replace('\n', "\r\n")),
        rows(FIRST, "", ","),
        rows(FIRST, "-", ""),
        format!("id,puzzle\n1,{FIRST}\n"),
        format!("{{\"puzzles\": [\n{{\"puzzle\": \"{FIRST}\"}},\n"),
    ];
    for text in texts {
        let first = Reader::new(Trickle(text.as_bytes())).next().unwrap();
        assert_eq!(first.unwrap().to_string(), FIRST, "in\n{text}");
    }
}

#[test]
fn a_line_end_cut_in_two_counts_once() {
    let error = Reader::new(Trickle(b"one\r\ntwo\r\n\r\nfour")).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 4: cannot read: waiting");
}

#[test]
fn a_long_sheet_with_empty_rows_is_read_in_parts() {
    let hollow = format!("{}.........{}", &FIRST[..18], &FIRST[27..]);
    for between in ["", ",,,,,,,,\n"] {
        reads((rows(&hollow, "", ",") + between).repeat(333), &[hollow.as_str(); 333]);
    }
}
