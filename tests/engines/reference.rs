//! The rules of the game as plainly as they can be written. It shares no code with the library.

use target_sudoku::{Grid, Score};

use crate::puzzles::fits;

/// Every completion of the puzzle.
pub fn completions(puzzle: &Grid) -> Vec<Grid> {
    let mut found = Vec::new();
    if has_no_clash(puzzle.digits()) {
        complete(*puzzle.digits(), &mut found);
    }
    found
}

/// Whether `grid` is full, obeys the rules and keeps the clues.
pub fn completes(grid: &Grid, puzzle: &Grid) -> bool {
    let mut cells = grid.digits().iter().zip(puzzle.digits());
    has_no_clash(grid.digits())
        && cells.all(|(&digit, &clue)| digit != 0 && (clue == 0 || clue == digit))
}

pub fn score(digits: &[u8; 81]) -> Score {
    let weight = |cell: usize| 10 - (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4));
    weighted(digits, &std::array::from_fn(|cell| weight(cell) as u32))
}

pub fn weighted(digits: &[u8; 81], weights: &[u32; 81]) -> Score {
    (0..81).map(|cell| Score::from(digits[cell]) * weights[cell]).sum()
}

fn has_no_clash(digits: &[u8; 81]) -> bool {
    (0..81).all(|cell| digits[cell] == 0 || fits(digits, cell, digits[cell]))
}

fn complete(mut digits: [u8; 81], found: &mut Vec<Grid>) {
    let Some(cell) = digits.iter().position(|&digit| digit == 0) else {
        return found.push(Grid::new(digits).unwrap());
    };
    for digit in 1..=9 {
        if fits(&digits, cell, digit) {
            digits[cell] = digit;
            complete(digits, found);
        }
    }
}
