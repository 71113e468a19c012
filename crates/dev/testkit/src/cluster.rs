//! The API server that `cargo xtask e2e` starts. The user's own kubeconfig is never read.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde::Serialize;
use serde_json::Value;

fn setting(name: &str) -> OsString {
    std::env::var_os(name).expect("run this with `cargo xtask e2e`")
}

/// The test cluster's kubeconfig file.
pub fn kubeconfig() -> PathBuf {
    setting("E2E_KUBECONFIG").into()
}

/// Runs kubectl against the test cluster.
pub fn kubectl(args: &[&str], stdin: &str) -> Output {
    let kubeconfig = kubeconfig();
    let mut child = Command::new(setting("E2E_KUBECTL"))
        .arg("--kubeconfig")
        .arg(&kubeconfig)
        .arg("--cache-dir")
        .arg(kubeconfig.with_file_name("kubectl-cache"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || pipe.write_all(stdin.as_bytes()));
        child.wait_with_output().unwrap()
    })
}

/// What [`kubectl`] printed. It must succeed.
#[track_caller]
pub fn kubectl_ok(args: &[&str], stdin: &str) -> String {
    let output = kubectl(args, stdin);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "kubectl {args:?}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// The API server's version, such as `v1.34.3`.
pub fn server_version() -> String {
    let answer: Value =
        serde_json::from_str(&kubectl_ok(&["get", "--raw", "/version"], "")).unwrap();
    answer["gitVersion"].as_str().unwrap().to_owned()
}

/// Creates a CRD, or a `List` of them, and waits until it is served.
pub fn install_crd(crd: &Value) {
    let wait = [
        "wait",
        "--for=condition=Established",
        "--timeout=120s",
        "-f",
        "-",
    ];
    let crd = crd.to_string();
    kubectl_ok(&["create", "-f", "-"], &crd);
    // kubectl fails at once, and does not wait, while a new CRD's conditions are still `null`.
    let mut tries = (0..200).map(|_| kubectl(&wait, &crd));
    let errors = |output: &Output| String::from_utf8_lossy(&output.stderr).into_owned();
    let output = tries.find(|it| !errors(it).contains("accessor error"));
    let output = output.expect("the server gives the CRD its conditions");
    assert!(output.status.success(), "{}", errors(&output));
}

/// A cluster-wide object, or a `List` of them, that takes the place of any of the same name and is
/// deleted when this is dropped, also by a failing test.
#[must_use]
pub struct Installed(String);

impl Installed {
    const DELETE: [&str; 5] = ["delete", "--ignore-not-found", "--timeout=120s", "-f", "-"];

    /// Installs CRDs and waits until they are served. Their objects go with them.
    pub fn crd(crd: &impl Serialize) -> Self {
        let crd = serde_json::to_value(crd).unwrap();
        let installed = Self::vacate(&crd);
        install_crd(&crd);
        installed
    }

    /// Installs anything else, such as a webhook configuration.
    pub fn object(object: &Value) -> Self {
        let installed = Self::vacate(object);
        kubectl_ok(&["create", "-f", "-"], &installed.0);
        installed
    }

    fn vacate(object: &Value) -> Self {
        let text = object.to_string();
        kubectl_ok(&Self::DELETE, &text);
        Self(text)
    }
}

impl Drop for Installed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            kubectl(&Self::DELETE, &self.0);
        } else {
            kubectl_ok(&Self::DELETE, &self.0);
        }
    }
}

/// For each object, what a create with strict field validation would store, or `None` if the
/// server refuses it. Each is sent under a name of its own.
pub fn dry_run_create(objects: &[Value]) -> Vec<Option<Value>> {
    let mut stream = String::new();
    for (number, object) in objects.iter().enumerate() {
        let mut object = object.clone();
        object["metadata"]["name"] = number.to_string().into();
        stream += &format!("{object}\n");
    }
    let args = [
        "create",
        "--dry-run=server",
        "--validate=strict",
        "-o",
        "json",
        "-f",
        "-",
    ];
    let output = kubectl(&args, &stream);
    let mut results = vec![None; objects.len()];
    for stored in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let stored = stored.unwrap();
        let number: usize = stored["metadata"]["name"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap();
        results[number] = Some(stored);
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        results.iter().any(Option::is_some),
        "the server took nothing: {errors}"
    );
    results
}
