//! An etcd and a kube-apiserver on loopback, with their files in a temporary folder.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::port::free_port;
use crate::process::{Interrupt, Server};
use crate::programs::Programs;

/// Dropping it stops the servers and then removes the folder, in the order of the fields.
pub(crate) struct Cluster<'a> {
    _api_server: Server,
    _etcd: Server,
    dir: TempDir,
    pub url: String,
    pub programs: &'a Programs,
    pub interrupt: &'a Interrupt,
}

impl<'a> Cluster<'a> {
    pub(crate) fn start(programs: &'a Programs, interrupt: &'a Interrupt) -> Result<Self> {
        let dir = tempfile::Builder::new().prefix("xtask-e2e-").tempdir()?;
        let [client_port, peer_port, api_port] = [free_port()?, free_port()?, free_port()?];
        let url = format!("https://127.0.0.1:{api_port}");
        write_credentials(dir.path(), &url)?;
        let mut etcd = etcd(&programs.etcd, client_port, peer_port);
        let mut etcd = Server::start("etcd", etcd.current_dir(&dir), dir.path())?;
        let mut api_server = api_server(&programs.api_server, client_port, api_port);
        let api_server = api_server.current_dir(&dir);
        let mut api_server = Server::start("kube-apiserver", api_server, dir.path())?;
        let mut probe = Command::new(&programs.kubectl);
        point_at(dir.path(), &mut probe).args(["get", "--raw=/readyz", "--request-timeout=5s"]);
        api_server.wait_until(interrupt, || {
            etcd.ensure_running()?;
            Ok(probe.output()?.status.success())
        })?;
        Ok(Self {
            _api_server: api_server,
            _etcd: etcd,
            dir,
            url,
            programs,
            interrupt,
        })
    }

    /// The temporary folder, which has each server's log.
    pub(crate) fn dir(&self) -> &Path {
        self.dir.path()
    }

    pub(crate) fn kubeconfig(&self) -> PathBuf {
        self.dir().join(KUBECONFIG)
    }

    /// Makes this the only cluster that `command` knows of.
    pub(crate) fn point_at<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        point_at(self.dir(), command).env("E2E_KUBECTL", &self.programs.kubectl)
    }

    /// What kubectl prints. Its complaint is the error.
    pub(crate) fn kubectl(&self, args: &[&str]) -> Result<String> {
        let mut kubectl = Command::new(&self.programs.kubectl);
        let kubectl = self.point_at(&mut kubectl).current_dir(self.dir());
        let output = kubectl.args(args).output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "`kubectl {}` failed: {}",
            args.join(" "),
            complaint.trim()
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Runs a kubectl command that takes `--filename` on these objects.
    pub(crate) fn send(&self, args: &[&str], objects: &[Value]) -> Result<String> {
        let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
        fs::write(self.dir().join("objects.json"), list.to_string())?;
        self.kubectl(&[args, &["--filename=objects.json"]].concat())
    }

    pub(crate) fn create(&self, objects: &[Value]) -> Result<()> {
        self.send(&["create", "--validate=false"], objects)
            .map(drop)
    }
}

const KUBECONFIG: &str = "kubeconfig";

fn point_at<'c>(dir: &Path, command: &'c mut Command) -> &'c mut Command {
    command
        .env("E2E_KUBECONFIG", dir.join(KUBECONFIG))
        .env("KUBECONFIG", dir.join(KUBECONFIG))
        .env("KUBECACHEDIR", dir.join("cache"))
}

fn etcd(program: &Path, client_port: u16, peer_port: u16) -> Command {
    let mut command = Command::new(program);
    command.args([
        "--data-dir=etcd",
        "--unsafe-no-fsync",
        &format!("--listen-client-urls=http://127.0.0.1:{client_port}"),
        &format!("--advertise-client-urls=http://127.0.0.1:{client_port}"),
        &format!("--listen-peer-urls=http://127.0.0.1:{peer_port}"),
        &format!("--initial-advertise-peer-urls=http://127.0.0.1:{peer_port}"),
        &format!("--initial-cluster=default=http://127.0.0.1:{peer_port}"),
    ]);
    command
}

fn api_server(program: &Path, etcd_port: u16, port: u16) -> Command {
    let mut command = Command::new(program);
    command.args([
        &format!("--etcd-servers=http://127.0.0.1:{etcd_port}"),
        &format!("--secure-port={port}"),
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        "--service-cluster-ip-range=10.0.0.0/24",
        "--token-auth-file=tokens.csv",
        "--authorization-mode=RBAC",
        "--allow-privileged",
        // No controller makes service accounts, or lifts the taint of a new node.
        "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition",
        "--cert-dir=certs",
        // The server writes its own serving key before it reads these, and any key will do.
        "--service-account-key-file=certs/apiserver.key",
        "--service-account-signing-key-file=certs/apiserver.key",
        "--service-account-issuer=https://kubernetes.default.svc",
    ]);
    command
}

/// Writes an administrator's token for the server, and a kubeconfig that holds it.
fn write_credentials(dir: &Path, url: &str) -> Result<()> {
    // The standard library seeds its hasher from the operating system.
    let random = RandomState::new();
    let token = format!("{:016x}{:016x}", random.hash_one(0), random.hash_one(1));
    fs::write(
        dir.join("tokens.csv"),
        format!("{token},e2e,e2e,system:masters\n"),
    )?;
    let authority = dir.join("certs/apiserver.crt").display().to_string();
    let kubeconfig = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "e2e", "cluster": {"server": url, "certificate-authority": authority}}],
        "users": [{"name": "e2e", "user": {"token": token}}],
        "contexts": [{"name": "e2e", "context": {"cluster": "e2e", "user": "e2e"}}],
        "current-context": "e2e",
    });
    Ok(fs::write(dir.join(KUBECONFIG), kubeconfig.to_string())?)
}
