use kcrd_core::Lookup;
use kcrd_core::internal::checks::{self, Name, Target, items};
use kcrd_core::internal::{Check, Index, Path, Rules, SPEC, rules};

use crate::shared::configuration::lists_workload;
use crate::v1alpha1::{
    NodeTopologyTerm, PersistentPodState, PersistentPodStateSpec, TargetReference,
};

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
}

const TARGET: Path<'static> = Path::root("spec.targetRef");

const BY_TARGET: Index = Index {
    name: "persistentpodstate.target",
    group: "apps.kruise.io",
    kind: "PersistentPodState",
    keys: Target::keys,
};

impl Rules for PersistentPodState {
    fn on_create(&self, check: &mut Check<'_>) {
        target_is_valid(&self.spec.target_ref, check);
        has_topology(&self.spec, check);
        if let Some(term) = &self.spec.required_persistent_topology {
            keys_are_valid(term, SPEC.field("requiredPersistentTopology"), check);
        }
        for (index, term) in items(&self.spec.preferred_persistent_topology) {
            let at = SPEC.item("preferredPersistentTopology", index);
            weight_is_in_range(term.weight, at.field("weight"), check);
            keys_are_valid(&term.preference, at.field("preference"), check);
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

fn target_is_valid(target: &TargetReference, check: &mut Check<'_>) {
    checks::complete_target(target.parts(), TARGET_VALID, TARGET, check);
    let at = TARGET.field("apiVersion");
    checks::api_version(&target.api_version, TARGET_VALID, at, check);
}

fn has_topology(spec: &PersistentPodStateSpec, check: &mut Check<'_>) {
    let has_preferred = items(&spec.preferred_persistent_topology).next().is_some();
    if spec.required_persistent_topology.is_none() && !has_preferred {
        let message = "there is no topology to keep; add requiredPersistentTopology or preferredPersistentTopology";
        check.fail(TOPOLOGY_REQUIRED, SPEC, message);
    }
}

fn keys_are_valid(term: &NodeTopologyTerm, at: Path<'_>, check: &mut Check<'_>) {
    for (index, key) in term.node_topology_keys.iter().enumerate() {
        let at = at.item("nodeTopologyKeys", index);
        checks::name(key, Name::Qualified, TOPOLOGY_KEY_VALID, at, check);
    }
}

fn weight_is_in_range(weight: i32, at: Path<'_>, check: &mut Check<'_>) {
    if !(1..=100).contains(&weight) {
        let message = format!("Kubernetes refuses a pod with the weight {weight}; use 1 to 100");
        check.fail(WEIGHT_RANGE, at, message);
    }
}
