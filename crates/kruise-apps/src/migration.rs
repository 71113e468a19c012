//! From Kubernetes' own workloads to Kruise's kinds.

use k8s_openapi::api::apps::v1 as apps;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::progress::present;
use kcrd_core::internal::{Root, recast};
use kcrd_core::{ConversionError, Convert, Converted, Loss};
use kube_core::ObjectMeta;

use crate::v1alpha1::{CloneSet, CloneSetSpec, CloneSetUpdateStrategy};
use crate::v1beta1::{PodManagementPolicyType, StatefulSetUpdateStrategyType};
use crate::{v1alpha1, v1beta1};

/// What kubectl and Kubernetes' controllers note on the old object, and is untrue of the new one.
const BOOKKEEPING: [&str; 3] = [
    "deployment.kubernetes.io/revision",
    "deprecated.daemonset.template.generation",
    "kubectl.kubernetes.io/last-applied-configuration",
];

/// The longest `minReadySeconds` that Kruise allows a StatefulSet.
const LONGEST_WAIT: i32 = 300;

/// A CloneSet to create in the Deployment's place, which updates at the same pace.
///
/// `lost` lists what will behave differently. The status and what the server set in the metadata
/// are left out without a word. Pods are still recreated for an update; choose `InPlaceIfPossible`
/// yourself. The CloneSet does not adopt the Deployment's pods, so create it, wait for it, and then
/// delete the Deployment.
///
/// The Deployment's default of 25% for `maxSurge` and `maxUnavailable` is spelt out. Without a surge,
/// a percentage `maxUnavailable` is rounded up and not down. For `Recreate`, all pods are replaced at
/// once, but new ones may start while old ones stop. `progressDeadlineSeconds` is kept; it needs
/// Kruise 1.9, and can report a failure too early.
impl Convert<CloneSet> for apps::Deployment {
    fn convert(&self) -> Result<Converted<CloneSet>, ConversionError> {
        let spec = require::<apps::DeploymentSpec>(&self.spec)?;
        let mut lost = Vec::new();
        let spec = CloneSetSpec {
            replicas: spec.replicas,
            selector: spec.selector.clone(),
            template: spec.template.clone().into(),
            update_strategy: Some(same_pace(spec, &mut lost)),
            revision_history_limit: spec.revision_history_limit,
            min_ready_seconds: spec.min_ready_seconds,
            progress_deadline_seconds: spec.progress_deadline_seconds,
            ..Default::default()
        };
        Ok(to_create(spec, &self.metadata, lost))
    }
}

/// The two kinds have different defaults, so the Deployment's are spelt out.
fn same_pace(spec: &apps::DeploymentSpec, lost: &mut Vec<Loss>) -> CloneSetUpdateStrategy {
    let percent = |text: &str| IntOrString::String(text.to_owned());
    let strategy = spec.strategy.clone().unwrap_or_default();
    let rolling = strategy.rolling_update.unwrap_or_default();
    let mut surge = rolling.max_surge.unwrap_or_else(|| percent("25%"));
    let mut unavailable = rolling.max_unavailable.unwrap_or_else(|| percent("25%"));
    if strategy.type_.as_deref() == Some("Recreate") {
        (surge, unavailable) = (IntOrString::Int(0), percent("100%"));
        let reason = "a CloneSet replaces all pods at once, but may start new ones while old ones still stop";
        lost.push(Loss::new("spec.strategy.type", reason));
    } else if [IntOrString::Int(0), percent("0%")].contains(&surge)
        && matches!(&unavailable, IntOrString::String(text) if text != "100%")
    {
        lost.push(Loss::new(
            "spec.strategy.rollingUpdate.maxUnavailable",
            "without a surge, a CloneSet rounds this percentage up and not down",
        ));
    }
    CloneSetUpdateStrategy {
        max_surge: Some(surge),
        max_unavailable: Some(unavailable),
        paused: spec.paused,
        ..Default::default()
    }
}

