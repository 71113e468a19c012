//! PodProbeMarker: probes whose results become a pod's conditions, labels and annotations.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(PodProbeMarker: v1alpha1);
