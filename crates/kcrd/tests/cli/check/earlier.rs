//! Reading the base: from files, and from git.

use std::path::Path;
use std::process::Command;

use super::{CLONE_SET, brief, report_in};
use crate::run::{folder, kcrd_in};

const TORN: &str = "apiVersion: v1\nkind: Service\nmetadata: [\n";

#[test]
fn a_base_that_cannot_be_read_stops_the_run_unless_that_is_waived() {
    for (old, cause) in [
        ("", "holds no object"),
        ("---\n# Source: a/templates/a.yaml\n", "holds no object"),
        (
            "Error: chart not found\n",
            "old.yaml:1: this document is no",
        ),
        ("Error: release: not found\n", "old.yaml:1:"),
        ("{apiVersion: v1, kind: Status, code: 403}", "old.yaml:1:"),
        (&format!("{CLONE_SET}---\n{TORN}"), "invalid YAML"),
    ] {
        let folder = folder(&[("old.yaml", old), ("new.yaml", CLONE_SET)]);
        let run = |more: &[&str]| {
            let args = [&["check", "--base=old.yaml", "new.yaml"], more].concat();
            kcrd_in(folder.path(), &args, "")
        };
        let (refused, waived) = (run(&[]), run(&["--ignore=base.unreadable"]));
        assert_eq!(
            (refused.code, refused.stdout.as_str()),
            (2, ""),
            "{refused}"
        );
        assert!(refused.stderr.contains(cause), "{refused}");
        assert!(
            waived.code == 0 && waived.stderr.contains(cause),
            "{waived}"
        );

        let piped = kcrd_in(folder.path(), &["check", "--base=-", "new.yaml"], old);
        assert_eq!(piped.code, 2, "{piped}");
    }
}

#[test]
fn a_failed_command_is_seen_in_a_folder_too() {
    let other = ("old/other.yaml", super::SIDECAR_SET);
    for left in ["", "Error: no chart\n\nUse --debug to see more\n"] {
        for (old, code) in [
            (&[("old/all.yaml", left)][..], 2),
            (&[("old/web.yaml", left), other], 2),
            (&[("old/unused.yaml", left), other], 0),
            (&[("old/web.yaml", "# Switched off.\n")], 0),
        ] {
            let folder = folder(&[old, &[("new/web.yaml", CLONE_SET)]].concat());
            let run = kcrd_in(folder.path(), &["check", "--base=old", "new"], "");
            let is_refused = run.stderr.contains("[base.unreadable]");
            assert_eq!((run.code, is_refused), (code, code == 2), "{old:?}: {run}");
        }
    }
}

#[test]
fn nothing_deployed_is_an_empty_folder_or_an_empty_list() {
    let list = "apiVersion: v1\nitems: []\nkind: List\n";
    let files = [
        ("old/README.md", ""),
        ("none.yaml", list),
        ("new.yaml", CLONE_SET),
    ];
    for line in ["--base=old new.yaml", "--base=none.yaml new.yaml"] {
        assert_eq!(brief(&report_in(&files, line)), [""; 0]);
    }
}

#[test]
fn what_the_input_leaves_out_the_base_does_too() {
    let files = [
        ("new/kcrd.toml", "exclude = ['/deploy/drafts']"),
        ("new/deploy/web.yaml", CLONE_SET),
        ("old/deploy/web.yaml", CLONE_SET),
        ("old/deploy/drafts/torn.yaml", TORN),
    ];
    let folder = folder(&files);
    let args = ["check", "--base=../old/deploy", "deploy"];
    let run = || kcrd_in(&folder.path().join("new"), &args, "");
    assert_eq!(run().code, 0, "{}", run());
    std::fs::write(folder.path().join("old/deploy/torn.yaml"), TORN).unwrap();
    assert_eq!(run().code, 2, "{}", run());
}

pub(super) fn git(folder: &Path, args: &[&str]) -> String {
    let identity = ["-c", "user.name=CI", "-c", "user.email=ci@example.com"];
    let mut command = Command::new("git");
    let output = command
        .current_dir(folder)
        .args(identity)
        .args(args)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// A repository whose only commit has these files.
pub(super) fn committed(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = folder(files);
    git(folder.path(), &["init", "--quiet"]);
    git(folder.path(), &["add", "."]);
    git(folder.path(), &["commit", "--quiet", "--message=Base"]);
    folder
}

#[test]
#[ignore = "needs git"]
fn tools_a_base_from_git_leaves_the_work_tree_alone() {
    let old = include_str!("../../fixtures/repository/deploy/search.yaml");
    let folder = committed(&[("a b/web.yaml", old), (".gitattributes", "* export-ignore")]);
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("a b/web.yaml", &old.replace("app: search", "app: find"));
    write("new.yaml", CLONE_SET);
    git(folder.path(), &["add", "new.yaml"]);
    let state = || {
        let index = std::fs::read(folder.path().join(".git/index")).unwrap();
        (
            index,
            git(
                folder.path(),
                &["--no-optional-locks", "status", "--porcelain"],
            ),
        )
    };
    let before = state();
    for (inside, paths) in [("", &["."][..]), ("a b", &["web.yaml", "../new.yaml"])] {
        let args = [&["check", "--base-ref=HEAD"], paths].concat();
        let run = kcrd_in(&folder.path().join(inside), &args, "");
        assert!(
            run.code == 1 && run.stdout.contains("at spec.selector"),
            "{run}"
        );
    }
    assert_eq!(state(), before);

    for reference in ["origin/main", "--all", "HEAD; echo"] {
        let run = kcrd_in(
            folder.path(),
            &["check", &format!("--base-ref={reference}"), "."],
            "",
        );
        assert!(
            run.code == 2 && run.stderr.contains("git has no commit"),
            "{run}"
        );
    }
}

#[test]
#[ignore = "needs git"]
fn tools_a_broken_file_of_the_commit_is_named_as_git_names_it() {
    let folder = committed(&[("deploy/web.yaml", TORN)]);
    std::fs::write(folder.path().join("deploy/web.yaml"), CLONE_SET).unwrap();
    let run = kcrd_in(folder.path(), &["check", "--base-ref=HEAD", "deploy"], "");
    assert!(
        run.code == 2 && run.stderr.contains(" HEAD:deploy/web.yaml:"),
        "{run}"
    );
}

#[test]
#[ignore = "needs git"]
fn tools_a_renamed_folder_keeps_its_base() {
    let old = include_str!("../../fixtures/repository/deploy/search.yaml");
    let folder = committed(&[("deploy/shop/web.yaml", old), ("torn.yaml", TORN)]);
    git(folder.path(), &["mv", "deploy", "cluster"]);
    let new = old.replace("app: search", "app: find");
    std::fs::write(folder.path().join("cluster/shop/web.yaml"), new).unwrap();
    for path in ["cluster", "cluster/shop"] {
        let run = kcrd_in(folder.path(), &["check", "--base-ref=HEAD", path], "");
        assert!(run.stdout.contains("at spec.selector"), "{run}");
    }
}
