//! What several kinds of this group use.

pub(crate) mod conversion;
pub(crate) mod gateway;
pub(crate) mod lookup;
#[cfg(any(feature = "schema", feature = "validate"))]
pub(crate) mod paths;
pub(crate) mod routing;
pub(crate) mod types;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
pub(crate) mod validation;
