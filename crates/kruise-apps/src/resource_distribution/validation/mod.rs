mod resource;
mod rules;

use std::collections::HashSet;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kcrd_admission::checks::{self, Name, items};
use kcrd_admission::{Check, Rules};
use kcrd_core::internal::{Path, each_version, selector};

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::{
    GATE, METADATA, NAMESPACE_NAME_VALID, NAMESPACES_DISJOINT, SELECTOR_VALID, TARGETS_NONEMPTY,
};
use super::v1alpha1::{self, ResourceDistributionTargetNamespaces as Namespaces};

const TARGETS: Path<'static> = Path::root("spec.targets");

#[each_version(unreleased)]
impl Rules for version::ResourceDistribution {
    fn on_create(&self, check: &mut Check<'_>) {
        let is_on = check.config.resource_distribution_gate;
        checks::gate_is_on(is_on, "ResourceDistributionGate", GATE, check);
        checks::metadata(&self.metadata, Name::DnsSubdomain, METADATA, check);
        resource::is_valid(&self.spec.resource, check);
        let targets = &self.spec.targets;
        namespaces_are_valid(
            &targets.included_namespaces,
            &targets.excluded_namespaces,
            check,
        );
        let (field, selector) = targets.selector();
        if let Some(selector) = selector {
            checks::selector(selector, SELECTOR_VALID, TARGETS.field(field), check);
        }
        if targets.all_namespaces != Some(true)
            && names(&targets.included_namespaces).next().is_none()
            && selector.is_none_or(selector::is_empty)
        {
            let message = format!(
                "no namespace gets a copy; set allNamespaces, includedNamespaces, or a {field} that is not empty"
            );
            check.fail(TARGETS_NONEMPTY, TARGETS, message);
        }
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        resource::keeps_identity(&self.spec.resource, &old.spec.resource, check);
    }
}

impl v1alpha1::ResourceDistributionTargets {
    /// The field's name, and its value.
    fn selector(&self) -> (&'static str, Option<&LabelSelector>) {
        (
            "namespaceLabelSelector",
            self.namespace_label_selector.as_ref(),
        )
    }
}

#[cfg(feature = "unreleased")]
impl super::v1beta1::ResourceDistributionTargets {
    fn selector(&self) -> (&'static str, Option<&LabelSelector>) {
        ("namespaceSelector", self.namespace_selector.as_ref())
    }
}

fn names(namespaces: &Option<Namespaces>) -> impl Iterator<Item = (usize, &str)> {
    let list = namespaces.iter().flat_map(|it| items(&it.list));
    list.map(|(index, it)| (index, it.name.as_deref().unwrap_or_default()))
}

fn namespaces_are_valid(
    include: &Option<Namespaces>,
    exclude: &Option<Namespaces>,
    check: &mut Check<'_>,
) {
    let (rule, mut included) = (NAMESPACE_NAME_VALID, HashSet::new());
    for (index, name) in names(include) {
        let at = TARGETS.item("includedNamespaces.list", index);
        checks::name(name, Name::DnsLabel, rule, at.field("name"), check);
        included.insert(name);
    }
    for (index, name) in names(exclude) {
        let at = TARGETS.item("excludedNamespaces.list", index);
        checks::name(name, Name::DnsLabel, rule, at.field("name"), check);
        if !name.is_empty() && included.contains(name) {
            let message = format!("{name:?} is in includedNamespaces too; keep it in one list");
            check.fail(NAMESPACES_DISJOINT, at.field("name"), message);
        }
    }
}
