//! Any puzzle reads back from any spelling, and damage gives an error, not another puzzle.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::spellings::{BOUNDED, Spelling, UNBOUNDED};
use crate::support::*;

/// Puzzles of any density, some with an empty row. Each has a clue and a blank.
fn puzzles() -> impl Strategy<Value = Vec<String>> {
    let puzzle = (any::<u64>(), 15..95u8, 0..18usize).prop_map(|(seed, percent, empty_row)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut cell = |index: usize| match index {
            40 => '.',
            41 => '5',
            _ if index / 9 == empty_row || random.u8(..100) > percent => '.',
            _ => random.char('1'..='9'),
        };
        (0..81).map(&mut cell).collect()
    });
    prop::collection::vec(puzzle, 1..4)
}

fn spellings() -> impl Strategy<Value = Spelling> {
    select([BOUNDED, UNBOUNDED].concat())
}

fn in_rows(puzzles: &[String]) -> Vec<Vec<String>> {
    puzzles.iter().map(|puzzle| rows(puzzle, ".", "").lines().map(String::from).collect()).collect()
}

/// The text must be refused after no other puzzles than those before the damaged one.
#[track_caller]
fn is_refused(text: &str, before: &[String]) {
    let (found, error) = read(text);
    assert!(error.is_some(), "accepted\n{text}");
    assert!(before.starts_with(&found), "misread\n{text}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_spelling_reads_back(puzzles in puzzles(), spelling in spellings()) {
        let expected: Vec<&str> = puzzles.iter().map(String::as_str).collect();
        reads(spelling.write(&in_rows(&puzzles)), &expected);
    }

    #[test]
    fn numbers_may_be_wrapped_at_any_width(puzzles in puzzles(), width in 1..=81usize) {
        let cells = puzzles.concat();
        let line = |cells| join(str::from_utf8(cells).unwrap(), "0", " ") + "\n";
        let text: String = cells.as_bytes().chunks(width).map(line).collect();
        reads(text, &puzzles.iter().map(String::as_str).collect::<Vec<_>>());
    }

    #[test]
    fn a_lost_or_added_cell_is_refused(
        puzzles in puzzles(),
        spelling in spellings(),
        (which, row, column) in (any::<Index>(), 0..9usize, 0..9usize),
        added in prop::option::of(select(vec!['1', '7', '9'])),
    ) {
        let (mut grids, which) = (in_rows(&puzzles), which.index(puzzles.len()));
        match added {
            Some(cell) => grids[which][row].insert(column, cell),
            None => _ = grids[which][row].remove(column),
        }
        is_refused(&spelling.write(&grids), &puzzles[..which]);
    }

    #[test]
    fn a_lost_row_is_refused(
        puzzles in puzzles(),
        spelling in select(BOUNDED),
        (which, row) in (any::<Index>(), 0..9usize),
    ) {
        let (mut grids, which) = (in_rows(&puzzles), which.index(puzzles.len()));
        grids[which].remove(row);
        is_refused(&spelling.write(&grids), &puzzles[..which]);
    }

    #[test]
    fn mangled_text_causes_no_panic(
        puzzles in puzzles(),
        spelling in spellings(),
        edits in prop::collection::vec(
            (any::<Index>(), 0..40usize, select(b"\n\n\t ,;|[]{}()\"'-.0 1a:\\\xff".to_vec())),
            1..6,
        ),
    ) {
        let mut text = spelling.write(&in_rows(&puzzles)).into_bytes();
        for (at, length, byte) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + length.saturating_sub(20)), [byte]);
        }
        let (found, error) = read(&text);
        prop_assert!(error.is_some() || !found.is_empty());
    }
}
