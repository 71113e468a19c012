use k8s_openapi::api::core::v1::{EphemeralContainer, ResourceRequirements};
use kcrd_admission::checks::{self, Name, items};
use kcrd_admission::{Check, Rules, SPEC, rules};
use kcrd_core::internal::{Path, is_unset};

use super::v1alpha1::EphemeralJob;

rules! {
    /// Each container's name is a DNS label.
    Object NAME_VALID = "ephemeraljob.name-valid";
    /// No two containers have the same name.
    Object NAME_UNIQUE = "ephemeraljob.name-unique";
    /// Each container has an image, with no white space at either end.
    Object IMAGE_VALID = "ephemeraljob.image-valid";
    /// Each container states its `imagePullPolicy`: `Always`, `IfNotPresent` or `Never`.
    Object PULL_POLICY = "ephemeraljob.pull-policy";
    /// Each container states its `terminationMessagePolicy`: `File` or `FallbackToLogsOnError`.
    Object TERMINATION_MESSAGE_POLICY = "ephemeraljob.termination-message-policy";
    /// Each container's `env`, `envFrom` and `securityContext` are valid without Kubernetes'
    /// defaults, so a `fieldRef` states its `apiVersion`.
    Object CONTAINER_CORE = "ephemeraljob.container-core";
    /// No container has ports, resources, probes, lifecycle hooks, a resize policy or a restart
    /// policy.
    Object FORBIDDEN_FIELDS = "ephemeraljob.forbidden-fields";
    /// No volume mount has a `subPath` or a `subPathExpr`.
    Object NO_SUB_PATH = "ephemeraljob.no-sub-path";
    /// There is at least one container to add.
    Warning CONTAINERS_GIVEN = "ephemeraljob.containers-given";
    /// `spec.selector` is a valid label selector.
    Warning SELECTOR_USABLE = "ephemeraljob.selector-usable";
}

const CONTAINERS: Path<'static> = Path::root("spec.template.ephemeralContainers");

impl Rules for EphemeralJob {
    fn on_create(&self, check: &mut Check<'_>) {
        checks::selector(
            &self.spec.selector,
            SELECTOR_USABLE,
            SPEC.field("selector"),
            check,
        );
        let containers = &self.spec.template.ephemeral_containers;
        if containers.is_empty() {
            let message = "the job has nothing to add to the pods; list a container";
            check.fail(CONTAINERS_GIVEN, CONTAINERS, message);
        }
        for (index, container) in containers.iter().enumerate() {
            let at = CONTAINERS.index(index);
            checks::name(
                &container.name,
                Name::DnsLabel,
                NAME_VALID,
                at.field("name"),
                check,
            );
            has_image(container, at, check);
            states_policies(container, at, check);
            environment_and_security_are_valid(container, at, check);
            has_no_forbidden_field(container, at, check);
            mounts_whole_volumes(container, at, check);
        }
        for (index, name) in checks::repeats(containers.iter().map(|it| &it.name)) {
            let message = format!("another container is named {name:?}; rename one");
            check.fail(NAME_UNIQUE, CONTAINERS.index(index).field("name"), message);
        }
    }
}

fn has_image(container: &EphemeralContainer, at: Path<'_>, check: &mut Check<'_>) {
    let message = match container.image.as_deref().unwrap_or_default() {
        "" => "the container has no image; name one".to_owned(),
        image if image.trim() != image => format!("{image:?} has white space at an end; remove it"),
        _ => return,
    };
    check.fail(IMAGE_VALID, at.field("image"), message);
}

fn states_policies(container: &EphemeralContainer, at: Path<'_>, check: &mut Check<'_>) {
    let mut states = |value: &Option<String>, allowed: &[&str], rule, field| {
        if is_unset(value) {
            let message = format!(
                "it has no default in an EphemeralJob; set one of {}",
                allowed.join(", ")
            );
            check.fail(rule, at.field(field), message);
        }
        checks::one_of(value.as_deref(), allowed, rule, at.field(field), check);
    };
    states(
        &container.image_pull_policy,
        &["Always", "IfNotPresent", "Never"],
        PULL_POLICY,
        "imagePullPolicy",
    );
    states(
        &container.termination_message_policy,
        &["File", "FallbackToLogsOnError"],
        TERMINATION_MESSAGE_POLICY,
        "terminationMessagePolicy",
    );
}

fn environment_and_security_are_valid(
    container: &EphemeralContainer,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let env = container.env.as_deref().unwrap_or_default();
    checks::env(env, CONTAINER_CORE, at.field("env"), check);
    let sources = container.env_from.as_deref().unwrap_or_default();
    checks::env_from(sources, CONTAINER_CORE, at.field("envFrom"), check);
    if let Some(context) = &container.security_context {
        checks::security_context(context, CONTAINER_CORE, at.field("securityContext"), check);
    }
}

fn has_no_forbidden_field(container: &EphemeralContainer, at: Path<'_>, check: &mut Check<'_>) {
    let resources = container.resources.as_ref();
    let fields = [
        ("ports", container.ports.is_some()),
        (
            "resources",
            resources.is_some_and(|it| *it != ResourceRequirements::default()),
        ),
        ("resizePolicy", container.resize_policy.is_some()),
        ("restartPolicy", container.restart_policy.is_some()),
        ("livenessProbe", container.liveness_probe.is_some()),
        ("readinessProbe", container.readiness_probe.is_some()),
        ("startupProbe", container.startup_probe.is_some()),
        ("lifecycle", container.lifecycle.is_some()),
    ];
    for (field, _) in fields.iter().filter(|(_, is_set)| *is_set) {
        let message = "an ephemeral container cannot have this field; remove it";
        check.fail(FORBIDDEN_FIELDS, at.field(field), message);
    }
}

fn mounts_whole_volumes(container: &EphemeralContainer, at: Path<'_>, check: &mut Check<'_>) {
    for (index, mount) in items(&container.volume_mounts) {
        for (field, value) in [
            ("subPath", &mount.sub_path),
            ("subPathExpr", &mount.sub_path_expr),
        ] {
            if !is_unset(value) {
                let message = "an ephemeral container can only mount a whole volume; remove it";
                let at = at.item("volumeMounts", index);
                check.fail(NO_SUB_PATH, at.field(field), message);
            }
        }
    }
}
