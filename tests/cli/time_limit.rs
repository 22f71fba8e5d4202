//! A search that runs out of time says so in its answer, and the run goes on.

use crate::support::*;

fn cut_short(args: &str, input: &str) -> String {
    answers_with_code(3, &format!("--time-limit 0.1 {args}"), input)
}

#[test]
fn unproved_numbers_carry_a_sign() {
    for (args, start) in
        [("count", ">="), ("--exhaustive", ">=2"), ("--exhaustive --minimize", "<=2")]
    {
        let text = cut_short(args, &format!("{}\n{}\n", empty_grid(), clash()));
        assert!(text.starts_with(start), "{text}");
        assert_eq!(text.lines().nth(1), answers(args, &clash()).lines().next());
    }
    assert_eq!(cut_short("--exhaustive --top 3", &empty_grid()).matches(">=").count(), 3);
    assert!(cut_short("histogram", &empty_grid()).lines().all(|line| line.contains(" >=")));
    assert!(cut_short("list --format score", &empty_grid()).ends_with("\n?\n"));
    assert_eq!(records(&cut_short("count --format json", &empty_grid()))[0]["proved"], false);
}

#[test]
fn a_search_that_found_nothing_answers_with_a_question_mark() {
    // The last cell has no candidate, which a search in row order takes ages to notice.
    let puzzle = format!("{}912345678.", ".".repeat(71));
    for args in ["", "count", "check", "list", "histogram", "--top 2"] {
        assert_eq!(cut_short(&format!("--engine scan {args}"), &puzzle), "?\n", "{args}");
    }
}

#[test]
fn a_generous_limit_changes_nothing() {
    assert_eq!(answers("--time-limit 1000", FIRST), "2829\n");
}
