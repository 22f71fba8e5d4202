//! Questions beyond the best score, each checked against `list`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use target_sudoku::{Grid, Score, Weights};

use crate::puzzles;
use crate::support::*;

/// The scores of `SCORE GRID` lines, which must be distinct and score as they say.
fn scores(lines: &str, weights: &Weights) -> Vec<Score> {
    assert_eq!(lines.lines().collect::<BTreeSet<_>>().len(), lines.lines().count());
    let score = |line: &str| {
        let (score, grid) = line.split_once(' ').unwrap();
        assert_eq!(score.parse(), Ok(weights.score(&grid.parse().unwrap())));
        score.parse().unwrap()
    };
    lines.lines().map(score).collect()
}

#[test]
fn top_minimize_and_histogram_agree_with_the_list_on_any_board() {
    for weights in [Weights::TARGET, puzzles::board(5)] {
        let rows = weights.values().chunks(9).map(|row| row.iter().map(|w| format!("{w} ")));
        let text: String = rows.map(|row| row.collect::<String>() + "\n").collect();
        let folder = Folder::with(&[("w", &text)]);
        let ask =
            |args| answers(&format!("--weights {} {args}", folder.path("w").display()), SECOND);

        let mut all = scores(&ask("list"), &weights);
        assert_eq!(format!("{}\n", all.len()), answers("count", SECOND));
        all.sort();
        assert_eq!(scores(&ask("--minimize --top 5 --format line"), &weights), all[..5]);
        all.reverse();
        assert_eq!(scores(&ask("--top 1000000 --format line"), &weights), all);
        assert_eq!(ask(""), format!("{}\n", all[0]));

        let mut counts = BTreeMap::new();
        all.iter().for_each(|score| *counts.entry(score).or_insert(0) += 1);
        let lines: String = counts.iter().map(|(score, n)| format!("{score} {n}\n")).collect();
        assert_eq!(ask("histogram"), lines);
    }
}

#[test]
fn the_weights_are_an_input_like_any_other() {
    let folder = Folder::with(&[("in", FIRST), ("w", &numbers(&"1".repeat(81), 9)), ("bad", "1")]);
    folder.command("in --weights w").assert().success().stdout("405\n");
    fails(&mut folder.command("in --weights w -o w"), "", "refusing to write onto an input");
    fails(&mut folder.command("in --weights bad"), "", "bad:1: ");
    fails(&mut folder.command("in --weights missing"), "", "missing: cannot open");
}

#[test]
fn an_empty_line_ends_each_of_several_answers() {
    let puzzles = [FIRST, &clash(), SECOND];
    for args in ["--top 3", "list --limit 3", "histogram"] {
        let expected: String = puzzles.map(|puzzle| answers(args, puzzle) + "\n").concat();
        assert_eq!(answers(args, &puzzles.join("\n")), expected);
    }
    assert_eq!(answers("--top 3", &clash()), "-1\n");
    assert_eq!(answers("list", &clash()) + &answers("list --limit 0", FIRST), "");
}

#[test]
fn long_answers_among_short_ones_are_the_same_on_any_number_of_threads() {
    let puzzle = |seed| puzzles::seeded(seed, if seed % 100 > 97 { 15 } else { 50 });
    let puzzles: Vec<Grid> = (0..200).map(puzzle).collect();
    let input: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    // The list outgrows what a worker may gather, and the ranking is slow enough to start again.
    for args in ["list --limit 60000", "--top 4000"] {
        let one = answers(&format!("{args} --threads 1"), &input);
        assert!(one.ends_with(&format!("\n\n{}\n", answers(args, &puzzles[199].to_string()))));
        assert!(!one.contains(['>', '?']));
        assert!(answers(&format!("{args} --threads 3"), &input) == one);
    }
}

#[test]
fn check_exits_with_1_unless_all_are_unique() {
    let unique = puzzles::seeded(1, 80).to_string();
    assert_eq!(answers("check", &unique), "unique\n");
    let none = format!("12345678.........9{}", ".".repeat(63));
    let input = [FIRST, &clash(), &none, &unique].join("\n");
    assert_eq!(answers_with_code(1, "check", &input), "multiple\nclash: r1c1 r1c2\nnone\nunique\n");
}

#[test]
fn generated_puzzles_depend_on_the_seed_alone() {
    let order = "generate --count 40 --clues 30 --unique";
    let made = answers(&format!("{order} --seed 7 --threads 1"), "");
    assert!(made.lines().all(|puzzle| puzzle.matches('.').count() == 81 - 30));
    assert_eq!(answers("check", &made), "unique\n".repeat(40));
    assert_eq!(answers(&format!("{order} --seed 7 --threads 3 --engine bitmask"), ""), made);
    assert_ne!(answers(order, ""), answers(order, ""));

    let judge: String = made.lines().map(|p| numbers(&p.replace('.', "0"), 9) + "\n").collect();
    assert_eq!(answers(&format!("{order} --seed 7 --format judge"), ""), judge);
    fails(&mut command("generate --clues 16 --unique"), "", "cannot generate");
    fails(&mut command("generate --clues 82"), "", "cannot generate");
}

#[test]
fn every_command_speaks_json() {
    let (full, clash) = (puzzles::seeded(1, 81), clash());
    let (score, full) = (Weights::TARGET.score(&full), full.to_string());
    let input = format!("{full}\n{clash}\n");
    let ask =
        |code, args| records(&answers_with_code(code, &format!("--format json {args}"), &input));

    let mut best = [
        json!({"puzzle": full, "score": score, "grid": full, "proved": true}),
        json!({"puzzle": clash, "score": null, "grid": null, "proved": true}),
    ];
    assert_eq!(ask(0, ""), best);
    best.iter_mut().for_each(|record| record["position"] = 1.into());
    assert_eq!(ask(0, "--top 2"), best);
    assert_eq!(ask(0, "list"), best);
    assert_eq!(ask(0, "count")[0], json!({"puzzle": full, "count": 1, "proved": true}));
    assert_eq!(ask(0, "histogram")[0]["histogram"], json!([{"score": score, "count": 1}]));
    assert_eq!(
        ask(1, "check")[1],
        json!({"puzzle": clash, "verdict": "clash", "clashes": ["r1c1", "r1c2"], "proved": true})
    );
    let puzzle = answers("generate --seed 3", "");
    assert_eq!(ask(0, "generate --seed 3"), [json!({"puzzle": puzzle.trim(), "seed": 3})]);
}
