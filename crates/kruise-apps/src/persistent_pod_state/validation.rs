use kcrd_admission::checks::{self, Name, Target, items};
use kcrd_admission::{Check, Index, Lookup, Rules, SPEC, rules};
use kcrd_core::internal::{Path, Root, each_version};

use crate::shared::configuration::lists_workload;
use crate::shared::target::TARGET;
use crate::v1alpha1;

rules! {
    /// `spec.targetRef` has a `kind`, a `name`, and an `apiVersion` with at most one `/`.
    Object TARGET_VALID = "persistentpodstate.target-valid";
    /// There is a required or a preferred topology. `persistentPodAnnotations` alone is not enough.
    Object TOPOLOGY_REQUIRED = "persistentpodstate.topology-required";
    /// `spec.targetRef` is unchanged, its version included.
    Update UPDATE_TARGET_IMMUTABLE = "persistentpodstate.update-target-immutable";
    /// Each topology key is a valid label key. No node has any other.
    Warning TOPOLOGY_KEY_VALID = "persistentpodstate.topology-key-valid";
    /// Each `weight` is from 1 to 100. With any other, Kubernetes refuses the recreated pod.
    Warning WEIGHT_RANGE = "persistentpodstate.weight-range";
    /// The target is Kubernetes' or Kruise's StatefulSet, or its kind is listed under
    /// `PPS_Watch_Custom_Workload_WhiteList` in the ConfigMap `kruise-configuration`.
    Conflict TARGET_ALLOWED = "persistentpodstate.target-allowed";
    /// No other PersistentPodState in the namespace has the same target.
    Conflict TARGET_UNIQUE = "persistentpodstate.target-unique";
    /// The target is among the other objects.
    Warning TARGET_EXISTS = "persistentpodstate.target-exists";
    /// In v1beta1, the retention policy is `WhenScaled` or `WhenDeleted`, and no `weight` is negative.
    Object WITHIN_BOUNDS = "persistentpodstate.within-bounds", since KruiseNext;
}

const BY_TARGET: Index = Index {
    name: "persistentpodstate.target",
    group: "apps.kruise.io",
    kind: "PersistentPodState",
    keys: Target::keys,
};

#[each_version(unreleased)]
impl Rules for version::PersistentPodState {
    fn on_create(&self, check: &mut Check<'_>) {
        self.spec.target_ref.is_valid([TARGET_VALID; 2], check);
        let has_preferred = items(&self.spec.preferred_persistent_topology)
            .next()
            .is_some();
        if self.spec.required_persistent_topology.is_none() && !has_preferred {
            let message = "there is no topology to keep; add requiredPersistentTopology or preferredPersistentTopology";
            check.fail(TOPOLOGY_REQUIRED, SPEC, message);
        }
        let has_bounds = Self::VERSION != "v1alpha1";
        let policy = self.spec.persistent_pod_state_retention_policy.as_ref();
        if has_bounds
            && policy.is_some_and(|it| !["WhenScaled", "WhenDeleted"].contains(&it.as_str()))
        {
            let at = SPEC.field("persistentPodStateRetentionPolicy");
            let message = "it is not a policy; use WhenScaled or WhenDeleted";
            check.fail(WITHIN_BOUNDS, at, message);
        }
        if let Some(term) = &self.spec.required_persistent_topology {
            keys_are_valid(term.keys(), SPEC.field("requiredPersistentTopology"), check);
        }
        for (index, term) in items(&self.spec.preferred_persistent_topology) {
            let at = SPEC.item("preferredPersistentTopology", index);
            if has_bounds && term.weight < 0 {
                let at = at.field("weight");
                checks::at_least(Some(term.weight), 1, WITHIN_BOUNDS, at, check);
            } else {
                weight_is_in_range(term.weight, at.field("weight"), check);
            }
            keys_are_valid(term.preference.keys(), at.field("preference"), check);
        }
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        if self.spec.target_ref != old.spec.target_ref {
            let message = "it cannot change; keep the old value, or make a new PersistentPodState";
            check.fail(UPDATE_TARGET_IMMUTABLE, TARGET, message);
        }
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        let target = self.spec.target_ref.seen_from(&self.metadata);
        let is_built_in = matches!(
            (target.group, target.kind),
            ("apps" | "apps.kruise.io", "StatefulSet")
        );
        if target.is_named() && !is_built_in {
            let key = "PPS_Watch_Custom_Workload_WhiteList";
            lists_workload(key, target, "a StatefulSet", others, TARGET_ALLOWED, check);
        }
        target.is_unclaimed(&self.metadata, &BY_TARGET, others, TARGET_UNIQUE, check);
        target.exists(others, TARGET_EXISTS, check);
    }
}

impl v1alpha1::NodeTopologyTerm {
    /// The field's name, and its value.
    fn keys(&self) -> (&'static str, &[String]) {
        ("nodeTopologyKeys", &self.node_topology_keys)
    }
}

#[cfg(feature = "unreleased")]
impl super::v1beta1::NodeTopologyTerm {
    fn keys(&self) -> (&'static str, &[String]) {
        ("keys", &self.keys)
    }
}

fn keys_are_valid((field, keys): (&str, &[String]), at: Path<'_>, check: &mut Check<'_>) {
    for (index, key) in keys.iter().enumerate() {
        let at = at.item(field, index);
        checks::name(key, Name::Qualified, TOPOLOGY_KEY_VALID, at, check);
    }
}

fn weight_is_in_range(weight: i32, at: Path<'_>, check: &mut Check<'_>) {
    if !(1..=100).contains(&weight) {
        let message = format!("Kubernetes refuses a pod with the weight {weight}; use 1 to 100");
        check.fail(WEIGHT_RANGE, at, message);
    }
}
