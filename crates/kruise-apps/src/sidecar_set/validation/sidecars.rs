//! The containers and init containers.

use k8s_openapi::api::core::v1::{Container, ObjectFieldSelector, Probe};
use kcrd_admission::checks::{self, Name, items, one_of};
use kcrd_admission::{Check, SPEC};
use kcrd_core::Release;
use kcrd_core::internal::pods::{self, Part};
use kcrd_core::internal::{Path, is_unset};
use serde_json::{Value, json};

use super::{resources, rules};
use crate::sidecar_set::common::SidecarContainer;
use crate::sidecar_set::field_path::MetadataKey;
use crate::sidecar_set::go_json::value_of;
use crate::sidecar_set::stored;
use crate::sidecar_set::view::View;

pub(super) fn are_valid(set: View<'_>, check: &mut Check<'_>) {
    if set.containers.is_empty() && set.init_containers.is_empty() {
        let message = "there is nothing to inject; add an item to containers or initContainers";
        check.fail(rules::CONTAINERS_REQUIRED, SPEC, message);
    }
    make_a_valid_pod(set, check);
    for (list, is_init, sidecars) in set.lists() {
        for (index, sidecar) in sidecars.iter().enumerate() {
            let at = SPEC.item(list, index);
            if !is_init {
                policies_are_known(sidecar, at, check);
            }
            transfers_name_their_source(sidecar, is_init, at, check);
            resources::policy_is_valid(sidecar, is_init, at, check);
            if let Some(probe) = &sidecar.container.startup_probe {
                startup_probe_is_spelt_out(probe, at.field("startupProbe"), check);
            }
            image_has_no_outer_space(&sidecar.container, at, check);
            if sidecar.idle_image(is_init).is_some() {
                can_run_as_a_pair(&sidecar.container, at, check);
            }
            if sidecar.idle_image(is_init) == Some("") {
                let message = "the pair's idle container would have no image, so no matching pod could be created; name one";
                let at = at.field("upgradeStrategy.hotUpgradeEmptyImage");
                check.fail(rules::HOT_UPGRADE_EMPTY_IMAGE, at, message);
            }
        }
    }
}

/// Kruise has Kubernetes judge a pod that it makes of the sidecars and the volumes.
fn make_a_valid_pod(set: View<'_>, check: &mut Check<'_>) {
    let config = check.config;
    let (kubernetes, defaults) = (
        pods::rules(config.kruise_release()),
        pods::defaults(config.kruise_release()),
    );
    let defaulted = |mut container: Value| {
        kubernetes.decode(&mut container, Part::Container);
        defaults.container(&mut container);
        container
    };
    let [mut containers, init_containers] = [set.containers, set.init_containers]
        .map(|list| Vec::from_iter(list.iter().map(|it| defaulted(value_of(&it.container)))));
    if containers.is_empty() {
        // Kruise's own stand-in, with whose name an init container then clashes.
        containers.push(defaulted(json!({ "name": "test", "image": "test" })));
    }
    let mut spec = json!({ "dnsPolicy": "ClusterFirst", "restartPolicy": "Always" });
    spec["containers"] = containers.into();
    spec["initContainers"] = init_containers.into();
    spec["volumes"] = set
        .volumes
        .iter()
        .map(|it| stored::volume(it, config))
        .collect();
    if config.is_at_least(Release::KruiseV1_9_0) {
        spec["terminationGracePeriodSeconds"] = 30.into();
    }
    checks::report(rules::POD_CORE, check, |problems| {
        kubernetes.check_spec(&spec, SPEC, problems)
    });
    if check.errors() == 0 {
        checks::server_takes_additions(spec, SPEC, check);
    }
}

fn image_has_no_outer_space(container: &Container, at: Path<'_>, check: &mut Check<'_>) {
    if container.image.as_deref().is_some_and(|it| it != it.trim()) {
        let message = "it has white space at an end; remove that";
        check.fail(rules::POD_CORE, at.field("image"), message);
    }
}

/// Kruise judges the sidecar once, but a pod gets it twice, under longer names.
fn can_run_as_a_pair(container: &Container, at: Path<'_>, check: &mut Check<'_>) {
    if container.name.len() > 61 {
        let message = "with the pair's suffixes it is longer than 63 characters, so no matching pod could be created; shorten it to 61";
        check.fail(rules::HOT_UPGRADE_PAIR, at.field("name"), message);
    }
    for (index, port) in items(&container.ports) {
        if port.host_port.is_some_and(|it| it != 0) {
            let message = "both containers of the pair would take this port, so no matching pod could be created; remove it, or use ColdUpgrade";
            let at = at.item("ports", index);
            check.fail(rules::HOT_UPGRADE_PAIR, at.field("hostPort"), message);
        }
    }
}

