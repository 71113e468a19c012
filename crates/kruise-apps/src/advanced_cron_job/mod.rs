//! AdvancedCronJob: jobs of several kinds, started on a schedule.

pub(crate) mod common;
mod conversion;
mod defaults;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::AdvancedCronJob, v1beta1::AdvancedCronJob],
    rules: validation::RULES,
}
