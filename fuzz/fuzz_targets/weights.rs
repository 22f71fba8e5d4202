//! Any bytes give an error, or a board that reads back the same.

#![no_main]

use target_sudoku::read;
use target_sudoku_fuzz::read_both_ways;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let board = read_both_ways(bytes, |source| read::weights(source).map_err(|e| e.to_string()));
    if let Ok(board) = board {
        let text = format!("{:?}", board.values());
        assert_eq!(read::weights(text.as_bytes()).unwrap(), board);
    }
});
