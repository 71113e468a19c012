//! The operators' flags and feature gates, where they change defaults or admission.

use std::str::FromStr;

/// Declares each setting once: its field, upstream's name for it, and upstream's default.
macro_rules! settings {
    ($($(#[doc = $doc:literal])+ $field:ident: $ty:ty = $default:literal, $name:literal;)*) => {
        /// How the operators were started. The default is what their binaries assume; a Helm chart
        /// may set other values.
        ///
        /// ```
        /// let mut config = crd_support::OperatorConfig::default();
        /// config.image_pull_job_gate = true;
        /// config.set("partition-percent-limit", "80")?;
        /// assert_eq!(config.partition_percent_limit, 80);
        /// # Ok::<(), crd_support::SettingError>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct OperatorConfig {$(
            $(#[doc = $doc])+
            ///
            #[doc = concat!("Upstream's `", $name, "`, by default ", stringify!($default), ".")]
            pub $field: $ty,
        )*}

        impl Default for OperatorConfig {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }

        impl OperatorConfig {
            /// The names that [`set`](Self::set) takes.
            pub const SETTINGS: &'static [&'static str] = &[$($name),*];

            /// Sets a flag or a feature gate by upstream's name for it.
            pub fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
                match name {
                    $($name => self.$field = parse(name, value, stringify!($default))?,)*
                    _ => {
                        let known = Self::SETTINGS.join(", ");
                        let message = format!("unknown setting {name:?}; the settings are {known}");
                        return Err(SettingError(message));
                    }
                }
                Ok(())
            }
        }
    };
}

settings! {
    /// Kruise runs its daemon on each node. The kinds that need the daemon are refused without it.
    kruise_daemon_gate: bool = true, "KruiseDaemon";
    /// Kruise admits ImagePullJobs and ImageListPullJobs.
    image_pull_job_gate: bool = false, "ImagePullJobGate";
    /// Kruise admits PodProbeMarkers.
    pod_probe_marker_gate: bool = true, "PodProbeMarkerGate";
    /// Kruise guards pod deletions. A PodUnavailableBudget needs this gate or the update gate.
    pod_unavailable_budget_delete_gate: bool = true, "PodUnavailableBudgetDeleteGate";
    /// Kruise guards pod updates. A PodUnavailableBudget needs this gate or the delete gate.
    pod_unavailable_budget_update_gate: bool = false, "PodUnavailableBudgetUpdateGate";
    /// Kruise admits ResourceDistributions.
    resource_distribution_gate: bool = false, "ResourceDistributionGate";
    /// Kruise injects sidecars in the order of their names, as it always does init containers.
    sort_sidecar_containers_gate: bool = false, "EnableSortSidecarContainerByName";
    /// Kruise gives a StatefulSet a claim retention policy.
    stateful_set_auto_delete_pvc_gate: bool = true, "StatefulSetAutoDeletePVC";
    /// Kruise resizes a StatefulSet's claims, and checks changes to their templates.
    stateful_set_auto_resize_pvc_gate: bool = false, "StatefulSetAutoResizePVCGate";
    /// Kruise admits WorkloadSpreads.
    workload_spread_gate: bool = true, "WorkloadSpread";
    /// Kruise Rollouts refuses workload kinds that it does not know.
    filter_workload_type: bool = true, "filter-workload-type";
    /// The highest percentage of pods in a partition-style Rollout step that also routes traffic.
    partition_percent_limit: i32 = 50, "partition-percent-limit";
}

fn parse<T: FromStr>(name: &str, value: &str, example: &str) -> Result<T, SettingError> {
    let refusal = || format!("{name} cannot be {value:?}; it takes a value such as {example}");
    value.parse().map_err(|_| SettingError(refusal()))
}

/// A name or a value that [`OperatorConfig::set`] does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(String);
