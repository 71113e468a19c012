//! `cargo xtask e2e`, with shell scripts in place of the servers and of cargo.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

const SERVER: &str = r#"echo $$ > "$0.pid"; exec /bin/sleep 600"#;
const KUBECTL: &str = r#"test -s "${0%/*}/etcd.pid" && test -s "${0%/*}/kube-apiserver.pid""#;
const PASSES: &str = "echo 'test result: ok. 1 passed; 0 failed; 0 ignored'";

/// A script cannot run while another thread's child still holds it open for writing.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

struct Machine {
    dir: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Machine {
    /// With the servers in `assets/`, and a cargo that runs `tests`.
    fn new(tests: &str) -> Self {
        let machine = Self {
            _turn: ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner),
            dir: tempfile::tempdir().unwrap(),
        };
        for folder in ["assets", "bin", "tmp"] {
            fs::create_dir(machine.path(folder)).unwrap();
        }
        machine.script("assets/etcd", SERVER);
        machine.api_server("v1.34.0", SERVER);
        machine.script("assets/kubectl", KUBECTL);
        machine.script("cargo", tests);
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    fn script(&self, name: &str, body: &str) {
        fs::write(self.path(name), format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn api_server(&self, version: &str, body: &str) {
        let version = format!(r#"test "$1" = --version && echo Kubernetes {version} && exit"#);
        self.script("assets/kube-apiserver", &format!("{version}\n{body}"));
    }

    /// Runs e2e with `variable` set to a folder of the machine, and returns both output streams.
    #[track_caller]
    fn expect_with(&self, (variable, folder): (&str, &str), code: i32, args: &[&str]) -> String {
        let Output {
            status,
            stdout,
            stderr,
        } = Command::new(env!("CARGO_BIN_EXE_harness"))
            .arg("e2e")
            .args(args)
            .env_clear()
            .env("CARGO", self.path("cargo"))
            .env("CARGO_TARGET_DIR", self.path("target"))
            .env("TMPDIR", self.path("tmp"))
            .env(variable, self.path(folder))
            .output()
            .unwrap();
        let text = String::from_utf8([stdout, stderr].concat()).unwrap();
        assert_eq!(status.code(), Some(code), "{text}");
        assert_eq!(
            fs::read_dir(self.path("tmp")).unwrap().count(),
            0,
            "files were left behind"
        );
        text
    }

    /// Also checks that both servers were started, and are gone.
    #[track_caller]
    fn expect(&self, code: i32, args: &[&str]) -> String {
        let text = self.expect_with(("KUBEBUILDER_ASSETS", "assets"), code, args);
        for server in ["assets/etcd.pid", "assets/kube-apiserver.pid"] {
            assert!(!is_running(&self.path(server)), "{server} still runs");
        }
        text
    }
}

fn is_running(pid_file: &Path) -> bool {
    let probe = format!("kill -0 {}", fs::read_to_string(pid_file).unwrap());
    Command::new("/bin/sh")
        .args(["-c", &probe])
        .output()
        .unwrap()
        .status
        .success()
}

#[test]
fn runs_the_live_tests_with_only_its_own_cluster_in_sight() {
    let machine = Machine::new(&format!(
        r#"echo "cargo $*"
        test -s "$E2E_KUBECONFIG" && test "$KUBECONFIG" = "$E2E_KUBECONFIG" && "$E2E_KUBECTL" && {PASSES}"#
    ));
    assert!(
        machine
            .expect(0, &[])
            .contains("cargo test --workspace --tests -- --ignored live_\n")
    );
    let narrowed = machine.expect(0, &["--", "-p", "kcrd", "--", "--ignored"]);
    assert!(narrowed.contains("cargo test -p kcrd -- --ignored\n"));
}

#[test]
fn a_failed_test_exits_with_1() {
    Machine::new("echo 'test result: FAILED. 0 passed; 1 failed; 0 ignored'; exit 101")
        .expect(1, &[]);
}

#[test]
fn running_no_test_is_an_error() {
    for cargo in [
        "echo 'test result: ok. 0 passed; 0 failed; 10 ignored'",
        "exit 101",
    ] {
        assert!(Machine::new(cargo).expect(2, &[]).contains("no test ran"));
    }
}

#[test]
fn a_signal_stops_the_servers_and_the_tests() {
    for signal in ["INT", "TERM", "HUP"] {
        let machine = Machine::new(&format!(
            "echo $$ > \"$0.pid\"; kill -{signal} $PPID; exec /bin/sleep 600"
        ));
        assert!(machine.expect(2, &[]).contains("interrupted"));
        assert!(!is_running(&machine.path("cargo.pid")));
    }
}

#[test]
fn a_server_that_dies_shows_its_log_and_the_other_is_stopped() {
    let machine = Machine::new(PASSES);
    machine.script("assets/kubectl", "exit 1");
    machine.api_server(
        "v1.34.0",
        r#"echo $$ > "$0.pid"; until test -s "${0%/*}/etcd.pid"; do :; done; echo no luck >&2; exit 1"#,
    );
    let output = machine.expect(2, &[]);
    assert!(
        output.contains("kube-apiserver ended") && output.contains("no luck"),
        "{output}"
    );
}

#[test]
fn finds_the_programs_on_path_or_installs_them_or_says_how() {
    let machine = Machine::new(PASSES);
    let bare = ("PATH", "bin");
    assert!(
        machine
            .expect_with(bare, 2, &[])
            .contains("set KUBEBUILDER_ASSETS")
    );
    assert!(
        machine
            .expect_with(("KUBEBUILDER_ASSETS", "bin"), 2, &[])
            .contains("etcd was not found")
    );

    machine.script("bin/micromamba", "exit 1");
    assert!(
        machine
            .expect_with(bare, 2, &[])
            .contains("micromamba ended")
    );
    let install = r#"until test "$1" = --prefix; do shift; done
        /bin/mkdir -p "$2" && /bin/cp -R "${0%/*}/../assets" "$2/bin""#;
    machine.script("bin/micromamba", install);
    assert!(machine.expect_with(bare, 0, &[]).contains("Installing"));
    assert!(!machine.expect_with(bare, 0, &[]).contains("Installing"));

    machine.expect_with(("PATH", "assets"), 0, &[]);
    assert!(!is_running(&machine.path("assets/etcd.pid")));
}

#[test]
fn a_server_of_another_minor_version_is_refused() {
    let machine = Machine::new(PASSES);
    machine.api_server("v1.35.1", SERVER);
    for source in ["KUBEBUILDER_ASSETS", "PATH"] {
        let output = machine.expect_with((source, "assets"), 2, &[]);
        assert!(output.contains("need Kubernetes 1.34"), "{output}");
    }
}

#[test]
fn any_command_can_run_against_the_cluster() {
    let machine = Machine::new("exit 1");
    let run = |script| ["--run", "--", "/bin/sh", "-c", script];
    machine.expect(0, &run(r#"test -s "$KUBECONFIG" && "$E2E_KUBECTL""#));
    machine.expect(1, &run("exit 3"));
}

#[test]
fn a_wrong_choice_of_operators_is_refused_before_anything_starts() {
    let machine = Machine::new(PASSES);
    for release in ["kruise-v1.9.0", "rollouts-v0.6.2"] {
        fs::create_dir(machine.path(release)).unwrap();
        let usage = "echo '  --feature-gates' >&2; echo ' WorkloadSpread=true|false (BETA)' >&2";
        machine.script(&format!("{release}/manager"), usage);
    }
    let dir = format!("--operators={}", machine.dir.path().display());
    for (choice, cause) in [
        ("--release=kruise-v1.8.4", "kruise-v1.8.4/manager"),
        ("--release=rollouts-v0.6.2", "lua_configuration"),
        ("--release=kuperator-v0.7.4", "only Kruise and"),
        ("--release=kruise-v1.9.0 --release=kruise-v1.7.3", "second"),
        ("--release=kruise-v1.9.0 --set=Spread=true", "named Spread"),
    ] {
        let args: Vec<&str> = choice.split(' ').chain([&*dir]).collect();
        let output = machine.expect_with(("KUBEBUILDER_ASSETS", "assets"), 2, &args);
        assert!(output.contains(cause), "{output}");
        assert!(!machine.path("assets/etcd.pid").exists());
    }
}
