//! The containers and init containers.

use crd_support::internal::checks::{self, Name, items, one_of};
use crd_support::internal::{Check, Path, SPEC, is_unset};
use k8s_openapi::api::core::v1::{Container, ObjectFieldSelector, PodSpec, Probe};

use super::{resources, rules};
use crate::sidecar_set::common::SidecarContainer;
use crate::sidecar_set::field_path::MetadataKey;
use crate::sidecar_set::v1beta1::SidecarSetSpec;

type Sidecars = Option<Vec<SidecarContainer>>;

pub(super) fn are_valid(spec: &SidecarSetSpec, check: &mut Check<'_>) {
    if spec
        .containers
        .iter()
        .chain(&spec.init_containers)
        .all(Vec::is_empty)
    {
        let message = "there is nothing to inject; add an item to containers or initContainers";
        check.fail(rules::CONTAINERS_REQUIRED, SPEC, message);
    }
    make_a_valid_pod(spec, check);
    let lists = [
        ("containers", &spec.containers, false),
        ("initContainers", &spec.init_containers, true),
    ];
    for (list, sidecars, is_init) in lists {
        for (index, sidecar) in items(sidecars) {
            let at = SPEC.item(list, index);
            if !is_init {
                policies_are_known(sidecar, at, check);
            }
            transfers_name_their_source(sidecar, is_init, at, check);
            resources::policy_is_valid(sidecar, is_init, at, check);
            if let Some(probe) = &sidecar.container.startup_probe {
                startup_probe_is_spelt_out(probe, at.field("startupProbe"), check);
            }
            if sidecar.idle_image(is_init) == Some("") {
                let message = "the pair's idle container would have no image, so no matching pod could be created; name one";
                check.fail(
                    rules::HOT_UPGRADE_EMPTY_IMAGE,
                    at.field("upgradeStrategy.hotUpgradeEmptyImage"),
                    message,
                );
            }
        }
    }
}

fn make_a_valid_pod(spec: &SidecarSetSpec, check: &mut Check<'_>) {
    let plain = |list: &Sidecars| {
        list.iter()
            .flatten()
            .map(|it| it.container.clone())
            .collect()
    };
    let mut pod = PodSpec {
        containers: plain(&spec.containers),
        init_containers: Some(plain(&spec.init_containers)),
        volumes: spec.volumes.clone(),
        ..Default::default()
    };
    if pod.containers.is_empty() {
        // Kruise's own stand-in, with whose name an init container then clashes.
        pod.containers.push(Container {
            name: "test".into(),
            image: Some("test".into()),
            ..Default::default()
        });
    }
    checks::pod_spec(&pod, rules::POD_CORE, SPEC, check);
}

fn startup_probe_is_spelt_out(probe: &Probe, at: Path<'_>, check: &mut Check<'_>) {
    let http = probe.http_get.as_ref();
    let missing = [
        ("successThreshold", "1", probe.success_threshold != Some(1)),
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
            check.fail(
                rule,
                at,
                format!("{:?} is not allowed; {advice}", field.field_path),
            );
        }
    }
}

pub(super) fn keep_names_and_upgrade_types(new: &Sidecars, old: &Sidecars, check: &mut Check<'_>) {
    for (index, sidecar) in items(new) {
        let at = SPEC.item("containers", index);
        let name = &sidecar.container.name;
        match old.iter().flatten().find(|it| it.container.name == *name) {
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
                    check.fail(
                        rules::UPGRADE_TYPE_IMMUTABLE,
                        at.field("upgradeStrategy.upgradeType"),
                        message,
                    );
                }
            }
        }
    }
}
