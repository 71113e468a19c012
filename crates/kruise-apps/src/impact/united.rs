//! A change to a UnitedDeployment, which is one to each of its subsets.

use std::collections::HashMap;

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_rules::{FieldPath, Path};
use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::{Brakes, effect, scaled_in};
use kcrd_core::internal::each_version;
use kcrd_core::internal::percent::{Rounding, scaled};
use serde_json::Value;

use super::in_place::Step;
use super::revision::{Policy, Revision, Setting, as_read};
use super::{Effect, Impact, clone_set, stateful_set};
use crate::shared::difference::differences;
use crate::shared::pod_patch;
use crate::united_deployment::workload::Workload;
use crate::v1alpha1::{Subset, UnitedDeploymentSpec};

const SUBSETS: Path<'static> = Path::root("spec.topology.subsets");

#[each_version(unreleased)]
impl version::UnitedDeployment {
    pub(super) fn effects(&self, old: &Self, config: &OperatorConfig) -> Vec<Impact> {
        let [template, old_template] =
            [self, old].map(|it| serde_json::to_value(&it.spec.template).unwrap_or_default());
        let changes = differences(&template, &old_template, Path::root("spec.template"));
        let written = Written {
            first_change: changes.into_iter().next().map(|it| it.path),
            rolling_update: version::CloneSetSpec::ROLLING_UPDATE,
        };
        let (new, old) = (&*self.spec.view(), &*old.spec.view());
        let mut effects = Vec::new();
        for impact in updates(new, old, &written, config).unwrap_or_default() {
            // Most subsets fare alike.
            if !effects.contains(&impact) {
                effects.push(impact);
            }
        }
        effects.extend(shrinkage(new, old));
        effects
    }
}

/// The paths in the object's own version, which its view does not show.
struct Written {
    /// In the subsets' template.
    first_change: Option<FieldPath>,
    /// Where a CloneSet has the settings of its update.
    rolling_update: &'static str,
}

/// What becomes of the pods of each subset that both specs have.
fn updates(
    new: &UnitedDeploymentSpec,
    old: &UnitedDeploymentSpec,
    written: &Written,
    config: &OperatorConfig,
) -> Option<Vec<Impact>> {
    let (ours, theirs) = (new.workloads().next()?, old.workloads().next()?);
    let at = Path::root(ours.path());
    if ours.path() != theirs.path() {
        let message =
            "each subset's workload is replaced by one of another kind, and all its pods with it";
        return Some(vec![effect(Effect::Recreate, at, message)]);
    }
    let pods = [ours, theirs].map(|it| as_read(it.pod(), config));
    let before = by_name(old);
    let mut effects = Vec::new();
    for (index, subset) in new.subsets().iter().enumerate() {
        let Some(before) = before.get(subset.name.as_str()) else {
            continue;
        };
        let (pod, old_pod) = (patched(&pods[0], subset), patched(&pods[1], before));
        let mut revision = Revision::between(&pod, &old_pod, at.field("spec.template"), config);
        if let Some(revision) = revision.as_mut().filter(|_| pods[0] == pods[1]) {
            revision.at = SUBSETS.index(index).field("patch").into();
        }
        // Any change to the subsets' template is a new revision, whose name is a label of the pods.
        let relabelling = written.first_change.clone().map(|at| Revision {
            step: Step::Relabel,
            at,
        });
        let setting = Setting {
            config,
            at,
            revision: revision.or(relabelling),
            replicas: None,
        };
        let partitions = [new, old].map(|it| partition(it, subset));
        effects.extend(of_subset([ours, theirs], partitions, written, &setting));
    }
    Some(effects)
}

