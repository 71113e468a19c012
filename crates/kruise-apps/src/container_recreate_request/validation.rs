use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_admission::{Check, Lookup, METADATA, Rules, SPEC, checks, rules};
use kcrd_core::internal::{Root, each_version, namespace_or_default};

use super::keys::{
    CONTAINER_RECREATE_REQUEST_NODE_NAME_LABEL as NODE_NAME_LABEL,
    CONTAINER_RECREATE_REQUEST_POD_UID_LABEL as POD_UID_LABEL,
    CONTAINER_RECREATE_REQUEST_UNREADY_ACQUIRED_ANNOTATION as UNREADY_ANNOTATION,
};
use super::v1alpha1::{ContainerRecreateRequestSpec, ContainerRecreateRequestStrategy};

rules! {
    /// A new request has a `spec.podName`.
    Object POD_NAME_REQUIRED = "containerrecreaterequest.pod-name-required";
    /// A new request lists at least one container, and each has a name.
    Object CONTAINERS_REQUIRED = "containerrecreaterequest.containers-required";
    /// A new request's `spec.activeDeadlineSeconds` is absent, or at least 3.
    Object DEADLINE_MIN = "containerrecreaterequest.deadline-min";
    /// Neither grace period of a new request is negative.
    Object GRACE_NONNEGATIVE = "containerrecreaterequest.grace-nonnegative";
    /// A new request's failure policy is `Fail` or `Ignore`.
    Object FAILURE_POLICY = "containerrecreaterequest.failure-policy";
    /// No container of a new request has `preStop`, `ports` or `statusContext`. Kruise fills them
    /// in, so a request that was read from a cluster cannot be created again as it is.
    Object READ_ONLY_FIELDS = "containerrecreaterequest.read-only-fields";
    /// The feature gate `KruiseDaemon` is on, as it is by default.
    Object GATE = "containerrecreaterequest.gate";
    /// The spec stays as it is.
    Update UPDATE_SPEC_IMMUTABLE = "containerrecreaterequest.update-spec-immutable";
    /// The labels for the pod's UID and for its node keep their values.
    Update UPDATE_LABELS_IMMUTABLE = "containerrecreaterequest.update-labels-immutable";
    /// In v1alpha1, the annotation `crr.apps.kruise.io/unready-acquired` keeps its value once it has one.
    Update UPDATE_UNREADY_IMMUTABLE = "containerrecreaterequest.update-unready-immutable";
    /// If the pod is among the other objects, it has each listed container.
    Conflict CONTAINER_IN_POD = "containerrecreaterequest.container-in-pod";
    /// A new request lists no container twice.
    Object CONTAINERS_UNIQUE = "containerrecreaterequest.containers-unique", since KruiseNext;
    /// In v1beta1, neither `minStartedSeconds` nor `ttlSecondsAfterFinished` is negative.
    Object SECONDS_NONNEGATIVE = "containerrecreaterequest.seconds-nonnegative", since KruiseNext;
    /// The pod exists, is active and is on a node, and each listed container has started in it.
    Unchecked POD_USABLE = "containerrecreaterequest.pod-usable";
}

#[each_version(unreleased)]
impl Rules for version::ContainerRecreateRequest {
    fn on_create(&self, check: &mut Check<'_>) {
        daemon_is_on(check);
        names_pod_and_containers(&self.spec, check);
        let at = SPEC.field("activeDeadlineSeconds");
        checks::at_least(
            self.spec.active_deadline_seconds,
            3,
            DEADLINE_MIN,
            at,
            check,
        );
        if let Some(strategy) = &self.spec.strategy {
            strategy_is_valid(strategy, check);
        }
        containers_have_only_names(&self.spec, check);
        if Self::VERSION != "v1alpha1" {
            seconds_are_not_negative(&self.spec, check);
        }
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        daemon_is_on(check);
        if !checks::identical(&self.spec, &old.spec) {
            let message = "an update cannot change the spec; keep it, or create a new request";
            check.fail(UPDATE_SPEC_IMMUTABLE, SPEC, message);
        }
        labels_are_unchanged(&self.metadata, &old.metadata, check);
        if Self::VERSION == "v1alpha1" {
            unready_time_is_unchanged(&self.metadata, &old.metadata, check);
        }
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        let namespace = namespace_or_default(self.metadata.namespace.as_deref());
        let Some(pod) = others.get("", "Pod", Some(namespace), &self.spec.pod_name) else {
            return;
        };
        let lists = ["containers", "initContainers"].map(|it| pod["spec"][it].as_array());
        let has = |name: &str| {
            lists
                .into_iter()
                .flatten()
                .flatten()
                .any(|it| it["name"] == name)
        };
        for (index, name) in self.spec.containers.iter().map(|it| &it.name).enumerate() {
            if !name.is_empty() && !has(name) {
                let at = SPEC.item("containers", index);
                let message = format!("the pod has no container {name:?}; name one that it has");
                check.fail_beside(CONTAINER_IN_POD, at.field("name"), pod, message);
            }
        }
    }
}

