//! Bad input exits 2 with file, line and cause, after the answers before it and no others.

use crate::support::*;

/// Checks the error for `damaged`, which starts on line 2 between two good puzzles.
#[track_caller]
fn refused(damaged: &str, message: &str) {
    let folder = Folder::with(&[("in", &format!("{FIRST}\n{damaged}\n{SECOND}\n"))]);
    for args in ["in --threads 1", "in --threads 3"] {
        fails(&mut folder.command(args), "2829\n", message);
    }
}

#[test]
fn no_puzzle() {
    fails(command("").write_stdin(" \n\n"), "", "<stdin>:1: no puzzle");
    let folder = Folder::with(&[("a", FIRST), ("empty", "")]);
    fails(&mut folder.command("a empty a"), "2829\n", "empty:1: no puzzle");
}

#[test]
fn a_missing_file_or_a_folder() {
    let folder = Folder::with(&[("a", FIRST)]);
    fails(&mut folder.command("a missing a"), "2829\n", "missing: cannot open");
    fails(&mut folder.command("a . a"), "2829\n", "cannot");
}

#[test]
fn eighty_numbers() {
    let message = "the grid that starts here has only 80 of its 81 cells";
    fails(command("").write_stdin(numbers(&FIRST[1..], 20)), "", &format!("<stdin>:1: {message}"));
    refused(&numbers(&FIRST[1..], 20), &format!("in:2: {message}"));
}

#[test]
fn a_damaged_puzzle_borrows_nothing_from_the_next() {
    let (short, long) = (&FIRST[1..], format!("{FIRST}0"));
    refused(&(numbers(short, 9) + &numbers(SECOND, 9)), "in:10: a row has 9 cells, not 8");
    refused(&(numbers(short, 81) + &numbers(SECOND, 81)), "in:2: a grid has 81 cells, not 80");
    refused(&(numbers(&long[..10], 10) + &numbers(&long[10..], 9)), "in:2: a row has 9 cells");
}

#[test]
fn a_number_out_of_range() {
    for word in ["10", "-1", "x"] {
        let damaged = numbers(FIRST, 9).replacen('5', word, 1);
        refused(&damaged, &format!("in:3: \"{word}\" is not a number from 0 to 9"));
    }
}

#[test]
fn a_short_long_or_misspelt_line() {
    refused(&FIRST[1..], "in:2: a grid has 81 cells, not 80");
    refused(&format!("{FIRST}0"), "in:2: a grid has 81 cells, not 82");
    refused(&FIRST.replace('5', "S"), "in:2: 'S' is neither a digit nor a blank");
}

#[test]
fn binary_data() {
    fails(command("").write_stdin([0xff, 0, 0x80].repeat(27)), "", "<stdin>:1: ");
}

#[test]
fn a_line_past_the_limit() {
    refused(&"0".repeat((16 << 20) + 1), "in:2: the line is longer than the limit of 16 MiB");
}

#[test]
fn damage_deep_in_a_batch() {
    let good = format!("{}\n", "1".repeat(81)).repeat(50_000);
    let folder = Folder::with(&[("in", &format!("{good}123\n{good}"))]);
    fails(&mut folder.command("in --threads 4"), &"-1\n".repeat(50_000), "in:50001: ");
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused_within_a_gigabyte() {
    let folder = Folder::with(&[("in", FIRST)]);
    for (source, args, message) in [
        ("tr '\\0' 1 </dev/zero", "", "longer than the limit of 16 MiB"),
        ("tr '\\0' 1 </dev/zero", "in --weights -", "longer than the limit of 16 MiB"),
        ("tr '\\0' 1 </dev/zero", "cover", "longer than the limit of 256 MiB"),
        ("yes [", "", "nested deeper than the limit"),
        ("cat /dev/zero", "cover", "this is not text"),
    ] {
        let script = format!("ulimit -v 1048576; {source} | $0 {args}");
        fails(&mut folder.shell(&script), "", message);
    }
}