/// Kruise puts the subset's own partition in the place of the template's.
fn of_subset(
    workloads: [Workload<'_>; 2],
    partitions: [i32; 2],
    written: &Written,
    setting: &Setting<'_>,
) -> Vec<Impact> {
    let [held, old_held] = partitions.map(|partition| Brakes {
        partition,
        ..Brakes::default()
    });
    let Some(revision) = &setting.revision else {
        let has_partition = !matches!(workloads[0], Workload::Deployment(_));
        let lifted = held.lifted(old_held, Path::root("spec.updateStrategy.manualUpdate"));
        return Vec::from_iter(lifted.filter(|_| has_partition));
    };
    let native = |policy, held: Brakes| vec![held.limit(revision.under(policy, None), None)];
    match workloads {
        [Workload::CloneSet(new), Workload::CloneSet(old)] => {
            let (mut update, partition) = (new.spec.update(), IntOrString::Int(partitions[0]));
            update.partition = Some(&partition);
            update.at = written.rolling_update;
            clone_set::effects(&update, &old.spec.update(), setting)
        }
        [
            Workload::AdvancedStatefulSet(new),
            Workload::AdvancedStatefulSet(old),
        ] => {
            let mut spec = new.spec.clone();
            let strategy = spec.update_strategy.get_or_insert_default();
            strategy.rolling_update.get_or_insert_default().partition = Some(partitions[0]);
            stateful_set::effects(&spec, &old.spec, setting, None)
        }
        [Workload::StatefulSet(new), _] => {
            let strategy = new.spec.update_strategy.as_ref();
            match strategy.and_then(|it| it.type_.as_deref()) {
                Some("OnDelete") => native(Policy::OnDelete, held),
                _ => native(Policy::Recreate, held),
            }
        }
        [Workload::Deployment(new), _] => {
            let paused = new.spec.paused == Some(true);
            native(
                Policy::Recreate,
                Brakes {
                    paused,
                    ..Brakes::default()
                },
            )
        }
        _ => Vec::new(),
    }
}

fn partition(spec: &UnitedDeploymentSpec, subset: &Subset) -> i32 {
    let manual = spec
        .update_strategy
        .as_ref()
        .and_then(|it| it.manual_update.as_ref());
    let partition = manual.and_then(|it| it.partitions.as_ref()?.get(&subset.name));
    partition.copied().unwrap_or(0)
}

/// A patch that Kruise cannot apply leaves the subset as it is.
fn patched(template: &Value, subset: &Subset) -> Value {
    let mut patched = template.clone();
    match &subset.patch {
        Some(patch) if patch.is_object() && pod_patch::apply(&mut patched, patch).is_ok() => {
            patched
        }
        _ => template.clone(),
    }
}

fn by_name(spec: &UnitedDeploymentSpec) -> HashMap<&str, &Subset> {
    spec.subsets()
        .iter()
        .map(|it| (it.name.as_str(), it))
        .collect()
}

/// The pods that go because a subset does, or gets a smaller share.
fn shrinkage(new: &UnitedDeploymentSpec, old: &UnitedDeploymentSpec) -> Vec<Impact> {
    let kept = by_name(new);
    let deletion = |at: FieldPath, message: String| effect(Effect::Delete, at, message);
    let removed = old
        .subsets()
        .iter()
        .filter(|it| !kept.contains_key(it.name.as_str()));
    let mut effects = Vec::from_iter(removed.map(|it| {
        let message = format!(
            "the subset {:?} is deleted, with all its pods at once",
            it.name
        );
        deletion(SUBSETS.into(), message)
    }));
    let scale_in = new
        .replicas
        .zip(old.replicas)
        .and_then(|(new, old)| scaled_in(new, old));
    if let Some(scale_in) = scale_in {
        effects.push(scale_in);
    } else if let Some(name) = shrinking_subset(new, old) {
        let message = format!(
            "the subset {name:?} may get a smaller share, and then loses the pods that it has too many"
        );
        effects.push(deletion(SUBSETS.into(), message));
    }
    effects
}

fn shrinking_subset<'a>(
    new: &'a UnitedDeploymentSpec,
    old: &UnitedDeploymentSpec,
) -> Option<&'a str> {
    let sizes = |spec: &UnitedDeploymentSpec| {
        let of = |it: &Subset| {
            (
                it.name.clone(),
                [&it.replicas, &it.min_replicas, &it.max_replicas].map(Clone::clone),
            )
        };
        Vec::from_iter(spec.subsets().iter().map(of))
    };
    if sizes(new) == sizes(old) {
        return None;
    }
    let before = shares(old);
    let mut after = Vec::from_iter(shares(new));
    after.sort_unstable();
    let shrinks = |(name, [least, _]): &(&str, [i32; 2])| {
        before.get(name).is_some_and(|[_, most]| least < most)
    };
    after.into_iter().find(shrinks).map(|(name, _)| name)
}

/// The fewest and the most pods that each subset can have.
fn shares(spec: &UnitedDeploymentSpec) -> HashMap<&str, [i32; 2]> {
    let total = spec.replicas.unwrap_or(0).max(0);
    let count = |value: &Option<IntOrString>, way| scaled(value.as_ref()?, total, way);
    let fixed =
        |it: &Subset| count(&it.replicas, Rounding::Down).zip(count(&it.replicas, Rounding::Up));
    let subsets = spec.subsets();
    let is_elastic = subsets
        .iter()
        .any(|it| it.min_replicas.is_some() || it.max_replicas.is_some());
    let (mut rest, mut free) = ([i64::from(total); 2], 0);
    for subset in subsets {
        match fixed(subset) {
            Some((least, most)) => rest = [rest[0] - i64::from(most), rest[1] - i64::from(least)],
            None => free += 1,
        }
    }
    let free = i64::max(free, 1);
    let even = [rest[0] / free, (rest[1] + free - 1) / free]
        .map(|it| i32::try_from(it.max(0)).unwrap_or(total));
    let share = |it: &Subset| match fixed(it) {
        Some((least, most)) => [least, most],
        None if is_elastic => [
            count(&it.min_replicas, Rounding::Down).unwrap_or(0),
            count(&it.max_replicas, Rounding::Up).unwrap_or(total),
        ],
        None => even,
    };
    subsets
        .iter()
        .map(|it| (it.name.as_str(), share(it)))
        .collect()
}
