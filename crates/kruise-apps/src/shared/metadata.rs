//! What Kruise demands of an object's metadata, beyond the API server's rules.

use crd_support::Rule;
use crd_support::internal::checks::{self, items};
use crd_support::internal::{Check, METADATA};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

/// Each finalizer has a domain, or is one of Kubernetes' own.
pub(crate) fn finalizers_have_domains(meta: &ObjectMeta, rule: Rule, check: &mut Check<'_>) {
    const STANDARD: [&str; 3] = ["foregroundDeletion", "kubernetes", "orphan"];
    for (index, name) in items(&meta.finalizers) {
        if !name.contains('/') && !STANDARD.contains(&name.as_str()) {
            let message = format!("{name:?} has no domain; write it as in example.com/cleanup");
            check.fail_if_first(rule, METADATA.item("finalizers", index), message);
        }
    }
}

/// An update keeps what identifies the object. Kruise holds its finalizers to
/// [`finalizers_have_domains`] even for the kinds whose creates it does not.
pub(crate) fn keeps_identity(
    new: &ObjectMeta,
    old: &ObjectMeta,
    rule: Rule,
    check: &mut Check<'_>,
) {
    checks::metadata_update(new, old, rule, check);
    finalizers_have_domains(new, rule, check);
}
