//! AdvancedCronJob: jobs of several kinds, started on a schedule.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(AdvancedCronJob: v1alpha1, v1beta1);
