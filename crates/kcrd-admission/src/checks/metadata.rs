//! An object's own metadata.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_rules::{Metadata, Owner};
use kcrd_core::internal::is_unset;
use kcrd_core::internal::selector::pairs;

use super::{Name, report};
use crate::{Check, METADATA, Path, Rule};

/// The name has the given form, and the rest is valid.
///
/// Kruise's rule of 63 letters, digits and hyphens comes to [`Name::DnsLabel`], since every custom
/// resource's name must be a DNS subdomain too. A namespace may be absent, and may be present on a
/// cluster-scoped object: the API server clears it before any webhook sees it.
pub fn metadata(meta: &ObjectMeta, form: Name, rule: Rule, check: &mut Check<'_>) {
    check.has_judged_metadata = true;
    metadata_at(meta, form, rule, METADATA, check);
}

/// Like [`metadata`], for an object that stands inside the one being judged.
pub fn metadata_at(meta: &ObjectMeta, form: Name, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    report(rule, check, |problems| view(meta).check(form, at, problems));
}

/// Each of the object's finalizers has a domain, or is one of Kubernetes' own.
pub fn finalizer_domains(meta: &ObjectMeta, rule: Rule, check: &mut Check<'_>) {
    report(rule, check, |problems| {
        view(meta).check_finalizer_domains(METADATA, problems)
    });
}

fn view(meta: &ObjectMeta) -> Metadata<'_> {
    let owners = meta.owner_references.iter().flatten().map(|it| Owner {
        api_version: &it.api_version,
        kind: &it.kind,
        name: &it.name,
        uid: &it.uid,
        is_controller: it.controller == Some(true),
    });
    let mut view = Metadata::default();
    view.name = meta.name.as_deref().unwrap_or_default();
    view.generate_name = meta.generate_name.as_deref().unwrap_or_default();
    view.namespace = meta.namespace.as_deref().unwrap_or_default();
    view.labels = pairs(meta.labels.as_ref()).collect();
    view.annotations = pairs(meta.annotations.as_ref()).collect();
    view.finalizers = meta
        .finalizers
        .iter()
        .flatten()
        .map(String::as_str)
        .collect();
    view.owners = owners.collect();
    view
}

/// What identifies the object is unchanged, and the update does not start its deletion.
///
/// Before any webhook runs, the API server fills in an empty `namespace` or `uid`, and puts back
/// the old `generation` and timestamps. kubectl supplies a missing `resourceVersion`.
pub fn metadata_update(new: &ObjectMeta, old: &ObjectMeta, rule: Rule, check: &mut Check<'_>) {
    let differs =
        |new: &Option<String>, old: &Option<String>| !is_unset(new) && !is_unset(old) && new != old;
    let grace = new.deletion_grace_period_seconds;
    let changes = [
        ("name", differs(&new.name, &old.name)),
        ("namespace", differs(&new.namespace, &old.namespace)),
        ("uid", differs(&new.uid, &old.uid)),
        (
            "deletionTimestamp",
            new.deletion_timestamp.is_some() && old.deletion_timestamp.is_none(),
        ),
        (
            "deletionGracePeriodSeconds",
            grace.is_some() && grace != old.deletion_grace_period_seconds,
        ),
    ];
    for (field, _) in changes.iter().filter(|(_, changed)| *changed) {
        check.fail(
            rule,
            METADATA.field(field),
            "an update cannot change it; keep the old value",
        );
    }
}