fn daemon_is_on(check: &mut Check<'_>) {
    checks::gate_is_on(check.config.kruise_daemon_gate, "KruiseDaemon", GATE, check);
}

fn names_pod_and_containers(spec: &ContainerRecreateRequestSpec, check: &mut Check<'_>) {
    if spec.pod_name.is_empty() {
        let message = "it is missing or empty; name the pod";
        check.fail(POD_NAME_REQUIRED, SPEC.field("podName"), message);
    }
    if spec.containers.is_empty() {
        let message = "there is nothing to restart; list a container of the pod";
        check.fail(CONTAINERS_REQUIRED, SPEC.field("containers"), message);
    }
    for (index, name) in checks::repeats(spec.containers.iter().map(|it| &it.name)) {
        let at = SPEC.item("containers", index);
        let message = format!("{name:?} is listed twice; remove one");
        check.fail(CONTAINERS_UNIQUE, at.field("name"), message);
    }
}

fn strategy_is_valid(strategy: &ContainerRecreateRequestStrategy, check: &mut Check<'_>) {
    let at = SPEC.field("strategy");
    for (field, seconds) in [
        (
            "terminationGracePeriodSeconds",
            strategy.termination_grace_period_seconds,
        ),
        (
            "unreadyGracePeriodSeconds",
            strategy.unready_grace_period_seconds,
        ),
    ] {
        checks::at_least(seconds, 0, GRACE_NONNEGATIVE, at.field(field), check);
    }
    checks::one_of(
        strategy.failure_policy.as_ref(),
        &["Fail", "Ignore"],
        FAILURE_POLICY,
        at.field("failurePolicy"),
        check,
    );
}

fn containers_have_only_names(spec: &ContainerRecreateRequestSpec, check: &mut Check<'_>) {
    for (index, container) in spec.containers.iter().enumerate() {
        let at = SPEC.item("containers", index);
        if container.name.is_empty() {
            let message = "it is missing or empty; name a container of the pod";
            check.fail(CONTAINERS_REQUIRED, at.field("name"), message);
        }
        let fields = [
            ("preStop", container.pre_stop.is_some()),
            ("ports", container.ports.is_some()),
            ("statusContext", container.status_context.is_some()),
        ];
        for (field, _) in fields.iter().filter(|(_, is_set)| *is_set) {
            let message = "Kruise fills this in from the pod; leave it out of a new request";
            check.fail(READ_ONLY_FIELDS, at.field(field), message);
        }
    }
}

fn seconds_are_not_negative(spec: &ContainerRecreateRequestSpec, check: &mut Check<'_>) {
    let started = spec.strategy.as_ref().and_then(|it| it.min_started_seconds);
    for (field, seconds) in [
        ("strategy.minStartedSeconds", started),
        ("ttlSecondsAfterFinished", spec.ttl_seconds_after_finished),
    ] {
        checks::at_least(seconds, 0, SECONDS_NONNEGATIVE, SPEC.field(field), check);
    }
}

fn keep(was: &str) -> String {
    match was {
        "" => "an update cannot add it; remove it".to_owned(),
        _ => format!("an update cannot change or remove it; keep {was:?}"),
    }
}

fn labels_are_unchanged(new: &ObjectMeta, old: &ObjectMeta, check: &mut Check<'_>) {
    for key in [POD_UID_LABEL, NODE_NAME_LABEL] {
        let was = value(&old.labels, key);
        if value(&new.labels, key) != was {
            let at = METADATA.field("labels");
            check.fail(UPDATE_LABELS_IMMUTABLE, at.key(key), keep(was));
        }
    }
}

fn unready_time_is_unchanged(new: &ObjectMeta, old: &ObjectMeta, check: &mut Check<'_>) {
    let was = value(&old.annotations, UNREADY_ANNOTATION);
    if !was.is_empty() && value(&new.annotations, UNREADY_ANNOTATION) != was {
        let (rule, at) = (UPDATE_UNREADY_IMMUTABLE, METADATA.field("annotations"));
        check.fail(rule, at.key(UNREADY_ANNOTATION), keep(was));
    }
}

/// A missing entry is an empty one, as in Go.
fn value<'a>(map: &'a Option<BTreeMap<String, String>>, key: &str) -> &'a str {
    map.as_ref()
        .and_then(|it| it.get(key))
        .map_or("", String::as_str)
}
