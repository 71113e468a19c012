//! A set that stands in for another one, on the pods that both select.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::{OperatorConfig, Release};

/// With the value `true`, and beside [`BASE`], it makes the set a canary.
const CANARY: &str = "apps.kruise.io/sidecarset-canary";

/// The name of the set that a canary stands in for.
pub(super) const BASE: &str = "apps.kruise.io/sidecarset-base";

/// The set that this one stands in for, if it is a canary and the release knows of those.
pub(super) fn base_of<'a>(set: &'a ObjectMeta, config: &OperatorConfig) -> Option<&'a str> {
    let annotations = set.annotations.as_ref()?;
    let is_canary = annotations.get(CANARY)? == "true" && config.is_at_least(Release::KruiseNext);
    let base = annotations.get(BASE)?;
    (is_canary && !base.is_empty()).then_some(base)
}
