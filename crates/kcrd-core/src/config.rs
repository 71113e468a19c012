//! The operators' flags and feature gates, where they change defaults or admission.

use std::collections::BTreeMap;
use std::str::FromStr;

use crate::Release;

/// Declares each setting once: its field, upstream's name for it, and its value in the Helm charts.
macro_rules! settings {
    ($($(#[doc = $doc:literal])+ $field:ident: $ty:ty = $default:literal, $name:literal;)*) => {
        /// Which releases of the operators run, and how they were started. The default is what the
        /// current Helm charts install, and [`bare`](Self::bare) is a binary started with no flag.
        ///
        /// ```
        /// # use kcrd_core as kruise_apps;
        /// use kruise_apps::OperatorConfig; // Each API crate has it at its root.
        ///
        /// let mut config = OperatorConfig::default();
        /// config.resource_distribution_gate = true;
        /// config.set("partition-percent-limit", "80")?;
        /// assert_eq!(config.partition_percent_limit, 80);
        /// config.set("SidecarTerminator", "true")?;
        /// assert!(config.set("SidecarTerminater", "true").is_err());
        /// # Ok::<(), kcrd_core::SettingError>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct OperatorConfig {$(
            $(#[doc = $doc])+
            ///
            #[doc = concat!("The setting `", $name, "`, by default ", stringify!($default), ".")]
            pub $field: $ty,
        )*
            kruise: Release,
            rollouts: Release,
            kuperator: Release,
        }

        impl Default for OperatorConfig {
            fn default() -> Self {
                Self {
                    $($field: $default,)*
                    kruise: Release::KRUISE,
                    rollouts: Release::ROLLOUTS,
                    kuperator: Release::KUPERATOR,
                }
            }
        }

        impl OperatorConfig {
            /// The names of the settings that can change a default or a verdict.
            pub const SETTINGS: &'static [&'static str] = &[$($name),*];

            /// Sets a flag or a feature gate by upstream's name for it. A real gate that changes no
            /// default and no verdict is taken too, and has no effect.
            ///
            /// `AllAlpha` and `AllBeta` set each gate of that stage in the chosen release. Set them
            /// after the release and before single gates, which outrank them in an operator.
            pub fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
                match name {
                    $($name => self.$field = parse(name, value, stringify!($default))?,)*
                    // The gate's own name lacks the ending that upstream's constant for it has.
                    "EnhancedLivenessProbe" => self.set("EnhancedLivenessProbeGate", value)?,
                    "AllAlpha" | "AllBeta" => self.set_stage(name, value)?,
                    _ if OTHER_GATES.contains(&name) => drop(parse::<bool>(name, value, "true")?),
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
    image_pull_job_gate: bool = true, "ImagePullJobGate";
    /// Kruise pulls a CloneSet's or a StatefulSet's next images ahead of an in-place update. It
    /// turns on `ImagePullJobGate` too.
    pre_download_image_gate: bool = false, "PreDownloadImageForInPlaceUpdate";
    /// Kruise pulls a DaemonSet's next images ahead of an update. It turns on `ImagePullJobGate`
    /// too.
    pre_download_daemon_set_image_gate: bool = false, "PreDownloadImageForDaemonSetUpdate";
    /// Kruise labels a CloneSet's pods with their revision's hash, and not with its whole name.
    clone_set_short_hash_gate: bool = false, "CloneSetShortHash";
    /// Kruise admits PodProbeMarkers.
    pod_probe_marker_gate: bool = true, "PodProbeMarkerGate";
    /// Kruise guards pod deletions. A PodUnavailableBudget needs this gate or the update gate.
    pod_unavailable_budget_delete_gate: bool = true, "PodUnavailableBudgetDeleteGate";
    /// Kruise guards pod updates. A PodUnavailableBudget needs this gate or the delete gate.
    pod_unavailable_budget_update_gate: bool = false, "PodUnavailableBudgetUpdateGate";
    /// Kruise admits ResourceDistributions.
    resource_distribution_gate: bool = false, "ResourceDistributionGate";
    /// Kruise's daemon runs the liveness probes of the pods that ask for that, in the kubelet's stead.
    enhanced_liveness_probe_gate: bool = false, "EnhancedLivenessProbeGate";
    /// Kruise resizes the CPU and memory of a workload's running containers. Since Kruise 1.8.
    in_place_workload_vertical_scaling_gate: bool = false, "InPlaceWorkloadVerticalScaling";
    /// Kruise gives every pod its readiness gate, and not only those of its own workloads.
    kruise_pod_readiness_gate: bool = false, "KruisePodReadinessGate";
    /// Kruise admits pods. Without it no sidecar is injected, and the gates that need it are off.
    pod_webhook_gate: bool = true, "PodWebhook";
    /// Kruise recreates a CloneSet's pods, and does not update them in place, if its claims changed.
    recreate_pod_when_claims_change_gate: bool = false, "RecreatePodWhenChangeVCTInCloneSetGate";
    /// Kruise lets a SidecarSet that no rule of the whitelist selects patch any annotation.
    sidecar_set_patch_defaults_allowed_gate: bool = false, "SidecarSetPatchPodMetadataDefaultsAllowed";
    /// Kruise injects sidecars in the order of their names, as it always does init containers.
    sort_sidecar_containers_gate: bool = false, "EnableSortSidecarContainerByName";
    /// Kruise gives a StatefulSet a claim retention policy.
    stateful_set_auto_delete_pvc_gate: bool = true, "StatefulSetAutoDeletePVC";
    /// Kruise resizes a StatefulSet's claims, and checks changes to their templates.
    stateful_set_auto_resize_pvc_gate: bool = false, "StatefulSetAutoResizePVCGate";
    /// Kruise stores pod templates and claims as written, without Kubernetes' defaults.
    template_no_defaults_gate: bool = false, "TemplateNoDefaults";
    /// Kruise gives each port of a `hostNetwork` template its `hostPort`. Only on its main branch.
    default_host_ports_gate: bool = false, "DefaultHostNetworkHostPortsInPodTemplates";
    /// Kruise numbers a StatefulSet's pods from `ordinals.start`. Without it they begin at 0.
    stateful_set_start_ordinal_gate: bool = false, "StatefulSetStartOrdinal";
    /// Kruise admits WorkloadSpreads.
    workload_spread_gate: bool = true, "WorkloadSpread";
    /// Kruise Rollouts refuses workload kinds that it does not know.
    filter_workload_type: bool = true, "filter-workload-type";
    /// The highest percentage of pods in a partition-style Rollout step that also routes traffic.
    partition_percent_limit: i32 = 50, "partition-percent-limit";
    /// Kruise's pod webhook skips the namespaces that its Helm chart names, and not those that its
    /// repository's own manifests do. See [`skips_namespace`](Self::skips_namespace).
    helm_namespaces: bool = true, "helm-namespaces";
}

/// The operators' feature gates that nothing here depends on.
const OTHER_GATES: &[&str] = &[
    "AdvancedDeployment",
    "AlibabaCloudSlb",
    "AppendPodSelector",
    "CloneSetEventHandlerOptimization",
    "CloneSetPartitionRollback",
    "DaemonSetPruneIneligibleNodes",
    "DaemonWatchingPod",
    "DeletionProtectionForCRDCascadingGate",
    "EnableExternalCerts",
    "EnablePodProbeMarkerOnServerless",
    "ForceDeleteTimeoutExpectationGate",
    "GraceDeleteWebhook",
    "InPlacePodVerticalScaling",
    "InPlaceUpdateEnvFromMetadata",
    "KeepWorkloadPausedOnRolloutDeletion",
    "PodIndexLabel",
    "PreparingUpdateAsUpdate",
    "ReclaimScaleStrategy",
    "ResourcesDeletionProtection",
    "RolloutHistory",
    "SidecarTerminator",
];

impl OperatorConfig {
    /// The operators as their official Helm charts install them, which is the default.
    pub fn helm() -> Self {
        Self::default()
    }

    /// The operators' binaries as their repositories' own manifests start them. Kruise then refuses
    /// ImagePullJobs, and its pod webhook [skips other namespaces](Self::skips_namespace).
    pub fn bare() -> Self {
        Self {
            image_pull_job_gate: false,
            helm_namespaces: false,
            ..Self::default()
        }
    }

    /// Chooses the release of one operator, and leaves the others as they are.
    pub fn set_release(&mut self, release: Release) {
        for slot in [&mut self.kruise, &mut self.rollouts, &mut self.kuperator] {
            if slot.has_same_operator(release) {
                *slot = release;
            }
        }
    }

    /// The release that serves an API group, such as `apps.kruise.io`.
    pub fn release(&self, group: &str) -> Option<Release> {
        self.releases().find(|it| it.groups().contains(&group))
    }

    #[doc(hidden)]
    pub fn kruise_release(&self) -> Release {
        self.kruise
    }

    #[doc(hidden)]
    pub fn rollouts_release(&self) -> Release {
        self.rollouts
    }

    /// Whether this release, or a later one of the same operator, runs.
    pub fn is_at_least(&self, release: Release) -> bool {
        self.release_beside(release) >= release
    }

    /// Whether Kruise's pod webhook leaves the pods of a namespace alone, so that they get no
    /// sidecars. `labels` are the namespace's, if they are known.
    ///
    /// The Helm chart skips `kube-system` and any namespace labelled `control-plane=openkruise`. The
    /// repository's manifests skip any with a `control-plane` label. Both label `kruise-system` so.
    pub fn skips_namespace(&self, name: &str, labels: Option<&BTreeMap<String, String>>) -> bool {
        let Some(labels) = labels.filter(|_| !self.helm_namespaces || name != "kube-system") else {
            return name == "kruise-system" || self.helm_namespaces && name == "kube-system";
        };
        let plane = labels.get("control-plane");
        plane.is_some_and(|it| !self.helm_namespaces || it == "openkruise")
    }

    /// The chosen release of the operator that `other` belongs to.
    #[doc(hidden)]
    pub fn release_beside(&self, other: Release) -> Release {
        let chosen = self.releases().find(|it| it.has_same_operator(other));
        chosen.unwrap_or(other)
    }

    fn set_stage(&mut self, switch: &str, value: &str) -> Result<(), SettingError> {
        parse::<bool>(switch, value, "true")?;
        for name in Self::SETTINGS {
            if self.switch_of(name) == Some(switch) {
                self.set(name, value)?;
            }
        }
        Ok(())
    }

    /// The switch for the stage of a gate. `None` for a flag, and for a gate that the release lacks.
    fn switch_of(&self, name: &str) -> Option<&'static str> {
        let alpha_since = |release| self.is_at_least(release).then_some("AllAlpha");
        match name {
            "KruiseDaemon" | "PodWebhook" => Some("AllBeta"),
            "PodProbeMarkerGate"
            | "PodUnavailableBudgetDeleteGate"
            | "ResourceDistributionGate"
            | "StatefulSetAutoDeletePVC"
            | "WorkloadSpread"
                if self.is_at_least(Release::KruiseV1_8_4) =>
            {
                Some("AllBeta")
            }
            "InPlaceWorkloadVerticalScaling" | "StatefulSetAutoResizePVCGate" => {
                alpha_since(Release::KruiseV1_8_4)
            }
            "EnableSortSidecarContainerByName" => alpha_since(Release::KruiseV1_9_0),
            "DefaultHostNetworkHostPortsInPodTemplates" => alpha_since(Release::KruiseNext),
            _ => name.starts_with(char::is_uppercase).then_some("AllAlpha"),
        }
    }

    fn releases(&self) -> impl Iterator<Item = Release> {
        [self.kruise, self.rollouts, self.kuperator].into_iter()
    }
}

fn parse<T: FromStr>(name: &str, value: &str, example: &str) -> Result<T, SettingError> {
    let refusal = || format!("{name} cannot be {value:?}; it takes a value such as {example}");
    // Go has more spellings of a boolean.
    let flag = match value {
        "1" | "t" | "T" | "True" | "TRUE" => "true",
        "0" | "f" | "F" | "False" | "FALSE" => "false",
        other => other,
    };
    (value.parse().or_else(|_| flag.parse())).map_err(|_| SettingError(refusal()))
}

/// A name or a value that [`OperatorConfig::set`] does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(String);
