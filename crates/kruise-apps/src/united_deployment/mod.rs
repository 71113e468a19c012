//! UnitedDeployment: one workload for each group of nodes, scaled as a whole.

mod actions;
#[cfg(feature = "unreleased")]
mod conversion;
mod defaults;
mod progress;
#[cfg(all(feature = "unreleased", feature = "schema"))]
mod reshaped;
pub(crate) mod status;
pub(crate) mod v1alpha1;
#[cfg(feature = "unreleased")]
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;
mod view;
pub(crate) mod workload;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::UnitedDeployment],
    unreleased: [v1beta1::UnitedDeployment, reshaped::UnitedDeployment],
    rules: validation::RULES,
}
