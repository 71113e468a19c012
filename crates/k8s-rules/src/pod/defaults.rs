//! The defaults of a pod spec and of its parts.

use serde_json::{Map, Value};

use super::amounts::respell;
use super::edit::{default_if_absent, default_if_zero, is_zero, items, object, set, struct_in};
use super::shape::VOLUME;
use crate::json::text;
use crate::quantity::rounded;
use crate::version::Kubernetes;

/// The defaults of a pod template, as one program applies them.
///
/// A Pod gets more than a template does: see [`default_pod`](super::default_pod). Quantities are
/// rounded up to thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PodDefaults {
    /// The version whose defaults apply.
    pub version: Kubernetes,
    /// A spec's `containers` get the pull policy `Always`, whatever their tag.
    pub always_pulls: bool,
    /// The `azureDisk`, `iscsi`, `rbd` and `scaleIO` volumes get their defaults.
    pub covers_storage_drivers: bool,
    /// Claims' specs, ephemeral containers, gRPC probes and the pod's own resources get theirs.
    pub covers_later_additions: bool,
    /// With `hostNetwork`, a port's `hostPort` is its `containerPort`, as in a Pod.
    pub covers_host_ports: bool,
}

impl PodDefaults {
    /// The API server's.
    pub const fn server(version: Kubernetes) -> Self {
        Self {
            version,
            always_pulls: false,
            covers_storage_drivers: true,
            covers_later_additions: true,
            covers_host_ports: version.minor() < 28,
        }
    }

    /// Defaults a `PodSpec`.
    pub fn spec(&self, spec: &mut Value) {
        default_if_zero(spec, "dnsPolicy", "ClusterFirst");
        default_if_zero(spec, "restartPolicy", "Always");
        default_if_zero(spec, "schedulerName", "default-scheduler");
        default_if_absent(spec, "securityContext", Map::new());
        default_if_absent(spec, "terminationGracePeriodSeconds", 30);
        if self.covers_host_ports {
            host_ports(spec);
        }
        items(spec, "volumes").for_each(|it| self.volume(it));
        items(spec, "initContainers").for_each(|it| self.container(it));
        for container in items(spec, "containers") {
            if self.always_pulls {
                default_if_zero(container, "imagePullPolicy", "Always");
            }
            self.container(container);
        }
        for container in items(spec, "ephemeralContainers") {
            if self.covers_later_additions {
                self.container(container);
            } else {
                self.container_parts(container);
            }
        }
        round(spec, "overhead");
        if self.covers_later_additions {
            round_resources(spec);
        }
    }

    /// Defaults a `Container`. Its pull policy follows its tag.
    pub fn container(&self, container: &mut Value) {
        if is_zero(&container["imagePullPolicy"]) {
            let policy = pull_policy(text(&container["image"]));
            set(container, "imagePullPolicy", policy);
        }
        default_if_zero(container, "terminationMessagePath", "/dev/termination-log");
        default_if_zero(container, "terminationMessagePolicy", "File");
        self.container_parts(container);
    }

    /// Defaults a `Volume`. One without a source becomes an `emptyDir`.
    pub fn volume(&self, volume: &mut Value) {
        if sources(volume).next().is_none() {
            set(volume, "emptyDir", Map::new());
        }
        for (name, source) in structs(volume) {
            if matches!(name, "configMap" | "secret" | "downwardAPI" | "projected") {
                default_if_absent(source, "defaultMode", 0o644);
            }
            match name {
                "hostPath" => default_if_absent(source, "type", ""),
                "downwardAPI" => items(source, "items").for_each(field_reference),
                "projected" => items(source, "sources").for_each(projection),
                "ephemeral" if self.covers_later_additions => {
                    let claim = object(source, "volumeClaimTemplate");
                    claim.into_iter().for_each(|it| self.claim_spec(it));
                }
                _ if self.covers_storage_drivers => storage_driver(name, source),
                _ => {}
            }
        }
    }

    /// Defaults a `PersistentVolumeClaim`.
    pub fn claim(&self, claim: &mut Value) {
        self.claim_spec(claim);
        if let Some(status) = struct_in(claim, "status") {
            default_if_zero(status, "phase", "Pending");
            round(status, "capacity");
        }
    }

    fn claim_spec(&self, claim: &mut Value) {
        if let Some(spec) = struct_in(claim, "spec") {
            round_resources(spec);
            if self.covers_later_additions {
                default_if_absent(spec, "volumeMode", "Filesystem");
            }
        }
    }

