//! The `dist` task: the archive that a release offers for one platform.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::project::Project;
use crate::{Outcome, cargo, files, lock};

/// Each shell, and the name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "kcrd.bash"),
    ("fish", "kcrd.fish"),
    ("zsh", "_kcrd"),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder to write to [default: dist/ in the build folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn run(project: &Project, options: &Options, out: &mut dyn Write) -> Result<Outcome> {
    let root = files::staging_in(&project.target)?;
    let mut install = cargo::command();
    install
        .args([
            "install",
            "--locked",
            "--no-track",
            "--config=profile.release.strip=true",
        ])
        // With a target, the flags below do not reach macros and build scripts.
        .arg("--target=host-tuple")
        .arg("--path")
        .arg(project.root.join("crates/kcrd"))
        .arg("--root")
        .arg(root.path());
    if OS == "linux" {
        install.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+crt-static");
    }
    output_of(&mut install)?;
    let dir = options
        .out
        .clone()
        .unwrap_or_else(|| project.target.join("dist"));
    let archive = pack(project, &root.path().join("bin/kcrd"), &dir)?;
    writeln!(out, "Wrote {} and its .sha256", project.show(&archive))?;
    Ok(Outcome::Clean)
}

/// Writes the archive of a program and its checksum into `dir`, and gives the archive's path.
pub(crate) fn pack(project: &Project, program: &Path, dir: &Path) -> Result<PathBuf> {
    let name = format!("kcrd-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let staging = tempfile::tempdir()?;
    let content = staging.path().join(&name);
    let mut completions = Vec::new();
    for (shell, file) in COMPLETIONS {
        let script = output_of(Command::new(program).args(["completions", shell]))?;
        completions.push((file.to_owned(), script));
    }
    files::write_all(&content.join("completions"), &completions)?;
    for (from, to) in [
        (program.to_owned(), "kcrd"),
        (project.root.join("LICENSE"), "LICENSE"),
        (project.root.join("crates/kcrd/README.md"), "README.md"),
    ] {
        fs::copy(&from, content.join(to))
            .with_context(|| format!("cannot copy {}", from.display()))?;
    }
    let mut tar = Command::new("tar");
    let bytes = output_of(tar.args(["-czf", "-", &name]).current_dir(&staging))?;
    let archive = format!("{name}.tar.gz");
    let checksum = format!("{}  {archive}\n", lock::sha256(&bytes)).into_bytes();
    files::write_all(
        dir,
        &[
            (format!("{archive}.sha256"), checksum),
            (archive.clone(), bytes),
        ],
    )?;
    Ok(dir.join(archive))
}

fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(
        output.status.success(),
        "{program} ended with {}",
        output.status
    );
    Ok(output.stdout)
}
