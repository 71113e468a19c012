//! ResourceDistribution: copies a Secret or a ConfigMap into many namespaces.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(ResourceDistribution: v1alpha1);
