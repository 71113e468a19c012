mod pods;
mod rules;
mod shares;
mod stateful_set;
mod template;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_admission::checks::{self, Name};
use kcrd_admission::{Check, Rules, SPEC};
use kcrd_core::internal::{Path, each_version};

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::*;
use super::v1alpha1::UnitedDeploymentScheduleStrategyType::Adaptive;
use super::v1alpha1::{Subset, UnitedDeploymentSpec};
use super::workload::Workload;
use crate::shared::own_keys;
use crate::shared::workload_checks::{has_valid_selector, is_unchanged};

const SUBSETS: Path<'static> = Path::root("spec.topology.subsets");

#[each_version(unreleased)]
impl Rules for version::UnitedDeployment {
    fn on_create(&self, check: &mut Check<'_>) {
        is_valid(&self.metadata, &self.spec.view(), check);
        self.spec.has_a_workable_clone_set(check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        let (metadata, specs) = ([&self.metadata, &old.metadata], [&self.spec, &old.spec]);
        update_is_valid(metadata, &specs.map(|it| it.view()), check);
    }
}

#[each_version(unreleased)]
impl version::UnitedDeploymentSpec {
    /// Where the CloneSet is a v1beta1 one, Kruise admits strategies that it then cannot write.
    pub(super) fn has_a_workable_clone_set(&self, check: &mut Check<'_>) {
        let set = self
            .template
            .iter()
            .find_map(|it| it.clone_set_template.as_ref());
        let Some(set) = set.map(|it| &it.spec) else {
            return;
        };
        let type_ = set.update_strategy.iter().find_map(|it| it.type_.as_ref());
        let has_limit = set
            .rolling_update()
            .is_some_and(|it| it.max_unavailable.is_some());
        let message = match type_.map_or("", |it| it.as_str()) {
            "" | "RollingUpdate" => return,
            "OnDelete" if has_limit => return,
            "OnDelete" => "Kruise gives each CloneSet a partition, which OnDelete refuses without a limit; add rollingUpdate.maxUnavailable".to_owned(),
            other => format!(
                "Kruise makes v1beta1 CloneSets, which refuse the type {other:?}; use RollingUpdate, and say how in rollingUpdate.podUpdatePolicy"
            ),
        };
        let at = SPEC.field("template.cloneSetTemplate.spec.updateStrategy.type");
        check.fail(CLONE_SET_TYPE, at, message);
    }
}

pub(super) fn is_valid(metadata: &ObjectMeta, spec: &UnitedDeploymentSpec, check: &mut Check<'_>) {
    checks::metadata(metadata, Name::DnsSubdomain, METADATA, check);
    checks::finalizer_domains(metadata, METADATA, check);
    let at = SPEC.field("replicas");
    checks::at_least(spec.replicas, 0, REPLICAS_NONNEGATIVE, at, check);
    has_valid_selector(&spec.selector, SELECTOR_REQUIRED, SELECTOR_VALID, check);
    template::has_one_valid_workload(spec, check);
    has_valid_subsets(spec.subsets(), check);
    can_move_pods(spec, check);
    shares::divides_its_pods(spec, check);
    partitions_name_subsets(spec, check);
    pods::names_fit_labels(metadata, spec, check);
    for workload in spec.workloads() {
        let at = Path::root(workload.path());
        let (united, at) = (("UnitedDeployment", metadata), at.field("spec.template"));
        own_keys::take_effect(united, workload.pod(), KEY_IGNORED, at, check);
    }
    let type_ = spec
        .update_strategy
        .as_ref()
        .and_then(|it| it.type_.as_ref());
    let at = SPEC.field("updateStrategy.type");
    checks::one_of(type_, &["Manual"], UPDATE_TYPE, at, check);
}

/// Each pair is the new and the old.
pub(super) fn update_is_valid(
    [metadata, old_metadata]: [&ObjectMeta; 2],
    [new, old]: &[Cow<'_, UnitedDeploymentSpec>; 2],
    check: &mut Check<'_>,
) {
    checks::metadata_update(metadata, old_metadata, UPDATE_METADATA, check);
    template::keeps_stateful_specs(new, old, check);
    subsets_keep_their_nodes(new.subsets(), old.subsets(), check);
}

fn has_valid_subsets(subsets: &[Subset], check: &mut Check<'_>) {
    if subsets.is_empty() {
        check.fail(NO_SUBSETS, SUBSETS, "no pod will run; add a subset");
    }
    for (index, name) in checks::repeats(subsets.iter().map(|it| &it.name)) {
        let message = format!("another subset is named {name:?}; rename one");
        let at = SUBSETS.index(index);
        check.fail(SUBSET_NAME_UNIQUE, at.field("name"), message);
    }
    for (index, subset) in subsets.iter().enumerate() {
        let at = SUBSETS.index(index);
        checks::name(
            &subset.name,
            Name::DnsLabel,
            SUBSET_NAME_VALID,
            at.field("name"),
            check,
        );
        if let Some(term) = &subset.node_selector_term {
            let at = at.field("nodeSelectorTerm");
            checks::node_selector_term(term, false, SUBSET_NODE_SELECTOR_CORE, at, check);
        }
        if let Some(tolerations) = &subset.tolerations {
            let at = at.field("tolerations");
            checks::tolerations(tolerations, SUBSET_TOLERATIONS_CORE, at, check);
        }
    }
}

fn can_move_pods(spec: &UnitedDeploymentSpec, check: &mut Check<'_>) {
    let strategy = spec
        .topology
        .as_ref()
        .and_then(|it| it.schedule_strategy.as_ref());
    let Some(strategy) = strategy.filter(|it| it.type_ == Some(Adaptive)) else {
        return;
    };
    let reserves = strategy
        .adaptive
        .as_ref()
        .and_then(|it| it.reserve_unschedulable_pods);
    let is_stateful = |it| {
        matches!(
            it,
            Workload::StatefulSet(_) | Workload::AdvancedStatefulSet(_)
        )
    };
    if reserves == Some(true) && spec.workloads().any(is_stateful) {
        let message =
            "a StatefulSet's pods can have no stand-ins; turn reserveUnschedulablePods off";
        let at = SPEC.field("topology.scheduleStrategy");
        check.fail(RESERVE_STATELESS_ONLY, at, message);
    }
    for (index, subset) in spec.subsets().iter().enumerate() {
        if subset.replicas.is_some() {
            let message =
                "the Adaptive strategy needs shares that can move; use minReplicas and maxReplicas";
            let at = SUBSETS.index(index);
            check.fail(ADAPTIVE_NO_REPLICAS, at.field("replicas"), message);
        }
    }
}

fn partitions_name_subsets(spec: &UnitedDeploymentSpec, check: &mut Check<'_>) {
    let names: HashSet<&String> = spec.subsets().iter().map(|it| &it.name).collect();
    let manual = spec.update_strategy.iter().flat_map(|it| &it.manual_update);
    let at = SPEC.field("updateStrategy.manualUpdate.partitions");
    for (name, _) in manual.flat_map(|it| &it.partitions).flatten() {
        if !names.contains(name) {
            let message = format!("no subset is named {name:?}; use the name of one, or remove it");
            check.fail(PARTITION_SUBSET_EXISTS, at.key(name), message);
        }
    }
}

fn subsets_keep_their_nodes(new: &[Subset], old: &[Subset], check: &mut Check<'_>) {
    let by_name: HashMap<_, _> = old.iter().map(|it| (&it.name, it)).collect();
    for (index, new) in new.iter().enumerate() {
        let Some(old) = by_name.get(&new.name) else {
            continue;
        };
        let at = SUBSETS.index(index);
        let (term, old_term) = (&new.node_selector_term, &old.node_selector_term);
        is_unchanged(
            term,
            old_term,
            UPDATE_SUBSET_NODE_SELECTOR,
            at.field("nodeSelectorTerm"),
            check,
        );
        let at = at.field("tolerations");
        is_unchanged(
            &new.tolerations,
            &old.tolerations,
            UPDATE_SUBSET_TOLERATIONS,
            at,
            check,
        );
    }
}
