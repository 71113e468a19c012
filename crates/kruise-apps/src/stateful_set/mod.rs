//! StatefulSet: pods with stable names and storage, which can be updated in place.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
mod deletion;
mod ordinals;
pub(crate) mod pace;
mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;
mod view;

use kcrd_core::internal::kind;
#[cfg(feature = "schema")]
use kcrd_core::{Release::KruiseV1_8_4, internal::Change};

kind! {
    name: KIND,
    versions: [v1alpha1::StatefulSet, v1beta1::StatefulSet],
    history: &[
        Change::became_int_or_string(KruiseV1_8_4, "spec.reserveOrdinals[]", None),
        Change::field_added(KruiseV1_8_4, "spec.volumeClaimUpdateStrategy"),
        Change::field_added(KruiseV1_8_4, "status.volumeClaims"),
    ],
    rules: validation::RULES,
}
