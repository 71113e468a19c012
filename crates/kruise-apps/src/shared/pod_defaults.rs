//! Kubernetes' defaults for templates and claims, as Kruise's webhooks apply them.

use k8s_openapi::api::apps::v1::StatefulSetSpec;
use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use kcrd_core::internal::pods;
use kcrd_core::{Lossless, OperatorConfig};

/// Kruise leaves alone a template that an update keeps as it is, so that a newer release's defaults
/// restart no pods.
pub(crate) fn are_due<T: PartialEq>(new: &T, old: Option<&T>, config: &OperatorConfig) -> bool {
    !config.template_no_defaults_gate && old != Some(new)
}

/// Sets the defaults of a template and of its claims, if they [`are_due`].
pub(crate) fn complete(
    template: &mut Lossless<PodTemplateSpec>,
    claims: Option<&mut [Lossless<PersistentVolumeClaim>]>,
    old: Option<&Lossless<PodTemplateSpec>>,
    config: &OperatorConfig,
) {
    if are_due(template, old, config) {
        pods::default_template(template, config);
        pods::default_claims(claims.unwrap_or_default(), config.kruise_release());
    }
}

/// Like [`complete`], for a template that has no claims and no earlier form.
pub(crate) fn complete_alone(template: &mut PodTemplateSpec, config: &OperatorConfig) {
    if are_due(template, None, config) {
        pods::default_template(template, config);
    }
}

/// Like [`complete`], for one of Kubernetes' StatefulSets.
pub(crate) fn complete_native(spec: &mut StatefulSetSpec, config: &OperatorConfig) {
    if are_due(&spec.template, None, config) {
        let claims = spec.volume_claim_templates.as_deref_mut();
        pods::default_claims(claims.unwrap_or_default(), config.kruise_release());
        complete_alone(&mut spec.template, config);
    }
}
