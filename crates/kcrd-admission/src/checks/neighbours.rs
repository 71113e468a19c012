//! The workload that an object names in `spec.targetRef`, and the other objects that name it too.

use kcrd_core::internal::namespace_or_default;
use kube_core::ObjectMeta;
use serde_json::Value;

use super::api_group;
use crate::{Check, Rule, SPEC};
use crate::{Index, Lookup, ObjectName};

/// A workload in one namespace, whatever its version.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    /// The namespace of the object that names it.
    pub namespace: &'a str,
    /// Its API group, which is empty for a malformed `apiVersion`.
    pub group: &'a str,
    /// Its kind.
    pub kind: &'a str,
    /// Its name.
    pub name: &'a str,
}

impl<'a> Target<'a> {
    /// The workload with this `apiVersion`, `kind` and `name`, for an object in `namespace`.
    pub fn new(namespace: Option<&'a str>, [api_version, kind, name]: [&'a str; 3]) -> Self {
        Self {
            namespace: namespace_or_default(namespace),
            group: api_group(api_version).unwrap_or_default(),
            kind,
            name,
        }
    }

    /// The keys of an [`Index`] of objects by their `spec.targetRef`.
    pub fn keys(object: &Value) -> Vec<String> {
        let reference = &object["spec"]["targetRef"];
        let parts = ["apiVersion", "kind", "name"].map(|it| reference[it].as_str());
        let namespace = object["metadata"]["namespace"].as_str();
        let target = Target::new(namespace, parts.map(Option::unwrap_or_default));
        Vec::from_iter(target.is_named().then(|| target.key()))
    }

    /// No other object of `index`, whose keys are [`Target::keys`], has this target.
    pub fn is_unclaimed(
        self,
        own: &ObjectMeta,
        index: &Index,
        others: &dyn Lookup,
        rule: Rule,
        check: &mut Check<'_>,
    ) {
        if let Some(other) = rivals(own, index, &self.key(), others).next() {
            let ObjectName { kind, name, .. } = ObjectName::of(other);
            let message = format!("the {kind} {name:?} has this target too; keep one of the two");
            check.fail_beside(rule, SPEC.field("targetRef"), other, message);
        }
    }

    /// The workload is among the others. A reference with an empty part has a rule of its own.
    pub fn exists(self, others: &dyn Lookup, rule: Rule, check: &mut Check<'_>) {
        if self.is_named() && self.find(others).is_none() {
            let (kind, name) = (self.kind.escape_debug(), self.name);
            let message = format!(
                "there is no {kind} {name:?} of the group {:?} in this namespace, so this has no effect; add it, or correct the reference",
                self.group
            );
            check.fail(rule, SPEC.field("targetRef.name"), message);
        }
    }

    /// The workload, if it is among the others.
    pub fn find(self, others: &dyn Lookup) -> Option<&Value> {
        others.get(self.group, self.kind, Some(self.namespace), self.name)
    }

    /// Whether the reference has its kind and its name.
    pub fn is_named(self) -> bool {
        !self.kind.is_empty() && !self.name.is_empty()
    }

    fn key(self) -> String {
        format!("{:?}", [self.namespace, self.group, self.kind, self.name])
    }
}

/// The objects that have `key` in `index`, but for the one being judged. The key must hold the
/// namespace.
pub fn rivals<'a>(
    own: &ObjectMeta,
    index: &Index,
    key: &str,
    others: &'a dyn Lookup,
) -> impl Iterator<Item = &'a Value> {
    let own = own.name.as_deref().unwrap_or_default();
    let is_other = move |it: &&Value| it["metadata"]["name"].as_str().unwrap_or_default() != own;
    others.find(index, key).filter(is_other)
}
