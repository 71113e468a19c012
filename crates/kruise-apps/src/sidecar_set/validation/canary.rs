//! What a canary set needs of itself and of its base.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_admission::{Check, Lookup, SPEC};
use kcrd_core::internal::Path;
use serde::Deserialize;

use super::rules::{CANARY_BASE, CANARY_VALID, UPDATE_CANARY_BASE};
use crate::sidecar_set::canary::{BASE, base_of};
use crate::sidecar_set::view::View;

const ANNOTATIONS: Path<'static> = Path::root("metadata.annotations");

pub(super) fn is_valid(set: View<'_>, check: &mut Check<'_>) {
    let Some(base) = base_of(set.metadata, check.config) else {
        return;
    };
    if set.metadata.name.as_deref() == Some(base) {
        let message = "a canary cannot be its own base; name the set that it stands in for";
        check.fail(CANARY_VALID, ANNOTATIONS.key(BASE), message);
    }
    if set.updates_pods() {
        let message = "a canary cannot update running pods; use NotUpdate";
        check.fail(CANARY_VALID, SPEC.field("updateStrategy.type"), message);
    }
}

pub(super) fn keeps_its_base(set: View<'_>, old: View<'_>, check: &mut Check<'_>) {
    let had = old
        .metadata
        .annotations
        .as_ref()
        .and_then(|it| it.get(BASE));
    if base_of(set.metadata, check.config).is_some_and(|it| had.is_none_or(|had| had != it)) {
        let message = "an update cannot add or change a canary's base; make a new SidecarSet";
        check.fail(UPDATE_CANARY_BASE, ANNOTATIONS.key(BASE), message);
    }
}

pub(super) fn has_its_base(set: View<'_>, others: &dyn Lookup, check: &mut Check<'_>) {
    let Some(name) = base_of(set.metadata, check.config) else {
        return;
    };
    let Some(base) = others.get("apps.kruise.io", "SidecarSet", None, name) else {
        let message = format!("there is no SidecarSet {name:?}; add it, or correct the name");
        return check.fail(CANARY_BASE, ANNOTATIONS.key(BASE), message);
    };
    let metadata = ObjectMeta::deserialize(&base["metadata"]).unwrap_or_default();
    if base_of(&metadata, check.config).is_some() {
        let message = format!("{name:?} is a canary itself; name a set that is none");
        check.fail_beside(CANARY_BASE, ANNOTATIONS.key(BASE), base, message);
    }
}
