//! An etcd and a kube-apiserver on loopback, with their files in a temporary folder.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::json;
use tempfile::TempDir;

use super::process::{Interrupt, POLL, Process};
use super::programs::Programs;

const STARTUP_LIMIT: Duration = Duration::from_secs(180);
const LOG_LINES_SHOWN: usize = 15;

/// Dropping it stops the servers and then removes the folder, in the order of the fields.
pub(super) struct Cluster {
    api_server: Server,
    etcd: Server,
    dir: TempDir,
    pub url: String,
}

impl Cluster {
    pub(super) fn start(programs: &Programs, interrupt: &Interrupt) -> Result<Self> {
        let dir = tempfile::Builder::new().prefix("xtask-e2e-").tempdir()?;
        let [client_port, peer_port, api_port] = free_ports()?;
        let url = format!("https://127.0.0.1:{api_port}");
        write_credentials(dir.path(), &url)?;
        let etcd = etcd(&programs.etcd, client_port, peer_port);
        let etcd = Server::start("etcd", etcd, dir.path())?;
        let api_server = api_server(&programs.api_server, client_port, api_port);
        let api_server = Server::start("kube-apiserver", api_server, dir.path())?;
        let mut cluster = Self {
            api_server,
            etcd,
            dir,
            url,
        };
        cluster.wait_until_ready(&programs.kubectl, interrupt)?;
        Ok(cluster)
    }

    /// Makes this the only cluster that `command` knows of.
    pub(super) fn point_at<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let kubeconfig = self.dir.path().join("kubeconfig");
        command
            .env("E2E_KUBECONFIG", &kubeconfig)
            .env("KUBECONFIG", &kubeconfig)
            .env("KUBECACHEDIR", self.dir.path().join("cache"))
    }

    fn wait_until_ready(&mut self, kubectl: &Path, interrupt: &Interrupt) -> Result<()> {
        let started = Instant::now();
        let mut probe = Command::new(kubectl);
        self.point_at(&mut probe)
            .args(["get", "--raw=/readyz", "--request-timeout=5s"]);
        loop {
            thread::sleep(POLL);
            interrupt.check()?;
            self.etcd.ensure_running()?;
            self.api_server.ensure_running()?;
            let answer = probe.output()?;
            if answer.status.success() {
                return Ok(());
            }
            if started.elapsed() > STARTUP_LIMIT {
                let answer = String::from_utf8_lossy(&answer.stderr);
                let log = self.api_server.log_tail();
                bail!("kube-apiserver is not ready after {STARTUP_LIMIT:?}: {answer}{log}");
            }
        }
    }
}

struct Server {
    name: &'static str,
    process: Process,
    log: PathBuf,
}

impl Server {
    fn start(name: &'static str, mut command: Command, dir: &Path) -> Result<Self> {
        let log = dir.join(format!("{name}.log"));
        let file = File::create(&log)?;
        let process = Process::spawn(
            command
                .current_dir(dir)
                .stdout(file.try_clone()?)
                .stderr(file),
        )?;
        Ok(Self { name, process, log })
    }

    fn ensure_running(&mut self) -> Result<()> {
        match self.process.0.try_wait()? {
            Some(status) => bail!("{} ended with {status}. {}", self.name, self.log_tail()),
            None => Ok(()),
        }
    }

    fn log_tail(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let skipped = log.lines().count().saturating_sub(LOG_LINES_SHOWN);
        let tail: Vec<&str> = log.lines().skip(skipped).collect();
        format!("Its log ends:\n{}", tail.join("\n"))
    }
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
        "--disable-admission-plugins=ServiceAccount",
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
    Ok(fs::write(dir.join("kubeconfig"), kubeconfig.to_string())?)
}

/// Distinct, because all three are held until the last is chosen.
fn free_ports() -> Result<[u16; 3]> {
    let bind = || TcpListener::bind("127.0.0.1:0");
    let (a, b, c) = (bind()?, bind()?, bind()?);
    Ok([
        a.local_addr()?.port(),
        b.local_addr()?.port(),
        c.local_addr()?.port(),
    ])
}
