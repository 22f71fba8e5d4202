//! Exact-cover problems in Knuth's format.

use std::io::{self, Read};

use target_sudoku::cover::{BuildError, Builder, Solver};
use target_sudoku::read::{self, Cause, ReadError};

const PLAIN: &str = "| A comment\na b é | x y\na x:red |3\nb é y |-4\né x:red\n";
const OPTIONS: [&str; 3] = ["a x:red 3", "b é y -4", "é x:red 0"];

/// Each option's entries and cost.
fn options(text: impl AsRef<[u8]>) -> Vec<String> {
    let problem = read::cover(text.as_ref()).unwrap().problem;
    let spell = |option| {
        let entries: String = problem.entries(option).map(|entry| format!("{entry} ")).collect();
        format!("{entries}{}", problem.cost(option))
    };
    problem.options().map(spell).collect()
}

#[test]
fn files_are_read_however_they_were_saved() {
    let marked = format!("\u{feff}{PLAIN}");
    for text in [
        PLAIN.into(),
        PLAIN.trim_end().into(),
        PLAIN.replace('\n', "\r\n") + "\x1a",
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', " \n\n \t| indented | comment\n  "),
        PLAIN.replace(' ', "\t"),
        PLAIN.replace(' ', " \u{a0}"),
        PLAIN.replace("x:red |3", "|+03 x:red"),
        marked.clone(),
    ] {
        assert_eq!(options(&text), OPTIONS, "{text:?}");
    }
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(options(Vec::from_iter(marked.encode_utf16().flat_map(bytes))), OPTIONS);
    }
    assert_eq!(options([b" | caf\xe9\n", PLAIN.as_bytes()].concat()), OPTIONS);
}

#[test]
fn an_option_with_no_primary_item_is_dropped() {
    let file = read::cover("a | x\nx\na\n\nx:red |2\n".as_bytes()).unwrap();
    assert_eq!((file.problem.options().len(), file.dropped), (1, vec![2, 5]));
}

#[test]
fn dropped_options_do_not_pile_up_without_end() {
    let text = format!("a | x\n{}", "x\n".repeat(Builder::MAX_OPTIONS + 1));
    let error = read::cover(text.as_bytes()).unwrap_err();
    assert!(matches!(error.cause, Cause::Problem(BuildError::TooManyOptions)));
}

#[test]
fn faults_are_refused_with_their_line() {
    for (text, message) in [
        (&b""[..], "line 1: no items found"),
        (b"| only a comment\n", "line 1: no items found"),
        (b"\na b a", "line 2: the item \"a\" is declared twice"),
        (b"a | x | y", "line 1: the items are divided by more than one `|`"),
        (b"a b|x", "line 1: \"b|x\" is not a valid name"),
        (b"a 2|b\na b", "line 1: multiplicities are not supported, and \"2|b\" has one"),
        (b"0:3|a b", "line 1: multiplicities are not supported"),
        (b"a | 2|x", "line 1: multiplicities are not supported"),
        (b"a\na\na b", "line 3: the item \"b\" is not declared"),
        (b"a | x\nx y", "line 2: the item \"y\" is not declared"),
        (b"a\na a", "line 2: the item \"a\" is repeated"),
        (b"a\na:red", "line 2: the item \"a\" is primary"),
        (b"a\na |1.5", "line 2: \"|1.5\" is not a cost"),
        (b"a\na |1,000", "line 2: \"|1,000\" is not a cost"),
        (b"a 5\na | 5", "line 2: \"|\" is not a cost"),
        (b"a\na|5", "line 2: \"a|5\" is not a cost"),
        (b"a\na |9223372036854775808", "line 2: \"|9223372036854775808\" is not a cost"),
        (b"a b\na |9223372036854775807\nb |1", "line 3: the costs are too large"),
        (b"a\na |1 |2", "line 2: an option has at most one `|`"),
        (b"caf\xe9\ncaf\xe8", "line 1: this is not text"),
    ] {
        let error = read::cover(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let error = read::cover("a\nb".as_bytes()).unwrap_err();
    assert!(matches!(error.cause, Cause::Problem(BuildError::Undeclared(_))));
}

#[test]
fn lines_may_be_long_but_not_endless() {
    let items: String = (0..400_000).map(|item| format!("{item:050} ")).collect();
    let problem = read::cover(format!("{items}\n{items}").as_bytes()).unwrap().problem;
    assert_eq!(Solver::new().count(&problem).value, 1u8.into());

    let error = read::cover(b"a\n".chain(io::repeat(b'a'))).unwrap_err();
    assert!(matches!(error, ReadError { line: 2, cause: Cause::LongLine(_), .. }));
    assert!(error.to_string().contains("256 MiB"));
}
