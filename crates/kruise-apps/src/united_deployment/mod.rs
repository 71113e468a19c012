//! UnitedDeployment: one workload for each group of nodes, scaled as a whole.

mod actions;
mod defaults;
mod progress;
pub(crate) mod status;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;
pub(crate) mod workload;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::UnitedDeployment],
    rules: validation::RULES,
}
