//! Kubernetes' defaults for templates and claims, as Kruise's webhooks apply them.

use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use kcrd_core::OperatorConfig;
use kcrd_core::internal::pods;

/// Kruise leaves alone a template that an update keeps as it is, so that a newer release's defaults
/// restart no pods.
pub(crate) fn are_due<T: PartialEq>(new: &T, old: Option<&T>, config: &OperatorConfig) -> bool {
    !config.template_no_defaults_gate && old != Some(new)
}

/// Sets the defaults of a template and of its claims, if they [`are_due`].
pub(crate) fn complete(
    template: &mut PodTemplateSpec,
    claims: Option<&mut [PersistentVolumeClaim]>,
    old: Option<&PodTemplateSpec>,
    config: &OperatorConfig,
) {
    if are_due(template, old, config) {
        pods::default_template(template, config.kruise_release());
        pods::default_claims(claims.unwrap_or_default(), config.kruise_release());
    }
}