/// Kruise's StatefulSet to create in the place of Kubernetes' own.
///
/// `lost` lists what will behave differently. The status and what the server set in the metadata
/// are left out without a word. The pods and claims of the two have the same names, so delete the
/// old one with `--cascade=orphan` first, and the new one adopts them. It takes the pods for an
/// older revision and recreates them in a rolling update, unless you give it a partition.
///
/// `minReadySeconds` is cut to 300, and dropped under `OnDelete`. Under `OrderedReady`, a
/// `maxUnavailable` other than 1 is dropped. `ordinals.start` needs the gate `StatefulSetStartOrdinal`.
impl Convert<v1beta1::StatefulSet> for apps::StatefulSet {
    fn convert(&self) -> Result<Converted<v1beta1::StatefulSet>, ConversionError> {
        let old = require::<apps::StatefulSetSpec>(&self.spec)?;
        let mut lost = Vec::new();
        let mut spec: v1beta1::StatefulSetSpec = recast(old)?;
        if let Some(seconds) = old.min_ready_seconds.filter(|it| *it > 0) {
            let reason = move_min_ready_seconds(seconds, &mut spec);
            lost.extend(reason.map(|it| Loss::new("spec.minReadySeconds", it)));
        }
        if spec.pod_management_policy != Some(PodManagementPolicyType::Parallel)
            && let Some(strategy) = &mut spec.update_strategy
            && let Some(rolling) = &mut strategy.rolling_update
            && rolling
                .max_unavailable
                .take_if(|it| *it != IntOrString::Int(1))
                .is_some()
        {
            lost.push(Loss::new(
                "spec.updateStrategy.rollingUpdate.maxUnavailable",
                "Kruise updates ordered pods one at a time; more need podManagementPolicy: Parallel",
            ));
        }
        if spec.ordinals.as_ref().is_some_and(|it| it.start > Some(0)) {
            let reason = "it is kept, but Kruise counts from 0 unless its gate StatefulSetStartOrdinal is on";
            lost.push(Loss::new("spec.ordinals.start", reason));
        }
        Ok(to_create(spec, &self.metadata, lost))
    }
}

/// Kruise keeps it in the rolling update. Returns why it does not fit there, if so.
fn move_min_ready_seconds(
    seconds: i32,
    spec: &mut v1beta1::StatefulSetSpec,
) -> Option<&'static str> {
    let strategy = spec.update_strategy.get_or_insert_default();
    if strategy.type_ == Some(StatefulSetUpdateStrategyType::OnDelete) {
        return Some("Kruise has it only for a rolling update");
    }
    let rolling = strategy.rolling_update.get_or_insert_default();
    rolling.min_ready_seconds = Some(seconds.min(LONGEST_WAIT));
    (seconds > LONGEST_WAIT).then_some("it is cut to 300, the most that Kruise allows")
}

/// Kruise's DaemonSet to create in the place of Kubernetes' own, in the version that every
/// supported release serves.
///
/// The whole spec carries over. The status and what the server set in the metadata are left out
/// without a word. While both exist, each node runs a pod of each.
impl Convert<v1alpha1::DaemonSet> for apps::DaemonSet {
    fn convert(&self) -> Result<Converted<v1alpha1::DaemonSet>, ConversionError> {
        let mut spec: v1alpha1::DaemonSetSpec =
            recast(require::<apps::DaemonSetSpec>(&self.spec)?)?;
        // Kubernetes assumes 1 in any case, and Kruise only without a `maxSurge`.
        if let Some(strategy) = &mut spec.update_strategy
            && let Some(rolling) = &mut strategy.rolling_update
            && rolling.max_surge.is_some()
        {
            rolling.max_unavailable.get_or_insert(IntOrString::Int(1));
        }
        Ok(to_create(spec, &self.metadata, Vec::new()))
    }
}

/// The same in v1beta1, which needs Kruise 1.9.
impl Convert<v1beta1::DaemonSet> for apps::DaemonSet {
    fn convert(&self) -> Result<Converted<v1beta1::DaemonSet>, ConversionError> {
        let older: Converted<v1alpha1::DaemonSet> = self.convert()?;
        Ok(Converted::new(older.object.convert()?.object, older.lost))
    }
}

/// The spec is optional before Kubernetes 1.37, and decodes to its zero value from then on.
fn require<'a, S: Default + PartialEq>(
    spec: impl Into<Option<&'a S>>,
) -> Result<&'a S, ConversionError> {
    present(spec)
        .filter(|it| **it != S::default())
        .ok_or_else(|| {
            ConversionError::unconvertible("spec", "the workload has no spec to convert")
        })
}

/// The object with this spec, and with what of the `old` metadata is not the cluster's.
fn to_create<K: Root>(spec: K::Spec, old: &ObjectMeta, mut in_spec: Vec<Loss>) -> Converted<K> {
    let mut lost = Vec::new();
    if old.owner_references.iter().any(|it| !it.is_empty()) {
        let reason = "the owner manages the old kind, and does not know the new object";
        lost.push(Loss::new("metadata.ownerReferences", reason));
    }
    if old.finalizers.iter().any(|it| !it.is_empty()) {
        let reason = "their controllers watch the old kind, and would never remove them";
        lost.push(Loss::new("metadata.finalizers", reason));
    }
    let mut annotations = old.annotations.clone().unwrap_or_default();
    annotations.retain(|key, _| !BOOKKEEPING.contains(&key.as_str()));
    let mut object = K::default();
    *object.spec_mut() = spec;
    *object.meta_mut() = ObjectMeta {
        name: old.name.clone(),
        generate_name: old.generate_name.clone(),
        namespace: old.namespace.clone(),
        labels: old.labels.clone(),
        annotations: Some(annotations).filter(|it| !it.is_empty()),
        ..ObjectMeta::default()
    };
    lost.append(&mut in_spec);
    Converted::new(object, lost)
}
