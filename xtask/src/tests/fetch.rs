//! `fetch` and `pin`, on a local git repository.

use std::fs;

use serde_json::json;

use super::{Checkout, FILE, SPEC, assert_contains, commit, widget};
use crate::{files, git};

/// A checkout whose releases are tags of the repository in `remote/`.
fn with_remote() -> Checkout {
    let mut checkout = Checkout::new();
    let remote = checkout.path("remote");
    for release in checkout.catalog.releases.iter_mut().rev() {
        let crd = (FILE.to_owned(), widget(release.is_current).to_string());
        let notes = ("README.md".to_owned(), "No CRD.".to_owned());
        files::write_all(&remote.join("config/crd/bases"), &[crd, notes]).unwrap();
        release.origin.commit = commit(&remote);
        git::text(
            &remote,
            &[
                "update-ref",
                &format!("refs/tags/{}", release.origin.tag.as_ref().unwrap()),
                "HEAD",
            ],
        )
        .unwrap();
    }
    checkout.expect(0, "pin --upstream ./upstream");
    checkout
}

#[test]
fn fetched_files_are_verified_and_then_used() {
    let mut checkout = with_remote();
    for _ in 0..2 {
        assert_contains(
            &checkout.expect(0, "fetch"),
            "target/upstream match the lock",
        );
    }
    assert_contains(&checkout.expect(0, "check"), "target/upstream/acme-v1");
    checkout.edit_types(SPEC, "nullable", json!(true));
    assert_contains(
        &checkout.expect(1, "diff --release acme-v1"),
        ".spec: nullable: absent -> true",
    );
}

#[test]
fn pin_gets_the_files_itself() {
    let checkout = with_remote();
    let before = checkout.schemas();
    fs::remove_file(checkout.project.lock()).unwrap();
    checkout.expect(0, "pin");
    assert_eq!(checkout.schemas(), before);
}

#[test]
fn a_release_without_a_tag_is_fetched_by_its_commit() {
    let mut checkout = with_remote();
    checkout.catalog.releases[0].origin.tag = None;
    git::text(&checkout.path("remote"), &["tag", "--delete", "v2"]).unwrap();
    checkout.expect(0, "pin");
    assert_contains(&checkout.expect(0, "check"), "target/upstream/acme-v2");
}

#[test]
fn a_moved_tag_is_refused() {
    let checkout = with_remote();
    git::text(
        &checkout.path("remote"),
        &["update-ref", "refs/tags/v1", "HEAD"],
    )
    .unwrap();
    for task in ["fetch", "pin"] {
        checkout.expect_error(task, "cannot fetch acme-v1: refs/tags/v1 points to");
    }
}

#[test]
fn files_that_do_not_match_the_lock_are_not_kept() {
    let checkout = with_remote();
    fs::write(
        checkout.path("upstream/acme-v1").join(FILE),
        widget(true).to_string(),
    )
    .unwrap();
    checkout.expect(0, "pin --upstream ./upstream");
    checkout.expect_error(
        "fetch",
        "acme-v1/example.com_widgets.yaml has another SHA-256",
    );
    assert_eq!(fs::read_dir(&checkout.project.target).unwrap().count(), 0);
}

#[test]
fn a_failed_fetch_keeps_the_earlier_files() {
    let checkout = with_remote();
    checkout.expect(0, "fetch");
    fs::remove_dir_all(checkout.path("remote")).unwrap();
    checkout.expect_error("fetch", "cannot fetch acme-v2: `git fetch");
    assert_contains(&checkout.expect(0, "check"), "target/upstream/acme-v2");
}
