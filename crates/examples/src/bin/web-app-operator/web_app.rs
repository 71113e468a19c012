//! The operator's own resource, and the four objects that stand for one.

use std::collections::BTreeMap;

use kruise_apps::build::{Build, container, percent};
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::v1beta1::SidecarSet;
use kruise_apps::{Admission, Findings, OperatorConfig, Progress, ProgressReport};
use kruise_policy::v1alpha1::PodUnavailableBudget;
use kruise_rollouts::v1beta1::{CanaryStep, Rollout};
use kube::{CustomResource, ResourceExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// On a pod, a label with the name of its WebApp. On a SidecarSet, which a WebApp cannot own, an
/// annotation with its `namespace/name`.
pub(crate) const WEB_APP: &str = "example.com/web-app";

/// A web server with a log shipper, released in steps.
#[derive(Clone, CustomResource, Debug, Default, Deserialize, JsonSchema, Serialize)]
#[kube(group = "example.com", version = "v1", kind = "WebApp", namespaced)]
#[kube(status = "WebAppStatus", derive = "Default")]
#[serde(rename_all = "camelCase")]
pub(crate) struct WebAppSpec {
    /// The server's image.
    pub image: String,
    /// The log shipper's image.
    pub shipper_image: String,
    /// Leave it out to let an autoscaler decide.
    pub replicas: Option<i32>,
    /// The steps of a release. This is Kruise Rollouts' own type, embedded.
    pub steps: Vec<CanaryStep>,
}

/// What has become of a WebApp.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Serialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct WebAppStatus {
    /// The generation that this is about.
    pub observed_generation: Option<i64>,
    /// Why Kruise Rollouts would refuse the steps, and its warnings.
    pub findings: Findings,
    /// The progress of the pods, their sidecars and the release.
    pub progress: BTreeMap<String, ProgressReport>,
    /// How many more pods the budget lets go.
    pub disruptions_allowed: Option<i32>,
}

pub(crate) struct Children {
    pub sidecars: SidecarSet,
    pub workload: CloneSet,
    pub budget: PodUnavailableBudget,
    pub rollout: Rollout,
}

impl WebApp {
    /// What the cluster should have. Whatever this leaves unset is for others to set.
    pub(crate) fn children(&self) -> Children {
        let (name, namespace) = (self.name_any(), self.namespace().unwrap_or_default());
        let labels = [(WEB_APP, name.as_str())];

        let workload = CloneSet::running(&name, &labels, container("web", &self.spec.image))
            .with(|spec| spec.replicas = self.spec.replicas)
            .owned_by(self);
        let shipper = container("log-shipper", &self.spec.shipper_image);
        let mut sidecars =
            SidecarSet::injecting(&self.sidecar_set(), &labels, shipper).for_namespace(&namespace);
        let annotations = sidecars.annotations_mut();
        annotations.insert(WEB_APP.into(), format!("{namespace}/{name}"));

        Children {
            sidecars,
            budget: PodUnavailableBudget::max_unavailable(&workload, percent(25)).owned_by(self),
            rollout: Rollout::in_batches(&workload, self.spec.steps.clone()).owned_by(self),
            workload,
        }
    }

    /// The name of its SidecarSet, which has no namespace of its own.
    pub(crate) fn sidecar_set(&self) -> String {
        let namespace = self.namespace().unwrap_or_default();
        format!("{namespace}--{}", self.name_any())
    }

    /// What admission finds in the steps, at the place where this resource has them.
    pub(crate) fn findings(&self, config: &OperatorConfig) -> Findings {
        let findings = self.children().rollout.check_with(config);
        findings.moved("spec.strategy.canary.steps", "spec.steps")
    }

    /// The status, given the children as the cluster has them, if they could be made.
    pub(crate) fn status_of(&self, findings: Findings, live: Option<&Children>) -> WebAppStatus {
        let reports = live.into_iter().flat_map(|live| {
            [
                ("pods", live.workload.progress()),
                ("sidecars", live.sidecars.progress()),
                ("release", live.rollout.progress_with(&live.workload)),
            ]
        });
        let budget = live.and_then(|it| it.budget.status.as_ref());
        WebAppStatus {
            observed_generation: self.metadata.generation,
            findings,
            progress: reports.map(|(name, it)| (name.to_owned(), it)).collect(),
            disruptions_allowed: budget.map(|it| it.unavailable_allowed),
        }
    }
}
