//! Runs an operator binary that the maintainer supplies, on the CRDs that the types generate.

use std::fmt;
use std::net::TcpStream;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition as Crd;
use kcrd_admission::Kind;
use kcrd_core::Release;
use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::port::{HOW_TO_ISOLATE, LoopbackPort};
use crate::process::Server;
use crate::webhooks;

/// What differs between the two operators.
struct Product {
    /// A kind of the operator, and a spec of it that only the webhook refuses.
    probe: (&'static str, &'static str, &'static str),
    /// How the names of its webhook configurations begin.
    prefix: &'static str,
    namespace: &'static str,
    /// These close every port but the webhook's.
    flags: &'static [&'static str],
}

const KRUISE: Product = Product {
    probe: (
        "apps.kruise.io",
        "CloneSet",
        r#"{"selector": {}, "template": {}}"#,
    ),
    prefix: "kruise",
    namespace: "kruise-system",
    flags: &[
        "--metrics-addr=0",
        "--health-probe-addr=0",
        "--enable-pprof=false",
        "--enable-leader-election=false",
        "--rest-config-qps=300",
        "--rest-config-burst=500",
    ],
};

const ROLLOUTS: Product = Product {
    probe: (
        "rollouts.kruise.io",
        "Rollout",
        r#"{"strategy": {"canary": {}},
            "objectRef": {"workloadRef": {"apiVersion": "v1", "kind": "Pod", "name": "probe"}}}"#,
    ),
    prefix: "kruise-rollout",
    namespace: "kruise-rollout",
    flags: &["--metrics-bind-address=0", "--health-probe-bind-address=0"],
};

/// A feature gate or a flag.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Setting {
    pub name: String,
    pub value: String,
}

impl Setting {
    /// The gates without which a kind, or a style of Rollout, is refused or ignored.
    pub(crate) fn for_every_kind() -> [Self; 3] {
        [
            "ImagePullJobGate",
            "ResourceDistributionGate",
            "AdvancedDeployment",
        ]
        .map(|name| Self {
            name: name.to_owned(),
            value: "true".to_owned(),
        })
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.name, self.value)
    }
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("it is not NAME=VALUE")?;
        let (name, value) = (name.to_owned(), value.to_owned());
        Ok(Self { name, value })
    }
}

/// A folder with the files of a release's image.
pub(crate) struct Operator {
    pub release: Release,
    product: &'static Product,
    dir: PathBuf,
    /// What `--help` prints, which names the release's gates and flags.
    usage: String,
    port: LoopbackPort,
}

impl Operator {
    /// The releases that can be run.
    pub(crate) fn releases() -> impl Iterator<Item = Release> {
        let all = Release::ALL.iter().copied();
        all.filter(|release| product(*release).is_some())
    }

    pub(crate) fn find(operators: &Path, release: Release) -> Result<Self> {
        let product = product(release)
            .with_context(|| format!("cannot run {release}, only Kruise and Kruise Rollouts"))?;
        let dir = path::absolute(operators.join(release.name()))?;
        let routes_by_script = release >= Release::RolloutsV0_5_5;
        let scripts = routes_by_script.then_some("lua_configuration");
        for name in ["manager"].into_iter().chain(scripts) {
            let path = dir.join(name);
            ensure!(
                path.exists(),
                "{} does not exist; copy /{name} there from the image of {release}",
                path.display()
            );
        }
        let manager = dir.join("manager");
        let usage = Command::new(&manager).arg("--help").output();
        let usage = usage.with_context(|| format!("cannot run {}", manager.display()))?;
        Ok(Self {
            release,
            product,
            dir,
            port: LoopbackPort::reserve()?,
            usage: String::from_utf8_lossy(&[usage.stdout, usage.stderr].concat()).into_owned(),
        })
    }

    pub(crate) fn knows(&self, setting: &Setting) -> bool {
        self.argument(setting).is_some()
    }

    fn argument(&self, Setting { name, value }: &Setting) -> Option<String> {
        let is_listed = |word: String| self.usage.split_whitespace().any(|it| it == word);
        if is_listed(format!("{name}=true|false")) {
            Some(format!("--feature-gates={name}={value}"))
        } else {
            is_listed(format!("--{name}")).then(|| format!("--{name}={value}"))
        }
    }

