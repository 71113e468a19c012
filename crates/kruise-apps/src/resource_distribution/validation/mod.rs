mod resource;
mod rules;

use std::collections::HashSet;

use kcrd_core::internal::checks::{self, Name, items};
use kcrd_core::internal::{Check, Path, Rules, selector};

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::{
    GATE, METADATA, NAMESPACE_NAME_VALID, NAMESPACES_DISJOINT, SELECTOR_VALID, TARGETS_NONEMPTY,
};
use super::v1alpha1::{
    ResourceDistribution, ResourceDistributionTargetNamespaces, ResourceDistributionTargets,
};

const TARGETS: Path<'static> = Path::root("spec.targets");

impl Rules for ResourceDistribution {
    fn on_create(&self, check: &mut Check<'_>) {
        let is_on = check.config.resource_distribution_gate;
        checks::gate_is_on(is_on, "ResourceDistributionGate", GATE, check);
        checks::metadata(&self.metadata, Name::DnsSubdomain, METADATA, check);
        resource::is_valid(&self.spec.resource, check);
        let targets = &self.spec.targets;
        namespaces_are_valid(targets, check);
        if let Some(selector) = &targets.namespace_label_selector {
            let at = TARGETS.field("namespaceLabelSelector");
            checks::selector(selector, SELECTOR_VALID, at, check);
        }
        targets_can_match(targets, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        resource::keeps_identity(&self.spec.resource, &old.spec.resource, check);
    }
}

fn names(
    namespaces: &Option<ResourceDistributionTargetNamespaces>,
) -> impl Iterator<Item = (usize, &str)> {
    let list = namespaces.iter().flat_map(|it| items(&it.list));
    list.map(|(index, it)| (index, it.name.as_deref().unwrap_or_default()))
}

fn namespaces_are_valid(targets: &ResourceDistributionTargets, check: &mut Check<'_>) {
    let (rule, mut included) = (NAMESPACE_NAME_VALID, HashSet::new());
    for (index, name) in names(&targets.included_namespaces) {
        let at = TARGETS.item("includedNamespaces.list", index);
        checks::name(name, Name::DnsLabel, rule, at.field("name"), check);
        included.insert(name);
    }
    for (index, name) in names(&targets.excluded_namespaces) {
        let at = TARGETS.item("excludedNamespaces.list", index);
        checks::name(name, Name::DnsLabel, rule, at.field("name"), check);
        if !name.is_empty() && included.contains(name) {
            let message = format!("{name:?} is in includedNamespaces too; keep it in one list");
            check.fail(NAMESPACES_DISJOINT, at.field("name"), message);
        }
    }
}

fn targets_can_match(targets: &ResourceDistributionTargets, check: &mut Check<'_>) {
    if targets.all_namespaces != Some(true)
        && names(&targets.included_namespaces).next().is_none()
        && targets
            .namespace_label_selector
            .as_ref()
            .is_none_or(selector::is_empty)
    {
        let message = "no namespace gets a copy; set allNamespaces, includedNamespaces, or a namespaceLabelSelector that is not empty";
        check.fail(TARGETS_NONEMPTY, TARGETS, message);
    }
}
