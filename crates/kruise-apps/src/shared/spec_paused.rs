//! Pausing for the kinds whose flag is `spec.paused`.

/// Implements `Pause` for these roots, each with an optional doc comment.
macro_rules! pause_by_spec {
    ($($(#[$doc:meta])* $root:ty),+) => {$(
        $(#[$doc])*
        impl $crate::Pause for $root {
            fn set_paused(
                &self,
                paused: bool,
            ) -> Result<kube_core::params::Patch<serde_json::Value>, $crate::ActionError> {
                Ok(crd_support::internal::action::merge("spec.paused", paused))
            }
        }
    )+};
}

pub(crate) use pause_by_spec;