    /// Creates the release's CRDs and webhook configurations.
    pub(crate) fn install<'a>(&'a self, cluster: &'a Cluster) -> Result<Installed<'a>> {
        let url = format!("https://127.0.0.1:{}", self.port.number);
        install_crds(cluster, |it| it.crd_for(self.release))?;
        let Product {
            prefix, namespace, ..
        } = self.product;
        let hooks = if *prefix == KRUISE.prefix {
            webhooks::of_kruise(&kinds_of(self.release))
        } else {
            webhooks::of_rollouts(self.release)
        };
        let namespace =
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}});
        let [mutating, validating] = webhooks::configurations(prefix, &hooks, &url);
        cluster.create(&[namespace, validating, mutating])?;
        Ok(Installed {
            operator: self,
            cluster,
        })
    }
}

fn product(release: Release) -> Option<&'static Product> {
    let serves = |product: &&Product| release.groups().contains(&product.probe.0);
    [&KRUISE, &ROLLOUTS].into_iter().find(serves)
}

/// The kinds of the operators that can be run.
pub(crate) fn runnable_kinds() -> impl Iterator<Item = &'static Kind> {
    kcrd::kinds().filter(|kind| kind.releases().any(|it| product(it).is_some()))
}

fn kinds_of(release: Release) -> Vec<&'static Kind> {
    let is_in_release = |kind: &&Kind| kind.releases().any(|it| it == release);
    kcrd::kinds().filter(is_in_release).collect()
}

/// An operator writes its own address into their conversion webhooks when it starts.
pub(crate) fn install_crds(cluster: &Cluster, crd: impl Fn(&Kind) -> Option<Crd>) -> Result<()> {
    let crds: Vec<Value> = kcrd::kinds().filter_map(crd).map(|it| json!(it)).collect();
    cluster.create(&crds)?;
    let wait = ["wait", "--for=condition=Established", "--timeout=120s"];
    // kubectl fails at once, and does not wait, while a new CRD's conditions are still `null`.
    let is_too_early = |error: &anyhow::Error| error.to_string().contains("accessor error");
    let mut tries = (0..200).map(|_| cluster.send(&wait, &crds).map(drop));
    let outcome = tries.find(|it| !it.as_ref().is_err_and(is_too_early));
    outcome.context("the API server gives the CRDs no conditions")?
}

/// An operator that the cluster knows of, and that can be started any number of times.
pub(crate) struct Installed<'a> {
    operator: &'a Operator,
    cluster: &'a Cluster<'a>,
}

impl Installed<'_> {
    /// Starts it with those of the settings that it knows, and waits until its webhook answers.
    pub(crate) fn start(&self, settings: &[Setting], kubeconfig: &Path) -> Result<Server> {
        let (operator, cluster) = (self.operator, self.cluster);
        let name = operator.release.name();
        let mut command = Command::new(operator.dir.join("manager"));
        command
            .current_dir(&operator.dir)
            .args(operator.product.flags)
            .args(settings.iter().filter_map(|it| operator.argument(it)))
            .env("KUBECONFIG", kubeconfig)
            .env("POD_NAMESPACE", operator.product.namespace)
            .env("WEBHOOK_HOST", "127.0.0.1")
            .env("WEBHOOK_PORT", operator.port.number.to_string())
            .env("WEBHOOK_CERT_WRITER", "fs")
            .env("WEBHOOK_CERT_DIR", cluster.dir().join(name));
        let mut server = Server::start(name, &mut command, cluster.dir())?;
        let is_prevented = |log: &str| {
            let port = operator.port.number;
            log.contains(&format!(":{port}: bind"))
                && !log.contains(&format!("127.0.0.1:{port}: bind"))
        };
        match server.wait_until(cluster.interrupt, || self.answers()) {
            Err(error) if is_prevented(&error.to_string()) => Err(error.context(HOW_TO_ISOLATE)),
            result => result.map(|()| server),
        }
    }

    fn answers(&self) -> Result<bool> {
        if TcpStream::connect(("127.0.0.1", self.operator.port.number)).is_err() {
            return Ok(false);
        }
        let (group, kind, spec) = self.operator.product.probe;
        let probe = json!({
            "apiVersion": format!("{group}/v1alpha1"),
            "kind": kind,
            "metadata": {"name": "probe"},
            "spec": Value::from_str(spec)?,
        });
        let create = ["create", "--dry-run=server", "--validate=false"];
        let answer = self.cluster.send(&create, &[probe]);
        Ok(answer.is_err_and(|it| it.to_string().contains("denied the request")))
    }
}
