//! The rules of the game as plainly as they can be written. It shares no code with the library.

use target_sudoku::{Grid, Score};

use crate::puzzles::fits;

/// The score of every completion of the puzzle.
pub fn scores(puzzle: &Grid) -> Vec<Score> {
    let mut scores = Vec::new();
    if has_no_clash(puzzle.digits()) {
        complete(*puzzle.digits(), &mut scores);
    }
    scores
}

/// Whether `grid` is full, obeys the rules and keeps the clues.
pub fn completes(grid: &Grid, puzzle: &Grid) -> bool {
    let mut cells = grid.digits().iter().zip(puzzle.digits());
    has_no_clash(grid.digits())
        && cells.all(|(&digit, &clue)| digit != 0 && (clue == 0 || clue == digit))
}

pub fn score(digits: &[u8; 81]) -> Score {
    let weight = |cell: usize| 10 - (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4));
    (0..81).map(|cell| Score::from(digits[cell]) * weight(cell) as Score).sum()
}

fn has_no_clash(digits: &[u8; 81]) -> bool {
    (0..81).all(|cell| digits[cell] == 0 || fits(digits, cell, digits[cell]))
}

fn complete(mut digits: [u8; 81], scores: &mut Vec<Score>) {
    let Some(cell) = digits.iter().position(|&digit| digit == 0) else {
        return scores.push(score(&digits));
    };
    for digit in 1..=9 {
        if fits(&digits, cell, digit) {
            digits[cell] = digit;
            complete(digits, scores);
        }
    }
}
