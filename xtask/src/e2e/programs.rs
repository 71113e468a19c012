//! Finds etcd, kube-apiserver and kubectl, or installs them.

use std::env;
use std::io::Write;
use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project::Project;

const PACKAGES: [&str; 3] = ["kubernetes-server", "kubernetes-client", "etcd"];
const HOW_TO_GET: &str = "e2e needs etcd, kube-apiserver and kubectl. Put them on PATH, or set \
    KUBEBUILDER_ASSETS to their folder (`setup-envtest use -p path` prints one), or put \
    micromamba on PATH to have them installed into the build folder";

pub(super) struct Programs {
    pub etcd: PathBuf,
    pub api_server: PathBuf,
    pub kubectl: PathBuf,
}

impl Programs {
    pub(super) fn find_or_install(project: &Project, out: &mut dyn Write) -> Result<Self> {
        let path: Vec<PathBuf> = env::var_os("PATH")
            .iter()
            .flat_map(env::split_paths)
            .collect();
        if let Some(assets) = env::var_os("KUBEBUILDER_ASSETS").filter(|dir| !dir.is_empty()) {
            let context = || format!("KUBEBUILDER_ASSETS is {}", assets.display());
            return Self::find(&[vec![PathBuf::from(&assets)], path].concat())
                .with_context(context);
        }
        let prefix = project.target.join("kubernetes");
        let installed = [prefix.join("bin")];
        if let Ok(programs) = Self::find(&path).or_else(|_| Self::find(&installed)) {
            return Ok(programs);
        }
        let micromamba = locate("micromamba", &path).context(HOW_TO_GET)?;
        writeln!(out, "Installing the servers into {}", project.show(&prefix))?;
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
            .args(PACKAGES)
            .status()
            .context("cannot run micromamba")?;
        ensure!(
            status.success(),
            "micromamba ended with {status}. {HOW_TO_GET}"
        );
        Self::find(&installed)
    }

    fn find(dirs: &[PathBuf]) -> Result<Self> {
        Ok(Self {
            etcd: locate("etcd", dirs)?,
            api_server: locate("kube-apiserver", dirs)?,
            kubectl: locate("kubectl", dirs)?,
        })
    }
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
