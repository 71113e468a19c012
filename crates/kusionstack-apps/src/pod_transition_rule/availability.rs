//! The arithmetic of an availability policy.

use std::collections::{HashMap, HashSet};

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::percent::{self, Rounding};
use kube_core::{Resource, ResourceExt};

use super::error::TransitionError;
use super::v1alpha1::{AvailableRule, PodTransitionRule};
use crate::colla_set::v1alpha1::CollaSet;
use crate::keys::LIFECYCLE_SERVICE_AVAILABLE_LABEL;

/// The targets of a PodTransitionRule, as one availability policy counts them.
///
/// Fill it in, or get it from [`PodTransitionRule::count_targets`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TargetCounts {
    /// All pods that `spec.selector` matches, in any stage and whatever the rule's filter says.
    pub total: i32,
    /// Those that lack the label `service-available`, or have passed this rule already. Readiness
    /// does not count.
    pub unavailable: i32,
    /// Pods that the targets' CollaSets want, beyond the targets that they have.
    pub missing: i32,
}

/// What an availability policy allows now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowance {
    /// How many more available pods may pass; Kuperator picks them in no fixed order. A pod that is
    /// unavailable, or has passed already, always passes and takes none of these.
    pub pods: i32,
    /// The limit that would reject the next pod.
    pub limited_by: AvailabilityLimit,
    /// `maxUnavailableValue` as a count; all targets if it is absent.
    pub max_unavailable: i32,
    /// `minAvailableValue` as a count; 0 if it is absent.
    pub min_available: i32,
}

/// One of the limits of an availability policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AvailabilityLimit {
    /// `maxUnavailableValue`. Kuperator names this one when both are reached.
    MaxUnavailable,
    /// `minAvailableValue`.
    MinAvailable,
}

impl AvailableRule {
    /// How many more pods the policy lets pass. Like Kuperator 0.7, it ignores `expFunc`.
    ///
    /// ```
    /// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
    /// use kusionstack_apps::transition::TargetCounts;
    /// use kusionstack_apps::v1alpha1::AvailableRule;
    ///
    /// let policy = AvailableRule {
    ///     min_available_value: Some(IntOrString::String("75%".into())),
    ///     ..Default::default()
    /// };
    /// let allowance = policy.allowance(TargetCounts { total: 10, unavailable: 1, missing: 0 })?;
    /// assert_eq!((allowance.min_available, allowance.pods), (7, 2));
    /// # Ok::<(), kusionstack_apps::transition::TransitionError>(())
    /// ```
    pub fn allowance(&self, counts: TargetCounts) -> Result<Allowance, TransitionError> {
        let TargetCounts {
            total,
            unavailable,
            missing,
        } = counts;
        let scaled = |path, value: &Option<IntOrString>, rounding| {
            let count = value.as_ref().map(|value| {
                percent::scaled(value, total, rounding).ok_or_else(|| {
                    TransitionError::InvalidLimit {
                        path,
                        value: percent::quoted(value),
                    }
                })
            });
            count.transpose()
        };
        let max_unavailable = scaled(
            "maxUnavailableValue",
            &self.max_unavailable_value,
            Rounding::Up,
        )?
        .unwrap_or(total);
        let min_available = scaled(
            "minAvailableValue",
            &self.min_available_value,
            Rounding::Down,
        )?
        .unwrap_or(0);

        let by_max = less(less(max_unavailable, missing), unavailable);
        let by_min = less(less(total, unavailable), min_available);
        Ok(Allowance {
            pods: by_max.min(by_min),
            limited_by: if by_max <= by_min {
                AvailabilityLimit::MaxUnavailable
            } else {
                AvailabilityLimit::MinAvailable
            },
            max_unavailable,
            min_available,
        })
    }
}

impl PodTransitionRule {
    /// Counts the targets among `pods` for the rule of this name.
    ///
    /// Give it all pods and CollaSets of the namespace, or more. The status says which pods have
    /// passed the rule. A CollaSet is matched by its uid, and one that is not given lacks no pod.
    pub fn count_targets<'a>(
        &self,
        rule: &str,
        pods: impl IntoIterator<Item = &'a Pod>,
        colla_sets: impl IntoIterator<Item = &'a CollaSet>,
    ) -> Result<TargetCounts, TransitionError> {
        let passed = self.pods_past(rule);
        let mut counts = TargetCounts::default();
        let mut owned: HashMap<&str, i32> = HashMap::new();
        for pod in pods {
            if !self.selects(pod)? {
                continue;
            }
            add(&mut counts.total, 1);
            let has_passed = pod
                .metadata
                .name
                .as_deref()
                .is_some_and(|it| passed.contains(it));
            if has_passed || !pod.labels().contains_key(LIFECYCLE_SERVICE_AVAILABLE_LABEL) {
                add(&mut counts.unavailable, 1);
            }
            if let Some(uid) = controlling_set(pod) {
                add(owned.entry(uid).or_default(), 1);
            }
        }
        for set in colla_sets {
            if let Some(targets) = set.metadata.uid.as_deref().and_then(|it| owned.remove(it)) {
                // Here Kuperator assumes 1, although the CollaSet itself would make no pod.
                add(
                    &mut counts.missing,
                    less(set.spec.replicas.unwrap_or(1), targets),
                );
            }
        }
        Ok(counts)
    }

    fn pods_past(&self, rule: &str) -> HashSet<&str> {
        let details = self.status.iter().flat_map(|it| &it.details).flatten();
        details
            .filter(|it| it.passed_rules.iter().flatten().any(|name| name == rule))
            .filter_map(|it| it.name.as_deref())
            .collect()
    }
}

/// The uid of the CollaSet that controls the pod.
fn controlling_set(pod: &Pod) -> Option<&str> {
    let owner = pod
        .owner_references()
        .iter()
        .find(|it| it.controller == Some(true))?;
    let is_set =
        owner.kind == CollaSet::kind(&()) && owner.api_version == CollaSet::api_version(&());
    is_set.then_some(&owner.uid)
}

/// The difference, but not below 0.
fn less(count: i32, taken: i32) -> i32 {
    count.saturating_sub(taken).max(0)
}

fn add(count: &mut i32, more: i32) {
    *count = count.saturating_add(more);
}
