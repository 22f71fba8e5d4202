//! Ctrl-C ends the run, after what is known of the puzzle in hand.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::running::Running;
use crate::support::*;

const SIGINT: i32 = 2;

fn press_ctrl_c(run: &Running) {
    let kill = Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status();
    assert!(kill.unwrap().success());
}

/// Waits until the run has used a tenth of a second of processor time, so is deep in a search.
fn wait_until_busy(run: &Running) {
    let ticks = || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", run.id())).unwrap();
        stat.split(' ').nth(13).unwrap().parse::<u64>().unwrap()
    };
    let start = Instant::now();
    while ticks() < 10 {
        assert!(start.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn the_puzzle_in_hand_is_the_last_to_be_answered() {
    for args in ["count --threads 1", "count --threads 3"] {
        let mut run = Running::start(args);
        run.send(&format!("{0}\n{1}\n{0}\n{1}\n", clash(), empty_grid()));
        run.expect("0");
        wait_until_busy(&run);
        press_ctrl_c(&run);
        let (status, rest) = run.end();
        assert_eq!((status.code(), rest.len()), (Some(3), 1));
        assert!(rest[0].starts_with(">="));
    }
}

#[test]
fn a_quick_repeat_does_not_cost_the_answer() {
    let mut run = Running::start("count --threads 2");
    run.send(&format!("{}\n", empty_grid()));
    wait_until_busy(&run);
    // The run may be over before the last of them.
    let script = format!("for _ in 1 2 3 4 5 6 7 8; do kill -INT {}; done", run.id());
    Command::new("sh").args(["-c", &script]).output().unwrap();
    let (_, rest) = run.end();
    assert!(rest[0].starts_with(">="));
}

#[test]
fn a_run_that_waits_for_input_ends() {
    for (args, puzzles) in [("--threads 1", 1), ("--threads 3", 5)] {
        let mut run = Running::start(args);
        run.send(&format!("{FIRST}\n").repeat(puzzles));
        (0..puzzles).for_each(|_| run.expect("2829"));
        press_ctrl_c(&run);
        let (status, rest) = run.end();
        assert!(status.signal() == Some(SIGINT) || status.code() == Some(3));
        assert!(rest.is_empty());
    }
}

#[test]
fn a_hunt_for_a_rare_puzzle_ends() {
    let run = Running::start("generate --unique --clues 17 --seed 1");
    wait_until_busy(&run);
    press_ctrl_c(&run);
    assert_eq!(run.end().0.signal(), Some(SIGINT));
}

#[test]
fn the_output_file_is_left_unchanged() {
    let folder = Folder::with(&[("out", "old\n")]);
    let mut run = Running::start(&format!("count -o {}", folder.path("out").display()));
    run.send(&format!("{}\n", empty_grid()));
    wait_until_busy(&run);
    press_ctrl_c(&run);
    assert_eq!(run.end().0.code(), Some(3));
    assert_eq!((folder.read("out").as_str(), folder.file_count()), ("old\n", 1));
}

#[test]
fn a_second_ctrl_c_ends_a_run_that_cannot_write() {
    let folder = Folder::with(&[]);
    folder.shell("mkfifo fifo").assert().success();
    let mut run = Running::start(&format!("list -o {}", folder.path("fifo").display()));
    let _never_read = fs::File::open(folder.path("fifo")).unwrap();
    run.send(&format!("{}\n", empty_grid()));
    // Time to fill the pipe. A run that has not yet done so ends at the first Ctrl-C.
    for _ in 0..2 {
        thread::sleep(Duration::from_millis(500));
        press_ctrl_c(&run);
    }
    assert!(!run.end().0.success());
}
