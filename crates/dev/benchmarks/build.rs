//! With `KOPIUM` set to that program, generates the types that ours are measured against.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

const KINDS: [(&str, &str); 5] = [
    ("apps.kruise.io_clonesets", "v1alpha1"),
    ("apps.kruise.io_sidecarsets", "v1beta1"),
    ("apps.kruise.io_statefulsets", "v1beta1"),
    ("apps.kusionstack.io_podtransitionrules", "v1alpha1"),
    ("rollouts.kruise.io_rollouts", "v1beta1"),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=KOPIUM");
    println!("cargo::rustc-check-cfg=cfg(kopium)");
    let Some(kopium) = env::var_os("KOPIUM") else {
        return Ok(());
    };
    let mut modules = String::new();
    for (crd, version) in KINDS {
        let output = Command::new(&kopium)
            .args(["--hide-kube", "--api-version", version, "--filename"])
            .arg(format!("../../../schemas/{crd}.yaml"))
            .output()?;
        if !output.status.success() {
            return Err(io::Error::other(String::from_utf8_lossy(&output.stderr)));
        }
        let name = crd.rsplit('_').next().unwrap_or(crd);
        let code = String::from_utf8_lossy(&output.stdout);
        modules += &format!("pub mod {name} {{\n{code}\n}}\n");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    println!("cargo::rustc-cfg=kopium");
    fs::write(out.join("kopium.rs"), modules)
}
