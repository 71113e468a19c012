//! NodePodProbe: the probes that Kruise's daemon runs on one node.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(NodePodProbe: v1alpha1);
