//! Scores, counts and formats.

use target_sudoku::{Grid, Solver};

use crate::puzzles;
use crate::support::*;

#[test]
fn every_engine_scores_the_samples_and_a_clash() {
    let input = format!("{FIRST}\n55{}\n{SECOND}\n", ".".repeat(79));
    for engine in ["auto", "dlx", "dlx --exhaustive", "bitboard", "bitmask", "scan"] {
        assert_eq!(answers(&format!("--engine {engine}"), &input), "2829\n-1\n2852\n");
    }
}

#[test]
fn the_empty_grid_scores_2906() {
    assert_eq!(answers("", &empty_grid()), "2906\n");
}

#[test]
fn the_bundled_example_has_the_score_of_an_exhaustive_search() {
    let sample = include_str!("../../examples/puzzles/sample.txt");
    assert_eq!(answers("", sample), answers("--engine bitmask", sample));
    assert_ne!(answers("", sample), "-1\n");
}

#[test]
fn numbers_come_in_any_layout() {
    for width in [1, 3, 9, 10, 27, 80, 81, 162] {
        let input = numbers(&[FIRST, SECOND].concat(), width);
        assert_eq!(answers("", &input), "2829\n2852\n", "{width} to a line");
    }
    let airy = numbers(FIRST, 9).replace(' ', " \t").replace('\n', "\r\n\r\n");
    assert_eq!(answers("", &format!("{airy} {}\r\n", SECOND.replace('0', "."))), "2829\n2852\n");
}

#[test]
fn files_and_standard_input_are_read_in_order() {
    let folder = Folder::with(&[("a", FIRST)]);
    let run = folder.command("a - a --threads 2").write_stdin(SECOND).assert();
    run.success().stdout("2829\n2852\n2829\n");
}

#[test]
fn line_and_grid_formats_show_the_completion() {
    let best = Solver::new().best(&FIRST.parse().unwrap()).value.unwrap().grid.to_string();
    let input = format!("{FIRST}\n{}\n", "1".repeat(81));
    assert_eq!(answers("--format line", &input), format!("2829 {best}\n-1\n"));

    let text = answers("--format grid", &input);
    let board = text.strip_prefix("Score: 2829\n+-------+-------+-------+\n| 7 ").unwrap();
    let board = board.strip_suffix("+\n\nScore: -1 (no completion)\n\n").unwrap();
    assert_eq!(board.matches(char::is_numeric).collect::<String>(), best[1..]);
    assert_eq!(board.lines().count(), 12);
}

#[test]
fn count_stops_at_the_limit() {
    let input = format!("{}\n{}\n{}\n", empty_grid(), puzzles::seeded(1, 80), "1".repeat(81));
    assert_eq!(answers("count --limit 1000", &input), "1000\n1\n0\n");
}

#[test]
fn answers_keep_input_order_on_any_number_of_threads() {
    // Long runs of quick puzzles with a slow one between, so that slices grow and are cut short.
    let puzzle = |seed| puzzles::seeded(seed, if seed % 700 == 699 { 12 } else { 45 });
    let puzzles: Vec<Grid> = (0..3000).map(puzzle).collect();
    let input: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let mut solver = Solver::new();
    let bests = puzzles.iter().map(|puzzle| solver.best(puzzle).value.unwrap());
    let expected: String = bests.map(|best| format!("{} {}\n", best.score, best.grid)).collect();
    for threads in [1, 2, 7] {
        assert!(answers(&format!("--format line --threads {threads}"), &input) == expected);
    }
}
