//! Finds etcd, kube-apiserver and kubectl, or installs them.

use std::env;
use std::io::Write;
use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project::Project;

/// The minor version that the tests expect. Later servers enforce more schema formats.
const KUBERNETES: &str = "1.34";
const HOW_TO_GET: &str = "e2e needs etcd, kube-apiserver and kubectl. Put them on PATH, or set \
    KUBEBUILDER_ASSETS to their folder (`setup-envtest use 1.34 -p path` prints one), or put \
    micromamba on PATH to have them installed into the build folder";

pub(crate) struct Programs {
    pub etcd: PathBuf,
    pub api_server: PathBuf,
    pub kubectl: PathBuf,
}

impl Programs {
    pub(crate) fn find_or_install(project: &Project, out: &mut dyn Write) -> Result<Self> {
        let path = search_path();
        if let Some(assets) = env::var_os("KUBEBUILDER_ASSETS").filter(|dir| !dir.is_empty()) {
            let context = || format!("KUBEBUILDER_ASSETS is {}", assets.display());
            return Self::find(&[vec![PathBuf::from(&assets)], path].concat())
                .with_context(context);
        }
        let prefix = project.target.join(format!("kubernetes-{KUBERNETES}"));
        let installed = [prefix.join("bin")];
        let lack = match Self::find(&path).or_else(|lack| Self::find(&installed).or(Err(lack))) {
            Ok(programs) => return Ok(programs),
            Err(lack) => lack,
        };
        let micromamba = locate("micromamba", &path).or(Err(lack.context(HOW_TO_GET)))?;
        writeln!(out, "Installing the servers into {}", prefix.display())?;
        let status = Command::new(micromamba)
            .args([
                "create",
                "--yes",
                "--quiet",
                "--channel",
                "conda-forge",
                "--prefix",
            ])
            .arg(&prefix)
            .args(["server", "client"].map(|part| format!("kubernetes-{part}={KUBERNETES}")))
            .arg("etcd")
            .status()
            .context("cannot run micromamba")?;
        ensure!(
            status.success(),
            "micromamba ended with {status}. {HOW_TO_GET}"
        );
        Self::find(&installed)
    }

    fn find(dirs: &[PathBuf]) -> Result<Self> {
        let programs = Self {
            etcd: locate("etcd", dirs)?,
            api_server: locate("kube-apiserver", dirs)?,
            kubectl: locate("kubectl", dirs)?,
        };
        let server = programs.api_server.display();
        let answer = Command::new(&programs.api_server).arg("--version").output();
        let answer = answer.with_context(|| format!("cannot run {server}"))?;
        let version = String::from_utf8_lossy(&answer.stdout);
        ensure!(
            version.contains(&format!(" v{KUBERNETES}.")),
            "the tests need Kubernetes {KUBERNETES}, but {server} is {:?}",
            version.trim()
        );
        Ok(programs)
    }

    /// Another of Kubernetes' programs, from the API server's folder or else from `PATH`.
    pub(crate) fn sibling(&self, program: &str) -> Result<PathBuf> {
        let beside = self.api_server.parent().map(PathBuf::from);
        let dirs: Vec<PathBuf> = beside.into_iter().chain(search_path()).collect();
        locate(program, &dirs).context("operators need it beside kube-apiserver, or on PATH")
    }
}

fn search_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH");
    path.iter().flat_map(env::split_paths).collect()
}

/// An absolute path, because the tests run in other folders.
fn locate(program: &str, dirs: &[PathBuf]) -> Result<PathBuf> {
    let name = format!("{program}{}", env::consts::EXE_SUFFIX);
    let found = dirs
        .iter()
        .map(|dir| dir.join(&name))
        .find(|file| file.is_file());
    Ok(path::absolute(
        found.with_context(|| format!("{program} was not found"))?,
    )?)
}
