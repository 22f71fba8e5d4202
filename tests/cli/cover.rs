//! `cover`: its questions, its formats and its refusals.

use std::process::Command;

use serde_json::json;

use crate::running::Running;
use crate::support::*;

const SHIFTS: &str = "a b | x\na x:N |3\nb x:N |-4\nb x:S |1\na b\n";
const IMPOSSIBLE: &str = "a b\na\n";

fn queens(n: usize) -> String {
    let lines: String = (0..n).map(|at| format!("r{at} c{at} ")).collect();
    let diagonals: String = (0..2 * n).map(|at| format!(" a{at} b{at}")).collect();
    let squares = (0..n * n).map(|square| (square / n, square % n));
    let options: String =
        squares.map(|(r, c)| format!("r{r} c{c} a{} b{}\n", r + c, n + r - c)).collect();
    format!("{lines}|{diagonals}\n{options}")
}

/// One solution at once, then a hopeless search for a way to put 30 pigeons in 29 holes.
fn one_then_endless() -> String {
    let pigeons: String = (0..30).map(|at| format!(" p{at}")).collect();
    let holes: String = (0..29).map(|at| format!(" h{at}")).collect();
    let options: String = (0..30 * 29).map(|at| format!("p{} h{}\n", at / 29, at % 29)).collect();
    format!("all{pigeons} |{holes}\nall{pigeons}\nall\n{options}")
}

#[test]
fn each_question_is_answered_in_text() {
    for (args, some, none) in [
        ("cover", "a x:N |3\nb x:N |-4\n\na b\n\n", ""),
        ("cover - --limit 1", "a x:N |3\nb x:N |-4\n\n", ""),
        ("cover --limit 0", "", ""),
        ("cover --count", "2\n", "0\n"),
        ("cover --count --limit 1", "1\n", "0\n"),
        ("cover --count --limit 3", "2\n", "0\n"),
        ("cover --min-cost", "-1\na x:N |3\nb x:N |-4\n", "none\n"),
        ("cover --min-cost --top 3", "-1\na x:N |3\nb x:N |-4\n\n0\na b\n\n", "none\n"),
    ] {
        assert_eq!([answers(args, SHIFTS), answers(args, IMPOSSIBLE)], [some, none], "{args}");
    }
}

#[test]
fn json_keeps_names_as_text_and_counts_whole() {
    let text = "\"a\\ | x\n\"a\\ x:é |2\n";
    let options = json!([{"items": ["\"a\\", "x:é"], "cost": 2}]);
    for args in ["cover --format json", "--format json cover --min-cost --top 2"] {
        let expected = json!({"cost": 2, "options": options, "proved": true});
        assert_eq!(records(&answers(args, text)), [expected]);
        assert_eq!(records(&answers(args, SHIFTS)).len(), 2);
    }
    let none = records(&answers("cover --min-cost --format json", IMPOSSIBLE));
    assert_eq!(none, [json!({"cost": null, "options": null, "proved": true})]);

    let items: Vec<_> = (0..100).map(|item| item.to_string()).collect();
    let doubled = format!("{}\n{1}\n{1}\n", items.join(" "), items.join("\n"));
    let count = format!("{{\"count\":{},\"proved\":true}}\n", 1u128 << 100);
    assert_eq!(answers("cover --count --format json", &doubled), count);
}

#[test]
fn parts_hold_every_solution_once() {
    let solutions = |text: &str| {
        let mut solutions: Vec<_> = text.split_terminator("\n\n").map(String::from).collect();
        solutions.sort();
        solutions
    };
    let (problem, mut together) = (queens(8), String::new());
    for part in 1..=3 {
        let list = answers(&format!("cover --part {part}/3"), &problem);
        let count = answers(&format!("cover --count --part {part}/3 --threads {part}"), &problem);
        assert_eq!(count, format!("{}\n", solutions(&list).len()));
        together += &list;
    }
    assert_eq!(solutions(&together).len(), 92);
    assert_eq!(solutions(&together), solutions(&answers("cover", &problem)));
}

#[test]
fn bad_input_and_bad_options_are_refused() {
    let files = [("bad", "a\n\nb\n"), ("many", "1:2|a\na\n"), ("good", SHIFTS), ("out", "old")];
    let folder = Folder::with(&files);
    for (args, message) in [
        ("cover bad -o out", "bad:3: the item \"b\" is not declared\nout: left unchanged"),
        ("cover many", "many:1: multiplicities are not supported"),
        ("cover missing", "missing: cannot open"),
        ("cover good -o good", "refusing to write onto an input"),
        ("cover good --engine auto", "'--engine' cannot be used with 'cover'"),
        ("--engine dlx cover good", "'--engine' cannot be used with 'cover'"),
        ("cover good --weights good", "'--weights' cannot be used with 'cover'"),
        ("--minimize cover good", "'--minimize' cannot be used with 'cover'"),
        ("cover good --format svg", "'--format svg' cannot be used with 'cover'"),
        ("cover good --top 2", "--min-cost"),
        ("cover good --top 2 --count", "cannot be used with"),
        ("cover good --min-cost --count", "cannot be used with"),
        ("cover good --min-cost --limit 2", "cannot be used with"),
        ("cover good --part 0/2", "expected I/N"),
        ("cover good --part 3/2", "expected I/N"),
    ] {
        fails(&mut folder.command(args), "", message);
    }
    assert_eq!(folder.read("out"), "old");
    folder.command("cover good --count -o out").assert().success().stdout("").stderr("");
    assert_eq!(folder.read("out"), "2\n");
}

#[test]
fn warnings_and_stats_go_to_standard_error() {
    let text = format!("a | x\na\n{}", "x\n".repeat(25));
    let run = command("cover --count --stats").write_stdin(text).assert().success().stdout("1\n");
    let error = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(error.starts_with("<stdin>:3: warning: this option has no primary item"), "{error}");
    assert!(error.contains("<stdin>:13: warning: from here on, 15 more dropped"), "{error}");
    assert!(error.contains("\nnodes: "), "{error}");
}

#[test]
fn the_time_limit_marks_what_is_not_proved() {
    let timed =
        |args, text: &str| answers_with_code(3, &format!("cover --time-limit 0.2 {args}"), text);
    assert!(timed("--count", &queens(18)).starts_with(">="));
    assert!(timed("", &one_then_endless()).ends_with("p29\n\n?\n"));
    let last = records(&timed("--format json", &one_then_endless())).pop();
    assert_eq!(last, Some(json!({"cost": null, "options": null, "proved": false})));
    let cheapest = timed("--min-cost --top 1000000", &queens(18));
    assert!(cheapest.starts_with("<=0\n") || cheapest == "?\n");
}

#[cfg(unix)]
#[test]
fn a_solution_does_not_wait_for_the_next_and_ctrl_c_ends_the_list() {
    let folder = Folder::with(&[("slow", &one_then_endless())]);
    let run = Running::start(&format!("cover {}", folder.path("slow").display()));
    assert!(run.line().starts_with("all p0"));
    let kill = Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status();
    assert!(kill.unwrap().success());
    let (status, rest) = run.end();
    assert_eq!((status.code(), rest.join("\n").as_str()), (Some(3), "\n?"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_list_ends_when_it_cannot_be_written() {
    let folder = Folder::with(&[("queens", &queens(18))]);
    let mut closed = folder.shell("\"$0\" cover queens | head -n 1");
    closed.assert().success().stdout("r0 c0 a0 b18\n").stderr("");
    fails(&mut folder.command("cover queens -o /dev/full"), "", "cannot write");
}
