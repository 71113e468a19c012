//! ContainerRecreateRequest: a restart of some containers of one pod.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(ContainerRecreateRequest: v1alpha1);
