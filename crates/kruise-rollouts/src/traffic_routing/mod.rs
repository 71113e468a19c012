//! TrafficRouting: one split of traffic that several Rollouts share.

pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::TrafficRouting],
    rules: validation::RULES,
}
