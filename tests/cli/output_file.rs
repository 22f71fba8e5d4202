//! `-o` replaces its file whole or not at all, and never an input.

use crate::support::*;

fn folder() -> Folder {
    Folder::with(&[("in", FIRST), ("out", "old\n")])
}

#[test]
fn a_file_is_created_or_replaced() {
    let folder = folder();
    for name in ["out", "new"] {
        folder.command(&format!("in -o {name}")).assert().success().stdout("").stderr("");
        assert_eq!(folder.read(name), "2829\n");
    }
    assert_eq!(folder.file_count(), 3);
}

#[test]
fn a_failed_run_changes_nothing_and_says_so() {
    let folder = folder();
    fails(&mut folder.command("in missing -o out"), "", "out: left unchanged");
    fails(folder.command("in - -o new").write_stdin("10"), "", "<stdin>:1: ");
    fails(&mut folder.command("in -o nowhere/out"), "", "nowhere/out: cannot write");
    assert_eq!((folder.read("out").as_str(), folder.file_count()), ("old\n", 2));
}

#[test]
fn an_input_is_refused_under_any_name() {
    let folder = folder();
    std::fs::hard_link(folder.path("in"), folder.path("twin")).unwrap();
    for args in ["in -o in", "in -o ./in", "in -o twin", "count twin -o in"] {
        fails(&mut folder.command(args), "", "refusing to write onto an input");
    }
    assert_eq!(folder.read("in"), FIRST);
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn an_input_is_refused_through_links_and_redirection() {
        let folder = folder();
        for script in ["ln -s in link; $0 in -o link", "$0 -o in <in", "$0 in >>in"] {
            fails(&mut folder.shell(script), "", "refusing to write onto an input");
        }
        assert_eq!(folder.read("in"), FIRST);
    }

    #[test]
    fn permissions_are_kept_or_follow_the_umask() {
        let folder = folder();
        fs::set_permissions(folder.path("out"), Permissions::from_mode(0o660)).unwrap();
        folder.shell("umask 022; $0 in -o out && $0 in -o new").assert().success();
        let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!((mode("out"), mode("new")), (0o660, 0o644));
    }

    #[test]
    fn a_symbolic_link_is_followed() {
        let folder = folder();
        for (link, target) in [("link", "out"), ("dangling", "new")] {
            symlink(target, folder.path(link)).unwrap();
            folder.command(&format!("in -o {link}")).assert().success();
            assert!(folder.path(link).is_symlink());
            assert_eq!(folder.read(target), "2829\n");
        }
    }

    #[test]
    fn devices_and_fifos_are_written_in_place() {
        let folder = folder();
        folder.command("in -o /dev/null").assert().success().stdout("");
        folder.command("in -o /dev/stdout").assert().success().stdout("2829\n");
        folder
            .shell("mkfifo fifo; $0 in -o fifo & cat fifo; test -p fifo")
            .assert()
            .success()
            .stdout("2829\n");
        folder.shell("$0 in -o /dev/stdout >>out").assert().success();
        assert_eq!(folder.read("out"), "old\n2829\n");
    }

    #[test]
    fn a_write_that_fails_halfway_keeps_the_old_file() {
        let folder = Folder::with(&[("in", &format!("{FIRST}\n").repeat(50)), ("out", "old\n")]);
        let script = "trap '' XFSZ; ulimit -f 1; $0 in --format line -o out";
        fails(&mut folder.shell(script), "", "out: cannot write");
        assert_eq!((folder.read("out").as_str(), folder.file_count()), ("old\n", 2));
    }

    #[test]
    fn a_killed_run_keeps_the_old_file_and_leaves_no_other() {
        for signal in ["KILL", "TERM"] {
            // The FIFO opens once the run has read `in`, and then keeps it waiting.
            let script =
                format!("mkfifo more; $0 in more -o out & exec 3>more; kill -{signal} $!; wait $!");
            let folder = folder();
            folder.shell(&script).assert().failure();
            assert_eq!((folder.read("out").as_str(), folder.file_count()), ("old\n", 3));
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_an_error() {
        let folder = folder();
        fails(&mut folder.command("in -o /dev/full"), "", "/dev/full: cannot write");
        fs::write(folder.path("dlx"), "a\na\n").unwrap();
        let sudoku = ["in in", "count in", "list in", "histogram in", "check in", "generate"];
        let others = ["cover dlx", "cover dlx --count", "cover dlx --min-cost", "--help"];
        for args in sudoku.iter().chain(&others) {
            let script = format!("$0 {args} >/dev/full");
            fails(&mut folder.shell(&script), "", "<stdout>: cannot write");
        }
    }
}
