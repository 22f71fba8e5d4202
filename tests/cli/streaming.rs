//! Answers appear while the run goes on.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::support::*;

/// A running binary whose standard input stays open.
struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    fn start(args: &str) -> Running {
        let mut command = Command::new(BINARY);
        command.args(args.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Running { child, lines }
    }

    fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    #[track_caller]
    fn expect(&self, line: &str) {
        assert_eq!(self.lines.recv_timeout(PATIENCE).as_deref(), Ok(line));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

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

#[cfg(target_os = "linux")]
#[test]
fn one_puzzle_or_one_thread_starts_no_thread() {
    for (args, puzzles) in [("--threads 4", 1), ("--threads 1", 50)] {
        let mut run = Running::start(args);
        run.send(&format!("{FIRST}\n").repeat(puzzles));
        (0..puzzles).for_each(|_| run.expect("2829"));
        let threads = std::fs::read_dir(format!("/proc/{}/task", run.child.id())).unwrap();
        assert_eq!(threads.count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_an_endless_run_silently() {
    let script = format!("yes {FIRST} 2>/dev/null | $0 --threads 2 | head -n 1");
    Folder::with(&[]).shell(&script).assert().stdout("2829\n").stderr("");
}