fn startup_probe_is_spelt_out(probe: &Probe, at: Path<'_>, check: &mut Check<'_>) {
    let http = probe.http_get.as_ref();
    let missing = [
        (
            "successThreshold",
            "1",
            probe.success_threshold.unwrap_or(0) == 0,
        ),
        (
            "httpGet.path",
            "a path such as /",
            http.is_some_and(|it| is_unset(&it.path)),
        ),
        (
            "httpGet.scheme",
            "HTTP or HTTPS",
            http.is_some_and(|it| is_unset(&it.scheme)),
        ),
    ];
    for (field, value, _) in missing.iter().filter(|(_, _, is_missing)| *is_missing) {
        let message =
            format!("Kruise gives a sidecar's startup probe no defaults; set this to {value}");
        check.fail(rules::POD_CORE, at.field(field), message);
    }
}

fn policies_are_known(sidecar: &SidecarContainer, at: Path<'_>, check: &mut Check<'_>) {
    let positions = ["BeforeAppContainer", "AfterAppContainer"];
    one_of(
        sidecar.pod_inject_policy.as_ref(),
        &positions,
        rules::POD_INJECT_POLICY,
        at.field("podInjectPolicy"),
        check,
    );
    let sharing = sidecar
        .share_volume_policy
        .as_ref()
        .and_then(|it| it.type_.as_ref());
    one_of(
        sharing,
        &["enabled", "disabled"],
        rules::SHARE_VOLUME_POLICY,
        at.field("shareVolumePolicy.type"),
        check,
    );
}

fn transfers_name_their_source(
    sidecar: &SidecarContainer,
    is_init: bool,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    for (index, transfer) in items(&sidecar.transfer_env) {
        let item = at.item("transferEnv", index);
        let at = item.field("sourceContainerNameFrom.fieldRef");
        match transfer
            .source_container_name_from
            .as_ref()
            .map(|it| &it.field_ref)
        {
            Some(None) => check.fail(
                rules::TRANSFER_ENV_FIELD_REF_REQUIRED,
                at,
                "it is missing; add it, or use sourceContainerName",
            ),
            Some(Some(field)) if !is_init => names_a_label_or_annotation(field, at, check),
            _ => {}
        }
    }
}

fn names_a_label_or_annotation(field: &ObjectFieldSelector, at: Path<'_>, check: &mut Check<'_>) {
    one_of(
        field.api_version.as_deref(),
        &["v1"],
        rules::TRANSFER_ENV_API_VERSION,
        at.field("apiVersion"),
        check,
    );
    let (rule, at) = (rules::TRANSFER_ENV_FIELD_PATH, at.field("fieldPath"));
    match MetadataKey::parse(&field.field_path) {
        Some(MetadataKey::Label(key)) => checks::name(key, Name::Qualified, rule, at, check),
        Some(MetadataKey::Annotation(key)) => {
            checks::name(&key.to_lowercase(), Name::Qualified, rule, at, check)
        }
        None => {
            let advice = "use metadata.labels['KEY'] or metadata.annotations['KEY']";
            let message = format!("{:?} is not allowed; {advice}", field.field_path);
            check.fail(rule, at, message);
        }
    }
}

pub(super) fn keep_names_and_upgrade_types(new: View<'_>, old: View<'_>, check: &mut Check<'_>) {
    for (index, sidecar) in new.containers.iter().enumerate() {
        let at = SPEC.item("containers", index);
        let name = &sidecar.container.name;
        match old.containers.iter().rfind(|it| it.container.name == *name) {
            None => {
                let message = format!(
                    "an update cannot add the container {name:?}; put it in a new SidecarSet"
                );
                check.fail(rules::NO_NEW_CONTAINER, at.field("name"), message);
            }
            Some(before) => {
                if let Some(kept) = before
                    .upgrade_type()
                    .filter(|&it| Some(it) != sidecar.upgrade_type())
                {
                    let message = format!("an update cannot change it; keep {kept}");
                    let at = at.field("upgradeStrategy.upgradeType");
                    check.fail(rules::UPGRADE_TYPE_IMMUTABLE, at, message);
                }
            }
        }
    }
}
