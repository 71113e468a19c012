//! The root type of each version of each kind. The `live` tests use this file too.

/// Calls a macro with the list, as `group::version: Kind, Kind;` for each version of each group.
/// With `unreleased` after the macro, the list also has the versions that only a main branch serves.
macro_rules! with_roots {
    ($then:ident, unreleased) => {
        with_roots! { $then;
            kruise_apps::v1beta1: CloneSet, ContainerRecreateRequest, PersistentPodState,
                ResourceDistribution, UnitedDeployment, WorkloadSpread;
            kruise_policy::v1beta1: PodUnavailableBudget;
        }
    };
    ($then:ident $(; $($more:tt)*)?) => {
        $then! {
            $($($more)*)?
            kruise_apps::v1alpha1: AdvancedCronJob, BroadcastJob, CloneSet, ContainerRecreateRequest,
                DaemonSet, EphemeralJob, ImageListPullJob, ImagePullJob, NodeImage, NodePodProbe,
                PersistentPodState, PodProbeMarker, ResourceDistribution, SidecarSet, StatefulSet,
                UnitedDeployment, WorkloadSpread;
            kruise_apps::v1beta1: AdvancedCronJob, BroadcastJob, DaemonSet, ImageListPullJob,
                ImagePullJob, NodeImage, SidecarSet, StatefulSet;
            kruise_policy::v1alpha1: PodUnavailableBudget;
            kruise_rollouts::v1alpha1: BatchRelease, Rollout, RolloutHistory, TrafficRouting;
            kruise_rollouts::v1beta1: BatchRelease, Rollout;
            kusionstack_apps::v1alpha1: CollaSet, OperationJob, PodDecoration, PodTransitionRule,
                ResourceContext;
        }
    };
}
