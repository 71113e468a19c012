//! ImageListPullJob: several images, pulled onto many nodes ahead of need.

pub(crate) mod common;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
pub(crate) mod validation;

crd_support::internal::kind!(ImageListPullJob: v1alpha1, v1beta1);
crate::shared::same_versions::convert_by_copy!(ImageListPullJob);
