use crd_support::Convert;
use crd_support::internal::{Check, Rules, SPEC, rules};

use super::{v1alpha1, v1beta1};

rules! {
    /// `spec.selector` is present.
    Object SELECTOR_REQUIRED = "sidecarset.selector-required";
    /// There is at least one container or init container.
    Object CONTAINERS_REQUIRED = "sidecarset.containers-required";
    /// The pinned revision exists as a ControllerRevision.
    Unchecked REVISION_EXISTS = "sidecarset.revision-exists";
}

impl Rules for v1beta1::SidecarSet {
    fn on_create(&self, check: &mut Check<'_>) {
        has_selector(&self.spec, check);
        has_container(&self.spec, check);
    }
}

/// Kruise converts the object first.
impl Rules for v1alpha1::SidecarSet {
    fn on_create(&self, check: &mut Check<'_>) {
        if let Ok(converted) = self.convert() {
            converted.object.on_create(check);
        }
    }
}

fn has_selector(spec: &v1beta1::SidecarSetSpec, check: &mut Check<'_>) {
    if spec.selector.is_none() {
        let message = "there is no selector; add one that matches the pods to inject";
        check.fail(SELECTOR_REQUIRED, SPEC.field("selector"), message);
    }
}

fn has_container(spec: &v1beta1::SidecarSetSpec, check: &mut Check<'_>) {
    if spec
        .containers
        .iter()
        .chain(&spec.init_containers)
        .all(Vec::is_empty)
    {
        let message = "there is nothing to inject; add an item to containers or initContainers";
        check.fail(CONTAINERS_REQUIRED, SPEC, message);
    }
}
