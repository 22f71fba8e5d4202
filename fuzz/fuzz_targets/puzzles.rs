//! Any bytes give puzzles and at most one error, which comes last and names a line of the text.

#![no_main]

use target_sudoku::read::Reader;
use target_sudoku_fuzz::read_both_ways;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let items: Vec<_> = read_both_ways(bytes, |source| {
        Reader::new(source).map(|item| item.map_err(|e| (e.line, e.to_string()))).collect()
    });
    let (last, before) = items.split_last().expect("a text with no puzzle is an error");
    assert!(before.iter().all(Result::is_ok));
    if let Err((line, _)) = last {
        let line_ends = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
        assert!((1..=line_ends + 1).contains(line));
    }
    for puzzle in items.iter().flatten() {
        assert_eq!(puzzle.to_string().parse(), Ok(*puzzle));
    }
});
