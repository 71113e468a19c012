//! The API server that `cargo xtask e2e` starts. The user's own kubeconfig is never read.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

/// Runs kubectl against the test cluster.
pub fn kubectl(args: &[&str], stdin: &str) -> Output {
    let setting = |name| std::env::var_os(name).expect("run this with `cargo xtask e2e`");
    let kubeconfig = std::path::PathBuf::from(setting("E2E_KUBECONFIG"));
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

/// Creates a CRD, or a `List` of them, and waits until it is served.
pub fn install_crd(crd: &Value) {
    let wait = [
        "wait",
        "--for=condition=Established",
        "--timeout=120s",
        "-f",
        "-",
    ];
    for args in [&["create", "-f", "-"][..], &wait] {
        let output = kubectl(args, &crd.to_string());
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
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
