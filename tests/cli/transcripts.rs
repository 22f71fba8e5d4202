//! The examples in the README, the manual and the help are run, and print what they say.
//!
//! In a transcript, a line that starts with `$ ` is a shell command. The lines up to the next one
//! are all that it prints, on both streams, except for empty lines at the end.

use std::fs;
use std::path::Path;

use crate::support::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Runs a transcript in a fresh folder, which is also the home folder and holds the sample files.
fn replay(source: &str, transcript: &str) {
    let folder = Folder::with(&[]);
    let samples = Path::new(ROOT).join("examples/puzzles");
    folder.shell(r#"mkdir examples && cp -R "$1" examples"#).arg(samples).assert().success();
    let transcript = format!("\n{transcript}");
    let mut steps = transcript.split("\n$ ");
    assert_eq!(steps.next(), Some(""), "{source}: a transcript starts with `$ `");
    for step in steps {
        let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
        let line = line.replace("cargo run --release -q --", "target-sudoku");
        assert!(
            !line.contains("cargo "),
            "{source}: put `{line}` in an `sh` block, which is not run"
        );
        let mut shell = folder.shell(&format!("exec 2>&1; PATH=\"${{0%/*}}:$PATH\"; {line}"));
        let run = shell.env("HOME", folder.path("")).env_remove("CLICOLOR_FORCE").output().unwrap();
        let printed = String::from_utf8_lossy(&run.stdout);
        assert_eq!(printed.trim_end(), expected.trim_end(), "{source}: $ {line}");
    }
}

/// Replays the `console` blocks of a page, and counts them.
fn replay_page(path: &Path) -> usize {
    let page = fs::read_to_string(path).unwrap();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    blocks.map(|block| replay(&path.display().to_string(), block)).count()
}

#[test]
fn the_readme_is_true() {
    assert!(replay_page(&Path::new(ROOT).join("README.md")) > 0);
}

#[test]
fn the_manual_is_true() {
    let files =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|file| file.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|end| end == "md"));
    assert!(pages.map(|page| replay_page(&page)).sum::<usize>() > 0);
}

#[test]
fn every_help_has_true_examples() {
    for command in crate::documents::commands().into_iter().chain([String::new()]) {
        let args = format!("{command} --help");
        let help = answers(&args, "");
        let (_, examples) = help.split_once("\nExamples:\n").expect(&args);
        let lines: Vec<&str> = examples.lines().map(str::trim_start).collect();
        replay(&args, &lines.join("\n"));
    }
}
