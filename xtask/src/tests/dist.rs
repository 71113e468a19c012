//! The archive, and the scripts that install it for the GitHub Action and the pre-commit hook.
//!
//! Shell scripts stand in for kcrd and for cargo.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use super::{assert_contains, commit};
use crate::project::Project;
use crate::{dist, git};

const SCRIPTS: &str = ".github/actions/check";
const CARGO: &str = r#"until test "$1" = --root; do shift; done
    printf '#!/bin/sh\necho built "$@"\n' > "$2/bin/kcrd" && chmod +x "$2/bin/kcrd""#;

/// A script cannot run while another thread's child still holds it open for writing.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A checkout whose public address is the folder `site`, which has this version's archive.
struct Site {
    dir: TempDir,
    archive: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Site {
    fn new() -> Self {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let (dir, project) = (tempfile::tempdir().unwrap(), Project::of_this_checkout());
        let root = dir.path();
        for name in ["install", "pre-commit", "run"] {
            let text = fs::read_to_string(project.root.join(SCRIPTS).join(name)).unwrap();
            script(&root.join(SCRIPTS).join(name), &text);
        }
        let manifest = fs::read_to_string(project.root.join("Cargo.toml")).unwrap();
        let address = format!("repository = \"file://{}/site\"", root.display());
        let lines = manifest.lines().map(|it| {
            if it.starts_with("repository =") {
                &address
            } else {
                it
            }
        });
        fs::write(root.join("Cargo.toml"), Vec::from_iter(lines).join("\n")).unwrap();
        script(&root.join("tools/cargo"), &format!("#!/bin/sh\n{CARGO}"));
        script(&root.join("kcrd"), "#!/bin/sh\necho archived \"$@\"");
        let release = root.join("site/releases/download").join(TAG);
        let archive = dist::pack(&project, &root.join("kcrd"), &release).unwrap();
        Self {
            dir,
            archive,
            _turn,
        }
    }

    #[track_caller]
    fn expect(&self, code: i32, line: &str) -> String {
        let (root, path) = (self.dir.path().display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("bash");
        shell.args(["-ec", line]).current_dir(&self.dir).env_clear();
        let output = shell
            .env("PATH", format!("{root}/{SCRIPTS}:{root}/tools:{path}"))
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{text}");
        text
    }
}

const TAG: &str = concat!("v", env!("CARGO_PKG_VERSION"));

fn script(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
    fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[ignore = "needs bash, curl and tar"]
fn tools_a_tag_installs_its_archive_and_any_other_revision_is_built() {
    let site = Site::new();
    let listing = site.expect(0, &format!("tar -tzf {}", site.archive.display()));
    for name in [
        "/kcrd\n",
        "/LICENSE",
        "/completions/_kcrd",
        "/completions/kcrd.fish",
    ] {
        assert_contains(&listing, name);
    }
    assert_contains(
        &site.expect(0, &format!("install a {TAG}; a/bin/kcrd")),
        "archived",
    );
    assert_contains(&site.expect(0, "install b main; b/bin/kcrd"), "built\n");
    fs::remove_file(&site.archive).unwrap();
    assert_contains(
        &site.expect(0, &format!("install c {TAG}; c/bin/kcrd")),
        "built\n",
    );
    assert_eq!(
        site.expect(0, &format!("install a {TAG}; a/bin/kcrd")),
        "archived\n"
    );
}

#[test]
#[ignore = "needs bash, curl and tar"]
fn tools_an_archive_that_fails_its_checksum_is_neither_used_nor_replaced_by_a_build() {
    let (site, install) = (Site::new(), format!("install a {TAG}"));
    assert_contains(
        &site.expect(2, &format!("KCRD_SHA256=00 {install}")),
        "not 00",
    );
    fs::write(&site.archive, "damaged").unwrap();
    assert_contains(&site.expect(2, &install), "has the SHA-256");
    fs::remove_file(site.archive.with_added_extension("sha256")).unwrap();
    assert_contains(&site.expect(2, &install), "no checksum");
    assert_eq!(site.expect(0, "find a -type f"), "");
}

#[test]
#[ignore = "needs bash, curl and tar"]
fn tools_the_hook_installs_the_revision_that_it_was_fetched_as() {
    let site = Site::new();
    assert_contains(
        &site.expect(0, "pre-commit --together ."),
        "built check --together .",
    );
    let fetched =
        format!(r#"rm -r target; mkdir .git; printf "0a\t\ttag '{TAG}' of x\n" > .git/FETCH_HEAD"#);
    assert_eq!(
        site.expect(0, &format!("{fetched}; pre-commit .")),
        "archived check .\n"
    );
}

#[test]
#[ignore = "needs bash, curl and tar"]
fn tools_the_action_fetches_the_base_of_a_shallow_checkout() {
    let site = Site::new();
    let origin = site.dir.path().join("site");
    let base = commit(&origin);
    fs::write(origin.join("change"), "").unwrap();
    commit(&origin);
    git::text(
        site.dir.path(),
        &[
            "clone",
            "--depth=1",
            &format!("file://{}", origin.display()),
            "clone",
        ],
    )
    .unwrap();
    let run = |variables: &str| site.expect(0, &format!("cd clone; KCRD=../kcrd {variables} run"));
    assert_eq!(run(""), "archived check --render --format github -- .\n");
    assert_eq!(
        run(&format!(
            "BASE_REF={base} CHECKED=deploy ARGUMENTS=$'--release\\n$(id)\\n'"
        )),
        format!(
            "archived check --render --format github --base-ref {base} --release $(id) -- deploy\n"
        )
    );
    site.expect(128, "cd clone; KCRD=../kcrd BASE_REF=gone run");
}
