//! One sidecar, with what it takes from the pod's own containers.

use std::collections::{BTreeSet, HashSet};

use k8s_openapi::api::core::v1::{Container, EnvVar, Pod};
use kcrd_core::{OperatorConfig, Release};

use crate::sidecar_set::common::{
    ShareVolumePolicy, ShareVolumePolicyType, SidecarContainer, TransferEnvVar,
};
use crate::sidecar_set::field_path::MetadataKey;
use crate::sidecar_set::keys::SIDECAR_SET_INJECTED_ENV;

pub(super) fn container(
    sidecar: &SidecarContainer,
    pod: &Pod,
    config: &OperatorConfig,
) -> Container {
    let mut built = Container::clone(&sidecar.container);
    let donors = own_containers(pod).filter(|it| !is_injected(it));
    let mounts = built
        .volume_mounts
        .iter()
        .flatten()
        .map(|it| it.mount_path.clone());
    let devices = built
        .volume_devices
        .iter()
        .flatten()
        .map(|it| it.device_path.clone());
    let knows_devices = config.is_at_least(Release::KruiseV1_9_0);
    let mut paths: HashSet<String> = mounts.chain(devices.filter(|_| knows_devices)).collect();

    let transfers = sidecar.transfer_env.iter().flatten();
    let mut copied: Vec<&EnvVar> = transfers.flat_map(|it| transferred(it, pod)).collect();
    for donor in donors
        .clone()
        .filter(|_| is_enabled(&sidecar.share_volume_policy))
    {
        for mount in donor.volume_mounts.iter().flatten() {
            if paths.insert(mount.mount_path.clone()) {
                built
                    .volume_mounts
                    .get_or_insert_default()
                    .push(mount.clone());
            }
            let names = references(mount.sub_path_expr.as_deref().unwrap_or_default());
            copied.extend(names.filter_map(|name| variables(donor, name).next()));
        }
    }
    for donor in donors.filter(|_| is_enabled(&sidecar.share_volume_device_policy)) {
        for device in donor.volume_devices.iter().flatten() {
            if paths.insert(device.device_path.clone()) {
                built
                    .volume_devices
                    .get_or_insert_default()
                    .push(device.clone());
            }
        }
    }

    let env = built.env.get_or_insert_default();
    env.push(EnvVar {
        name: SIDECAR_SET_INJECTED_ENV.into(),
        value: Some("true".into()),
        ..Default::default()
    });
    for variable in copied {
        if env.iter().all(|it| it.name != variable.name) {
            env.push(variable.clone());
        }
    }
    built
}

fn own_containers(pod: &Pod) -> impl Iterator<Item = &Container> + Clone {
    pod.spec.iter().flat_map(|it| &it.containers)
}

fn variables<'a>(
    container: &'a Container,
    name: &str,
) -> impl DoubleEndedIterator<Item = &'a EnvVar> {
    container
        .env
        .iter()
        .flatten()
        .filter(move |it| it.name == name)
}

fn is_injected(container: &Container) -> bool {
    let first = variables(container, SIDECAR_SET_INJECTED_ENV).next();
    first.is_some_and(|it| it.value.as_deref() == Some("true"))
}

fn is_enabled(policy: &Option<ShareVolumePolicy>) -> bool {
    policy
        .as_ref()
        .is_some_and(|it| it.type_ == Some(ShareVolumePolicyType::Enabled))
}

fn transferred<'a>(transfer: &TransferEnvVar, pod: &'a Pod) -> Vec<&'a EnvVar> {
    let name = source_name(transfer, pod);
    let Some(source) = own_containers(pod).find(|it| Some(&it.name) == name) else {
        return Vec::new();
    };
    let names: BTreeSet<&String> = transfer
        .env_name
        .iter()
        .chain(transfer.env_names.iter().flatten())
        .collect();
    names
        .into_iter()
        .filter_map(|name| variables(source, name).next_back())
        .collect()
}

fn source_name<'a>(transfer: &'a TransferEnvVar, pod: &'a Pod) -> Option<&'a String> {
    let Some(field) = transfer
        .source_container_name_from
        .as_ref()
        .and_then(|it| it.field_ref.as_ref())
    else {
        return transfer.source_container_name.as_ref();
    };
    match MetadataKey::parse(&field.field_path)? {
        MetadataKey::Label(key) => pod.metadata.labels.as_ref()?.get(key),
        MetadataKey::Annotation(key) => pod.metadata.annotations.as_ref()?.get(key),
    }
}

/// The names in each `$(NAME)` of a `subPathExpr`.
fn references(expression: &str) -> impl Iterator<Item = &str> {
    let names = expression
        .split("$(")
        .skip(1)
        .filter_map(|it| Some(it.split_once(')')?.0));
    names.filter(|name| {
        name.starts_with(|it: char| !it.is_ascii_digit())
            && name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || "-._".contains(it))
    })
}
