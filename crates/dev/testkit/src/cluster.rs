//! The API server that `cargo xtask e2e` starts. The user's own kubeconfig is never read.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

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

/// Repeats `attempt` until it succeeds. Its error says what the server has not done yet.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    // Only a test that fails waits so long.
    let deadline = Instant::now() + Duration::from_secs(600);
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(why) => assert!(Instant::now() < deadline, "{why}"),
        }
        std::thread::sleep(Duration::from_millis(200));
    }
}

/// Creates a CRD, or a `List` of them, and waits until kubectl can list each served version.
///
/// The condition `Established` is not enough, since the server adds a kind to its discovery later.
pub fn install_crd(crd: &Value) {
    kubectl_ok(&["create", "-f", "-"], &crd.to_string());
    let mut resources = Vec::new();
    let all = crd["items"].as_array().map(Vec::as_slice);
    for crd in all.unwrap_or(std::slice::from_ref(crd)) {
        let name = crd["metadata"]["name"].as_str().unwrap();
        let versions = crd["spec"]["versions"].as_array().unwrap().iter();
        for version in versions.filter(|it| it["served"] == true) {
            let version = version["name"].as_str().unwrap();
            resources.push(name.replacen('.', &format!(".{version}."), 1));
        }
    }
    eventually(|| match kubectl(&["get", &resources.join(",")], "") {
        output if output.status.success() => Ok(()),
        output => Err(String::from_utf8_lossy(&output.stderr).into_owned()),
    });
}

/// A cluster-wide object, or a `List` of them, that takes the place of any of the same name and is
/// deleted when this is dropped, also by a failing test.
#[must_use]
pub struct Installed(String);

impl Installed {
    const DELETE: [&str; 5] = ["delete", "--ignore-not-found", "--timeout=600s", "-f", "-"];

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
    let stored = dry_run("create", objects, |it| &mut it["metadata"]["name"]);
    assert!(
        stored.iter().any(Option::is_some),
        "the server took nothing"
    );
    stored
}

/// For each object, whether `create` or `replace` with strict field validation would succeed.
pub fn server_accepts(verb: &str, objects: &[Value]) -> Vec<bool> {
    let stored = dry_run(
        verb,
        objects,
        |it| &mut it["metadata"]["annotations"]["case"],
    );
    stored.iter().map(Option::is_some).collect()
}

/// What kubectl says when a request got no verdict, as on a busy machine.
const NO_VERDICT: [&str; 6] = [
    "(Timeout)",
    "(ServerTimeout)",
    "(ServiceUnavailable)",
    "(TooManyRequests)",
    "Unable to connect",
    "failed to download openapi",
];

/// `number_of` is the field in which each object carries its number.
fn dry_run(
    verb: &str,
    objects: &[Value],
    number_of: fn(&mut Value) -> &mut Value,
) -> Vec<Option<Value>> {
    let mut stream = String::new();
    for (number, mut object) in objects.iter().cloned().enumerate() {
        *number_of(&mut object) = number.to_string().into();
        stream += &format!("{object}\n");
    }
    let args = [
        verb,
        "--dry-run=server",
        "--validate=strict",
        "-o=json",
        "-f=-",
    ];
    let printed = eventually(|| {
        let output = kubectl(&args, &stream);
        let errors = String::from_utf8_lossy(&output.stderr);
        match NO_VERDICT.iter().any(|it| errors.contains(it)) {
            true => Err(errors.into_owned()),
            false => Ok(output.stdout),
        }
    });
    let mut results = vec![None; objects.len()];
    for stored in serde_json::Deserializer::from_slice(&printed).into_iter::<Value>() {
        let mut stored = stored.unwrap();
        let number: usize = number_of(&mut stored).as_str().unwrap().parse().unwrap();
        results[number] = Some(stored);
    }
    results
}
