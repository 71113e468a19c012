//! Collects what the sets add, and puts it into the pod.

use std::collections::{BTreeMap, HashSet};

use k8s_openapi::api::core::v1::{Container, LocalObjectReference, Pod, Volume};
use kcrd_core::{OperatorConfig, Release};

use super::resources::Patterns;
use super::{building, hot_upgrade, resources};
use crate::sidecar_set::common::{PodInjectPolicyType, SidecarContainer};
use crate::sidecar_set::v1beta1::SidecarSet;

#[derive(Default)]
pub(super) struct Additions {
    init_containers: Vec<Sidecar>,
    containers: Vec<Sidecar>,
    volumes: Vec<Volume>,
    pull_secrets: Vec<LocalObjectReference>,
    /// The pod's annotations, once a hot-upgrade pair has added to them.
    annotations: Option<BTreeMap<String, String>>,
}

struct Sidecar {
    container: Container,
    goes_first: bool,
}

impl Additions {
    /// Builds the sidecars of one of `sets`. Each sees the pod as it was, and no other sidecar.
    pub(super) fn build(
        &mut self,
        set: &SidecarSet,
        sets: &[&SidecarSet],
        pod: &Pod,
        patterns: &Patterns,
        config: &OperatorConfig,
    ) -> Result<(), String> {
        for (list, is_init) in [
            (&set.spec.init_containers, true),
            (&set.spec.containers, false),
        ] {
            for sidecar in list.iter().flatten() {
                let mut built = building::container(sidecar, pod, config);
                let computed = resources::computed(sidecar, sets, pod, patterns)
                    .map_err(|problem| format!("for the sidecar {:?}, {problem}", built.name))?;
                built.resources = computed.or(built.resources);
                self.add(sidecar, built, is_init, pod)?;
                self.volumes
                    .extend(mounted_volumes(&sidecar.container, set, config).cloned());
            }
        }
        self.pull_secrets
            .extend(set.spec.image_pull_secrets.iter().flatten().cloned());
        Ok(())
    }

    fn add(
        &mut self,
        sidecar: &SidecarContainer,
        built: Container,
        is_init: bool,
        pod: &Pod,
    ) -> Result<(), String> {
        let containers = match sidecar.idle_image(is_init) {
            None => vec![built],
            Some(image) => {
                let own = || pod.metadata.annotations.clone().unwrap_or_default();
                hot_upgrade::pair(&built, image, self.annotations.get_or_insert_with(own))?.into()
            }
        };
        let goes_first = sidecar.pod_inject_policy == Some(PodInjectPolicyType::BeforeAppContainer);
        let list = if is_init {
            &mut self.init_containers
        } else {
            &mut self.containers
        };
        list.extend(containers.into_iter().map(|container| Sidecar {
            container,
            goes_first,
        }));
        Ok(())
    }

    pub(super) fn place(mut self, pod: &mut Pod, config: &OperatorConfig) {
        let by_name = |a: &Sidecar, b: &Sidecar| a.container.name.cmp(&b.container.name);
        self.init_containers.sort_by(by_name);
        if config.sort_sidecar_containers_gate && config.is_at_least(Release::KruiseV1_9_0) {
            self.containers.sort_by(by_name);
        }
        let spec = pod.spec.get_or_insert_default();
        merge(&mut spec.containers, self.containers);
        if !self.init_containers.is_empty() {
            merge(
                spec.init_containers.get_or_insert_default(),
                self.init_containers,
            );
        }
        for volume in self.volumes {
            let volumes = spec.volumes.get_or_insert_default();
            if volumes.iter().all(|it| it.name != volume.name) {
                volumes.push(volume);
            }
        }
        if !self.pull_secrets.is_empty() {
            spec.image_pull_secrets
                .get_or_insert_default()
                .extend(self.pull_secrets);
        }
        if let Some(secrets) = &mut spec.image_pull_secrets {
            let mut names = HashSet::new();
            secrets.retain(|it| names.insert(it.name.clone()));
        }
        if self.annotations.is_some() {
            pod.metadata.annotations = self.annotations;
        }
    }
}

/// The set's volumes that the sidecar itself names, by mounts and then, since 1.9, by devices.
fn mounted_volumes<'a>(
    sidecar: &'a Container,
    set: &'a SidecarSet,
    config: &OperatorConfig,
) -> impl Iterator<Item = &'a Volume> {
    let mounts = sidecar.volume_mounts.iter().flatten().map(|it| &it.name);
    let devices = sidecar.volume_devices.iter().flatten().map(|it| &it.name);
    let find = |name: &String| {
        set.spec
            .volumes
            .iter()
            .flatten()
            .map(|it| &**it)
            .find(|it| it.name == *name)
    };
    let knows_devices = config.is_at_least(Release::KruiseV1_9_0);
    mounts
        .chain(devices.filter(move |_| knows_devices))
        .filter_map(find)
}

/// A sidecar with the name of one of the pod's containers takes its place, whatever its policy.
fn merge(own: &mut Vec<Container>, sidecars: Vec<Sidecar>) {
    let (mut first, mut last) = (Vec::new(), Vec::new());
    for Sidecar {
        container,
        goes_first,
    } in sidecars
    {
        match own.iter_mut().find(|it| it.name == container.name) {
            Some(namesake) => *namesake = container,
            None if goes_first => first.push(container),
            None => last.push(container),
        }
    }
    own.splice(..0, first);
    own.extend(last);
}
