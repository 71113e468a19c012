mod patches;
mod resources;
mod rules;
mod sidecars;
mod strategy;

use crd_support::Convert;
use crd_support::internal::checks::{self, Name};
use crd_support::internal::{Check, Rules, SPEC};

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use super::v1beta1::SidecarSetSpec;
use super::{v1alpha1, v1beta1};

impl Rules for v1beta1::SidecarSet {
    fn on_create(&self, check: &mut Check<'_>) {
        checks::metadata(&self.metadata, Name::DnsLabel, rules::METADATA, check);
        spec_is_valid(&self.spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        sidecars::keep_names_and_upgrade_types(&self.spec.containers, &old.spec.containers, check);
    }
}

/// Kruise converts the object first, which turns `namespace` into a selector.
impl Rules for v1alpha1::SidecarSet {
    fn on_create(&self, check: &mut Check<'_>) {
        checks::metadata(&self.metadata, Name::DnsLabel, rules::METADATA, check);
        let Ok(mut converted) = self.convert() else {
            return;
        };
        if let Some(namespace) = self.spec.namespace.as_ref().filter(|it| !it.is_empty()) {
            converted.object.spec.namespace_selector = None;
            checks::name(
                namespace,
                Name::LabelValue,
                rules::NAMESPACE_SELECTOR_VALID,
                SPEC.field("namespace"),
                check,
            );
            if self.spec.namespace_selector.is_some() {
                let message =
                    "Kruise ignores it because spec.namespace is set; keep one of the two";
                check.fail(
                    rules::NAMESPACE_SELECTOR_IGNORED,
                    SPEC.field("namespaceSelector"),
                    message,
                );
            }
        }
        spec_is_valid(&converted.object.spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        sidecars::keep_names_and_upgrade_types(&self.spec.containers, &old.spec.containers, check);
    }
}

fn spec_is_valid(spec: &SidecarSetSpec, check: &mut Check<'_>) {
    selectors_are_valid(spec, check);
    sidecars::are_valid(spec, check);
    strategy::update_is_valid(spec, check);
    strategy::revision_is_valid(spec, check);
    patches::are_valid(&spec.patch_pod_metadata, check);
}

fn selectors_are_valid(spec: &SidecarSetSpec, check: &mut Check<'_>) {
    let at = SPEC.field("selector");
    match &spec.selector {
        Some(selector) => checks::nonempty_selector(selector, rules::SELECTOR_VALID, at, check),
        None => check.fail(
            rules::SELECTOR_REQUIRED,
            at,
            "there is no selector; add one that matches the pods to inject",
        ),
    }
    if let Some(selector) = &spec.namespace_selector {
        checks::nonempty_selector(
            selector,
            rules::NAMESPACE_SELECTOR_VALID,
            SPEC.field("namespaceSelector"),
            check,
        );
    }
}
