//! Where options may stand, and which are refused.

use crate::support::*;

#[test]
fn options_stand_on_either_side_of_files_and_commands() {
    let folder = Folder::with(&[("a", FIRST)]);
    folder.command("a --engine scan a").assert().success().stdout("2829\n2829\n");
    for args in ["-o out --threads 1 count --limit 1 a", "count a --limit 1 -o out --threads 1"] {
        std::fs::write(folder.path("out"), "old").unwrap();
        folder.command(args).assert().success().stdout("");
        assert_eq!(folder.read("out"), "1\n");
    }
}

#[test]
fn senseless_options_are_refused() {
    for (args, message) in [
        ("count --exhaustive", "--exhaustive"),
        ("--exhaustive count", "--exhaustive"),
        ("count --format line", "--format"),
        ("--format score count", "--format"),
        ("a --stats count", "files must come after"),
        ("a count", "files must come after"),
        ("--top 2 list", "--top"),
        ("--minimize histogram", "--minimize"),
        ("--top 0", "1..=1000000"),
        ("--top 1000001", "1..=1000000"),
        ("--top 2 --format svg", "--format svg"),
        ("list --format svg", "--format svg"),
        ("--format judge", "--format judge"),
        ("--weights w count", "--weights"),
        ("check --weights w", "--weights"),
        ("generate --weights w", "--weights"),
        ("--weights -", "both weights and puzzles"),
        ("generate --time-limit 1", "--time-limit"),
        ("--time-limit 0", "seconds"),
        ("--time-limit nan", "seconds"),
        ("--time-limit 1e300", "seconds"),
        ("--limit 2", "--limit"),
        ("--engine guess", "possible values"),
        ("--threads 0", "1..=1024"),
        ("--threads 1000000", "1..=1024"),
    ] {
        fails(command(args).write_stdin(FIRST), "", message);
    }
}

#[test]
fn stats_add_up_over_threads_on_standard_error() {
    let count: u64 = answers("count", SECOND).trim().parse().unwrap();
    let input = format!("{SECOND}\n").repeat(3);
    let run = command("--exhaustive --stats --threads 2").write_stdin(input).assert();
    let run = run.success().stdout("2852\n2852\n2852\n");
    let stats = String::from_utf8_lossy(&run.get_output().stderr);
    let visited = format!("completions visited: {}\n", 3 * count);
    for part in ["puzzles: 3\n", "time: ", "nodes: ", &visited] {
        assert!(stats.contains(part), "{part:?} is not in {stats:?}");
    }
}

/// The slow puzzle is put off and started again, after work on those behind it has begun.
#[test]
fn stats_count_no_work_twice() {
    let work = |args: &str, input: &str| {
        let run =
            command(&format!("count --engine bitboard --stats {args}")).write_stdin(input).assert();
        let stats = String::from_utf8(run.success().get_output().stderr.clone()).unwrap();
        let number =
            |line| stats.lines().nth(line).unwrap().rsplit(' ').next().unwrap().parse::<u64>();
        [number(2).unwrap(), number(3).unwrap()]
    };
    let (quick, slow) = (format!("{FIRST}\n"), format!("{}\n", crate::puzzles::seeded(1, 21)));
    let (each, once) = (work("", &quick), work("", &slow));
    for threads in ["--threads 1", "--threads 3"] {
        let all = work(threads, &format!("{0}{slow}{0}", quick.repeat(500)));
        assert_eq!(all, [0, 1].map(|at| 1000 * each[at] + once[at]));
    }
}
