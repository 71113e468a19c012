//! One container of a pod.

use std::collections::HashSet;

use k8s_openapi::api::core::v1::{Container, Probe, ResourceRequirements, SecurityContext};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::{Name, env, env_from, items, name, one_of};
use crate::validation::{Check, Path, Rule};
use crate::values::quantity::{nanos, thousandths};

pub(super) fn container(
    container: &Container,
    volumes: &HashSet<&str>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    name(
        &container.name,
        Name::DnsLabel,
        rule,
        at.field("name"),
        check,
    );
    if container.image.as_deref().is_none_or(str::is_empty) {
        check.fail(
            rule,
            at.field("image"),
            "the container has no image; name one",
        );
    }
    let policies = ["Always", "IfNotPresent", "Never"];
    one_of(
        container.image_pull_policy.as_deref(),
        &policies,
        rule,
        at.field("imagePullPolicy"),
        check,
    );
    ports_are_valid(container, rule, at, check);
    env(
        container.env.as_deref().unwrap_or_default(),
        rule,
        at.field("env"),
        check,
    );
    env_from(
        container.env_from.as_deref().unwrap_or_default(),
        rule,
        at.field("envFrom"),
        check,
    );
    mounts_name_volumes(container, volumes, rule, at, check);
    if let Some(resources) = &container.resources {
        requests_are_within_limits(resources, rule, at.field("resources"), check);
    }
    let probes = [
        ("livenessProbe", &container.liveness_probe),
        ("readinessProbe", &container.readiness_probe),
        ("startupProbe", &container.startup_probe),
    ];
    for (field, probe) in probes {
        if let Some(probe) = probe {
            probe_has_one_handler(probe, rule, at.field(field), check);
        }
    }
    if let Some(context) = &container.security_context {
        security_context(context, rule, at.field("securityContext"), check);
    }
}

/// A port's number or its name, as Kubernetes takes them.
pub fn port(port: &IntOrString, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    match port {
        IntOrString::Int(1..=65535) => {}
        IntOrString::Int(number) => {
            check.fail(rule, at, format!("{number} is not a port; use 1 to 65535"))
        }
        IntOrString::String(text) if text.parse::<u16>().is_ok() => {
            check.fail(
                rule,
                at,
                format!("{text:?} is read as a port's name; remove the quotes"),
            );
        }
        IntOrString::String(text) => name(text, Name::Port, rule, at, check),
    }
}

fn ports_are_valid(container: &Container, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let mut names = HashSet::new();
    for (index, entry) in items(&container.ports) {
        let at = at.item("ports", index);
        port(
            &IntOrString::Int(entry.container_port),
            rule,
            at.field("containerPort"),
            check,
        );
        if let Some(number) = entry.host_port.filter(|&it| it != 0) {
            port(&IntOrString::Int(number), rule, at.field("hostPort"), check);
        }
        one_of(
            entry.protocol.as_deref(),
            &["TCP", "UDP", "SCTP"],
            rule,
            at.field("protocol"),
            check,
        );
        if let Some(text) = entry.name.as_ref().filter(|it| !it.is_empty()) {
            name(text, Name::Port, rule, at.field("name"), check);
            if !names.insert(text) {
                check.fail(
                    rule,
                    at.field("name"),
                    format!("another port is named {text:?}; rename one"),
                );
            }
        }
    }
}

fn mounts_name_volumes(
    container: &Container,
    volumes: &HashSet<&str>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let mounts = items(&container.volume_mounts)
        .map(|(i, it)| ("volumeMounts", i, &it.name, "mountPath", &it.mount_path));
    let devices = items(&container.volume_devices)
        .map(|(i, it)| ("volumeDevices", i, &it.name, "devicePath", &it.device_path));
    let mut paths = HashSet::new();
    for (list, index, volume, field, path) in mounts.chain(devices) {
        let at = at.item(list, index);
        if !volumes.contains(volume.as_str()) {
            check.fail(
                rule,
                at.field("name"),
                format!("no volume is named {volume:?}; add one, or name one that exists"),
            );
        }
        if path.is_empty() {
            check.fail(
                rule,
                at.field(field),
                "it is missing or empty; give a path in the container",
            );
        } else if !paths.insert(path) {
            check.fail(
                rule,
                at.field(field),
                format!("{path:?} is in use already; choose another path"),
            );
        }
    }
}

fn requests_are_within_limits(
    resources: &ResourceRequirements,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    for (field, amounts) in [
        ("limits", &resources.limits),
        ("requests", &resources.requests),
    ] {
        for (resource, amount) in amounts.iter().flatten() {
            let problem = match nanos(&amount.0) {
                None => "is not a quantity; write one such as 500m, 2 or 1.5Gi",
                Some(..0) => "is negative; use 0 or more",
                Some(_) => continue,
            };
            check.fail(
                rule,
                at.field(field).key(resource),
                format!("{:?} {problem}", amount.0),
            );
        }
    }
    // Defaulting rounds both up to thousandths first.
    for (resource, request) in resources.requests.iter().flatten() {
        if let Some(limit) = resources.limits.as_ref().and_then(|it| it.get(resource))
            && thousandths(&limit.0).is_some_and(|it| it >= 0 && Some(it) < thousandths(&request.0))
        {
            let message = format!(
                "the request {} is above the limit {}; lower it or raise the limit",
                request.0, limit.0
            );
            check.fail(rule, at.field("requests").key(resource), message);
        }
    }
}

fn probe_has_one_handler(probe: &Probe, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let handlers = [
        probe.exec.is_some(),
        probe.http_get.is_some(),
        probe.tcp_socket.is_some(),
        probe.grpc.is_some(),
    ];
    if handlers.iter().filter(|&&it| it).count() != 1 {
        check.fail(
            rule,
            at,
            "set exactly one of exec, httpGet, tcpSocket and grpc",
        );
    }
    if let Some(handler) = &probe.http_get {
        port(&handler.port, rule, at.field("httpGet.port"), check);
    }
    if let Some(handler) = &probe.tcp_socket {
        port(&handler.port, rule, at.field("tcpSocket.port"), check);
    }
}

/// User and group ids are in range, and a privileged container may escalate.
pub fn security_context(
    context: &SecurityContext,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    for (field, id) in [
        ("runAsUser", context.run_as_user),
        ("runAsGroup", context.run_as_group),
    ] {
        if let Some(id) = id.filter(|it| !(0..=i64::from(i32::MAX)).contains(it)) {
            check.fail(
                rule,
                at.field(field),
                format!("{id} is not an id; use 0 to 2147483647"),
            );
        }
    }
    if context.privileged == Some(true) && context.allow_privilege_escalation == Some(false) {
        check.fail(
            rule,
            at,
            "privileged cannot go with allowPrivilegeEscalation: false; remove one",
        );
    }
}