    fn container_parts(&self, container: &mut Value) {
        items(container, "ports").for_each(|it| default_if_zero(it, "protocol", "TCP"));
        let sources = items(container, "env").filter_map(|it| object(it, "valueFrom"));
        sources.for_each(field_reference);
        for (name, part) in structs(container) {
            match name {
                "resources" => ["limits", "requests"]
                    .into_iter()
                    .for_each(|it| round(part, it)),
                "livenessProbe" | "readinessProbe" | "startupProbe" => self.probe(part),
                "lifecycle" => {
                    for hook in ["postStart", "preStop"] {
                        object(part, hook).into_iter().for_each(http_get);
                    }
                }
                _ => {}
            }
        }
    }

    fn probe(&self, probe: &mut Value) {
        default_if_zero(probe, "timeoutSeconds", 1);
        default_if_zero(probe, "periodSeconds", 10);
        default_if_zero(probe, "successThreshold", 1);
        default_if_zero(probe, "failureThreshold", 3);
        http_get(probe);
        if let Some(grpc) = object(probe, "grpc").filter(|_| self.covers_later_additions) {
            default_if_absent(grpc, "service", "");
        }
    }
}

/// The names of the sources that a volume has.
pub(super) fn sources(volume: &Value) -> impl Iterator<Item = &str> {
    let is_source = |name: &str| name != "name" && VOLUME.iter().any(|it| it.name == name);
    let fields = volume.as_object().into_iter().flatten();
    let given = fields.filter(move |(name, value)| !value.is_null() && is_source(name));
    given.map(|(name, _)| name.as_str())
}

/// On the host's network, a container's port is the host's.
pub(super) fn host_ports(spec: &mut Value) {
    if spec["hostNetwork"] == true {
        for list in ["containers", "initContainers"] {
            for port in items(spec, list).flat_map(|it| items(it, "ports")) {
                default_if_zero(port, "hostPort", port["containerPort"].clone());
            }
        }
    }
}

fn http_get(handler: &mut Value) {
    if let Some(request) = object(handler, "httpGet") {
        default_if_zero(request, "path", "/");
        default_if_zero(request, "scheme", "HTTP");
    }
}

fn field_reference(holder: &mut Value) {
    if let Some(reference) = object(holder, "fieldRef") {
        default_if_zero(reference, "apiVersion", "v1");
    }
}

/// The fields that hold an object. Of the many that a volume or a container can have, few are there.
fn structs(holder: &mut Value) -> impl Iterator<Item = (&str, &mut Value)> {
    let fields = holder.as_object_mut().into_iter().flatten();
    fields.filter_map(|(name, it)| it.is_object().then_some((name.as_str(), it)))
}

fn projection(source: &mut Value) {
    items(source, "downwardAPI.items").for_each(field_reference);
    if let Some(token) = object(source, "serviceAccountToken") {
        default_if_absent(token, "expirationSeconds", 3600);
    }
}

fn storage_driver(name: &str, source: &mut Value) {
    for (driver, field, default) in [
        ("iscsi", "iscsiInterface", "default"),
        ("rbd", "pool", "rbd"),
        ("rbd", "user", "admin"),
        ("rbd", "keyring", "/etc/ceph/keyring"),
        ("scaleIO", "storageMode", "ThinProvisioned"),
        ("scaleIO", "fsType", "xfs"),
    ] {
        if driver == name {
            default_if_zero(source, field, default);
        }
    }
    if name == "azureDisk" {
        default_if_absent(source, "cachingMode", "ReadWrite");
        default_if_absent(source, "kind", "Shared");
        default_if_absent(source, "fsType", "ext4");
        default_if_absent(source, "readOnly", false);
    }
}

fn round_resources(holder: &mut Value) {
    round(holder, "resources.limits");
    round(holder, "resources.requests");
}

fn round(holder: &mut Value, fields: &str) {
    if let Some(Value::Object(amounts)) = object(holder, fields) {
        amounts.values_mut().for_each(|it| respell(it, rounded));
    }
}

/// `Always` for a well-formed image whose tag is `latest`, or that has neither tag nor digest.
fn pull_policy(image: &str) -> &'static str {
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    let is_host = |it: &str| it.contains(|it: char| ".:".contains(it) || it.is_ascii_uppercase());
    let path = match name.split_once('/') {
        Some((host, path)) if is_host(host) && !host.contains(' ') => path,
        _ => name,
    };
    let (path, is_latest) = match path.split_once(':') {
        Some((path, tag)) => (path, tag == "latest"),
        None => (path, digest.is_empty()),
    };
    let is_edge = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit();
    let is_well_formed = path.split('/').all(|part| {
        part.starts_with(is_edge)
            && part.ends_with(is_edge)
            && part.chars().all(|it| is_edge(it) || "._-".contains(it))
    });
    if is_latest && is_well_formed {
        "Always"
    } else {
        "IfNotPresent"
    }
}
