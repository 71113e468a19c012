//! What several kinds of this group use.

pub(crate) mod conversion;
pub(crate) mod gateway;
pub(crate) mod types;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
