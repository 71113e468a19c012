//! Kuperator reads a pod template with the types of Kubernetes 1.22, and writes it back from them.

use crd_support::internal::{Check, Path};
use k8s_openapi::api::core::v1::{Container, PodSpec};

use super::rules;

/// Reports the newer fields that people use, and removes those that would change the verdict.
pub(super) fn drop_from(pod: &mut PodSpec, at: Path<'_>, check: &mut Check<'_>) {
    warn(pod.host_users.is_some(), at.field("hostUsers"), check);
    warn(pod.os.is_some(), at.field("os"), check);
    warn(
        has_items(&pod.resource_claims),
        at.field("resourceClaims"),
        check,
    );
    warn(pod.resources.is_some(), at.field("resources"), check);
    warn(
        has_items(&pod.scheduling_gates),
        at.field("schedulingGates"),
        check,
    );
    for (index, volume) in pod.volumes.iter_mut().flatten().enumerate() {
        warn(
            volume.image.take().is_some(),
            at.item("volumes", index).field("image"),
            check,
        );
    }
    for (index, container) in pod.init_containers.iter_mut().flatten().enumerate() {
        let at = at.item("initContainers", index);
        has_no_probe_or_hook(container, at, check);
        drop_from_container(container, at, check);
    }
    for (index, container) in pod.containers.iter_mut().enumerate() {
        drop_from_container(container, at.item("containers", index), check);
    }
}

/// A native sidecar may have them, but without its `restartPolicy` it is a plain init container.
fn has_no_probe_or_hook(init: &mut Container, at: Path<'_>, check: &mut Check<'_>) {
    let fields = [
        ("livenessProbe", init.liveness_probe.take().is_some()),
        ("readinessProbe", init.readiness_probe.take().is_some()),
        ("startupProbe", init.startup_probe.take().is_some()),
        ("lifecycle", init.lifecycle.take().is_some()),
    ];
    for (field, _) in fields.into_iter().filter(|(_, is_set)| *is_set) {
        let message = "Kuperator allows this on no init container, not even a native sidecar; \
                       remove it, or move the container to containers";
        check.fail(rules::TEMPLATE, at.field(field), message);
    }
}

fn drop_from_container(container: &mut Container, at: Path<'_>, check: &mut Check<'_>) {
    warn(
        has_items(&container.resize_policy),
        at.field("resizePolicy"),
        check,
    );
    warn(
        container.restart_policy.is_some(),
        at.field("restartPolicy"),
        check,
    );
    let probes = [
        ("livenessProbe.grpc", &mut container.liveness_probe),
        ("readinessProbe.grpc", &mut container.readiness_probe),
        ("startupProbe.grpc", &mut container.startup_probe),
    ];
    for (field, slot) in probes {
        if let Some(probe) = slot
            && probe.grpc.take().is_some()
        {
            let has_other =
                probe.exec.is_some() || probe.http_get.is_some() || probe.tcp_socket.is_some();
            handler_is_dropped(has_other, at.field(field), check);
            slot.take_if(|_| !has_other);
        }
    }
    let hooks = container.lifecycle.iter_mut().flat_map(|it| {
        [
            ("lifecycle.postStart.sleep", &mut it.post_start),
            ("lifecycle.preStop.sleep", &mut it.pre_stop),
        ]
    });
    for (field, slot) in hooks {
        if let Some(hook) = slot.as_ref().filter(|it| it.sleep.is_some()) {
            let has_other =
                hook.exec.is_some() || hook.http_get.is_some() || hook.tcp_socket.is_some();
            handler_is_dropped(has_other, at.field(field), check);
            slot.take_if(|_| !has_other);
        }
    }
}

/// A probe or a hook that is left without a handler is refused.
fn handler_is_dropped(has_other: bool, at: Path<'_>, check: &mut Check<'_>) {
    warn(has_other, at, check);
    if !has_other {
        let message = "Kuperator knows only the handlers of Kubernetes 1.22; use exec or httpGet";
        check.fail(rules::TEMPLATE, at, message);
    }
}

fn warn(is_set: bool, at: Path<'_>, check: &mut Check<'_>) {
    if is_set {
        let message = "Kuperator knows only the fields of Kubernetes 1.22, so no pod gets this one; do without it";
        check.fail(rules::TEMPLATE_FIELD_DROPPED, at, message);
    }
}

fn has_items<T>(list: &Option<Vec<T>>) -> bool {
    list.as_ref().is_some_and(|it| !it.is_empty())
}
