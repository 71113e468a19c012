//! Each version has a webhook of its own, and they differ in more than field names.

mod among;
mod extras;
mod first_release;
mod hangs;
mod ignored;
mod limits;
mod rules;
mod steps;
mod traffic;
mod update;
mod v1alpha1;
mod v1beta1;
mod workload;

#[cfg(feature = "schema")]
pub(super) use rules::RULES;
