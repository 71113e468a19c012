#[cfg(feature = "validate")]
use k8s_openapi::api::core::v1::PersistentVolumeClaim;
use k8s_openapi::api::core::v1::PodTemplateSpec;

use super::v1alpha1::{
    AdvancedStatefulSetTemplateSpec, CloneSetTemplateSpec, DeploymentTemplateSpec,
    StatefulSetTemplateSpec, Subset, UnitedDeploymentSpec,
};

/// One member of `spec.template`.
#[derive(Clone, Copy)]
pub(crate) enum Workload<'a> {
    StatefulSet(&'a StatefulSetTemplateSpec),
    AdvancedStatefulSet(&'a AdvancedStatefulSetTemplateSpec),
    CloneSet(&'a CloneSetTemplateSpec),
    Deployment(&'a DeploymentTemplateSpec),
}

impl<'a> Workload<'a> {
    pub(crate) fn path(self) -> &'static str {
        match self {
            Self::StatefulSet(_) => "spec.template.statefulSetTemplate",
            Self::AdvancedStatefulSet(_) => "spec.template.advancedStatefulSetTemplate",
            Self::CloneSet(_) => "spec.template.cloneSetTemplate",
            Self::Deployment(_) => "spec.template.deploymentTemplate",
        }
    }

    #[cfg(feature = "validate")]
    pub(super) fn claims(self) -> Vec<&'a PersistentVolumeClaim> {
        let claims = match self {
            Self::StatefulSet(it) => {
                return it.spec.volume_claim_templates.iter().flatten().collect();
            }
            Self::AdvancedStatefulSet(it) => &it.spec.volume_claim_templates,
            Self::CloneSet(it) => &it.spec.volume_claim_templates,
            Self::Deployment(_) => return Vec::new(),
        };
        claims.iter().flatten().map(|it| &**it).collect()
    }

    pub(crate) fn pod(self) -> &'a PodTemplateSpec {
        match self {
            Self::StatefulSet(it) => &it.spec.template,
            Self::AdvancedStatefulSet(it) => &it.spec.template,
            Self::CloneSet(it) => &it.spec.template,
            Self::Deployment(it) => &it.spec.template,
        }
    }
}

impl UnitedDeploymentSpec {
    /// The members that are set. A valid spec has one.
    pub(crate) fn workloads(&self) -> impl Iterator<Item = Workload<'_>> {
        let members = self.template.iter().flat_map(|it| {
            [
                it.stateful_set_template
                    .as_deref()
                    .map(Workload::StatefulSet),
                it.advanced_stateful_set_template
                    .as_deref()
                    .map(Workload::AdvancedStatefulSet),
                it.clone_set_template.as_deref().map(Workload::CloneSet),
                it.deployment_template.as_deref().map(Workload::Deployment),
            ]
        });
        members.flatten()
    }

    pub(crate) fn subsets(&self) -> &[Subset] {
        self.topology
            .as_ref()
            .and_then(|it| it.subsets.as_deref())
            .unwrap_or_default()
    }
}
