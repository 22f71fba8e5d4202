//! Answers appear while the run goes on.

use crate::puzzles;
use crate::running::Running;
use crate::support::*;

#[test]
fn each_answer_comes_before_more_input() {
    for args in ["--threads 1", "--threads 3"] {
        let mut run = Running::start(args);
        for _ in 0..20 {
            run.send(&format!("{}{}", numbers(FIRST, 9), &SECOND[..40]));
            run.expect("2829");
            run.send(&format!("{}\n", &SECOND[40..]));
            run.expect("2852");
        }
    }
}

#[test]
fn answers_do_not_wait_for_an_endless_puzzle() {
    let quick = format!("{}\n", "1".repeat(81));
    for args in ["count --threads 1", "count --threads 2"] {
        let mut run = Running::start(args);
        run.send(&format!("{}{}\n{quick}", quick.repeat(3000), empty_grid()));
        (0..3000).for_each(|_| run.expect("0"));
    }
}

#[test]
fn answers_do_not_wait_for_a_slow_puzzle_with_many_clues() {
    let quick = format!("{}\n", "1".repeat(81));
    // Two full rows leave trillions of completions.
    let slow = format!("{}{}\n", &puzzles::seeded(1, 81).to_string()[..18], ".".repeat(63));
    for args in ["count --engine bitmask --threads 1", "count --engine bitmask --threads 2"] {
        let mut run = Running::start(args);
        run.send(&format!("{}{slow}{quick}", quick.repeat(3000)));
        (0..3000).for_each(|_| run.expect("0"));
    }
}

#[cfg(unix)]
#[test]
fn an_endless_list_flows_until_its_pipe_closes() {
    let input = format!("{0}\n{0}\n", empty_grid());
    let script = "$0 list --threads 2 in | head -n 100000 | uniq | grep -c ' '";
    Folder::with(&[("in", &input)]).shell(script).assert().stdout("100000\n").stderr("");
}

#[cfg(target_os = "linux")]
#[test]
fn one_puzzle_or_one_thread_starts_no_thread() {
    for (args, puzzles) in [("--threads 4", 1), ("--threads 1", 50)] {
        let mut run = Running::start(args);
        run.send(&format!("{FIRST}\n").repeat(puzzles));
        (0..puzzles).for_each(|_| run.expect("2829"));
        let threads = std::fs::read_dir(format!("/proc/{}/task", run.id())).unwrap();
        assert_eq!(threads.count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_an_endless_run_silently() {
    let script = format!("yes {FIRST} 2>/dev/null | $0 --threads 2 | head -n 1");
    Folder::with(&[]).shell(&script).assert().stdout("2829\n").stderr("");
}
