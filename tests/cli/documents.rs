//! The manual page and the completion scripts.

use crate::support::*;

/// The commands that the help lists.
pub fn commands() -> Vec<String> {
    let help = answers("--help", "");
    let list = help.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let names = list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<_> = names.filter(|name| !["", "help"].contains(name)).map(Into::into).collect();
    assert!(names.len() > 5, "{names:?}");
    names
}

/// The long options that a command's help describes, without their dashes.
fn options(command: &str) -> Vec<String> {
    let help = answers(&format!("{command} --help"), "");
    let lines = help.lines().filter(|line| line.trim_start().starts_with('-'));
    lines.filter_map(|line| line.split_once("--")?.1.split(' ').next().map(Into::into)).collect()
}

#[test]
fn the_manual_page_covers_every_command_and_option() {
    let page = answers("man", "").replace("\\-", "-");
    assert_eq!(page.matches("\n.TH ").count(), 1);
    for command in commands() {
        assert!(page.contains(&format!(".SH \"TARGET-SUDOKU {}\"", command.to_uppercase())));
        for option in options(&command) {
            assert!(page.contains(&format!("\\fB--{option}\\fR")), "{command} --{option}");
        }
    }
}

#[test]
fn every_shell_learns_every_command_and_option() {
    let words: Vec<String> =
        commands().into_iter().flat_map(|name| options(&name).into_iter().chain([name])).collect();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = answers(&format!("completions {shell}"), "");
        for word in &words {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_the_options_of_a_command() {
    let script = r#"source <(target-sudoku completions bash)
        COMP_WORDS=(target-sudoku generate --un) COMP_CWORD=2
        function=$(complete -p target-sudoku | sed 's/.*-F \([^ ]*\).*/\1/')
        $function target-sudoku --un generate
        echo "${COMPREPLY[@]}""#;
    let folder = Folder::with(&[("script", script)]);
    folder.shell(r#"PATH="${0%/*}:$PATH" bash script"#).assert().success().stdout("--unique\n");
}

#[test]
fn documents_take_only_an_output_file() {
    let folder = Folder::with(&[]);
    for document in ["man", "completions zsh"] {
        for args in [format!("{document} -o out"), format!("-o out {document}")] {
            folder.command(&args).assert().success().stdout("");
            assert_eq!(folder.read("out"), answers(document, ""));
            std::fs::remove_file(folder.path("out")).unwrap();
        }
        for option in ["--format json", "--time-limit 1", "--threads 1", "--stats", "--engine dlx"]
        {
            fails(&mut command(&format!("{document} {option}")), "", "cannot be used with");
            fails(&mut command(&format!("{option} {document}")), "", "cannot be used with");
        }
    }
    fails(&mut command("completions csh"), "", "possible values");
}
