/// On a v1alpha1 Rollout: `canary` or `partition`, in any case. A v1alpha1 BatchRelease also takes
/// `bluegreen`. In v1beta1 the spec says it.
pub const ROLLOUT_STYLE_ANNOTATION: &str = "rollouts.kruise.io/rolling-style";
/// On a Rollout of either version: the name of a TrafficRouting to use.
pub const ROLLOUT_TRAFFIC_ROUTING_ANNOTATION: &str = "rollouts.kruise.io/trafficrouting";
/// On a Rollout: `true` makes a rollback follow the steps too. It needs a CloneSet or a StatefulSet,
/// and no `trafficRoutings`.
pub const ROLLOUT_ROLLBACK_IN_BATCH_ANNOTATION: &str = "rollouts.kruise.io/rollback-in-batch";
/// On a Rollout: the controller's digest of the strategy, without its pauses and failure threshold.
pub const ROLLOUT_HASH_ANNOTATION: &str = "rollouts.kruise.io/hash";
/// On a Rollout, until its workload and traffic are handed back.
pub const ROLLOUT_FINALIZER: &str = "rollouts.kruise.io/rollout";

/// On a workload: an id of your own for the release; without it the new revision is the id. Kruise
/// copies it to the released pods and to the RolloutHistory.
pub const ROLLOUT_ID_LABEL: &str = "rollouts.kruise.io/rollout-id";
/// On a pod: the step that released it, counted from 1.
pub const ROLLOUT_BATCH_ID_LABEL: &str = "rollouts.kruise.io/rollout-batch-id";
/// On a pod that a rollback can leave as it is: the id of that release.
pub const ROLLOUT_NO_NEED_UPDATE_LABEL: &str = "rollouts.kruise.io/no-need-update";
/// On a workload: `cloneset`, `deployment`, `statefulset` or `daemonset`.
pub const ROLLOUT_WORKLOAD_TYPE_LABEL: &str = "rollouts.kruise.io/workload-type";
/// On a workload during a release: a [`RolloutState`](crate::v1beta1::RolloutState) as JSON.
pub const ROLLOUT_IN_PROGRESSING_ANNOTATION: &str = "rollouts.kruise.io/in-progressing";

/// On the extra Deployment of the canary style: the name of the stable one.
pub const ROLLOUT_CANARY_DEPLOYMENT_LABEL: &str = "rollouts.kruise.io/canary-deployment";
/// On a Deployment: the revision of its old pods.
pub const ROLLOUT_STABLE_REVISION_LABEL: &str = "rollouts.kruise.io/stable-revision";
/// On a Deployment: `true` while Kruise scales its ReplicaSets in place of Kubernetes.
pub const ROLLOUT_ADVANCED_DEPLOYMENT_LABEL: &str =
    "rollouts.kruise.io/controlled-by-advanced-deployment-controller";
/// On a Deployment in the partition style: the strategy that Kruise follows, in its private JSON.
pub const ROLLOUT_DEPLOYMENT_STRATEGY_ANNOTATION: &str = "rollouts.kruise.io/deployment-strategy";
/// On a Deployment in the partition style: more counters, in Kruise's private JSON.
pub const ROLLOUT_DEPLOYMENT_EXTRA_STATUS_ANNOTATION: &str =
    "rollouts.kruise.io/deployment-extra-status";
/// On a workload: its own strategy, which Kruise puts back after the release.
pub const ROLLOUT_ORIGINAL_DEPLOYMENT_STRATEGY_ANNOTATION: &str =
    "rollouts.kruise.io/original-deployment-strategy";
/// On an object in `customNetworkRefs`: the backup from which Kruise restores it.
pub const ROLLOUT_ORIGINAL_SPEC_ANNOTATION: &str = "rollouts.kruise.io/original-spec-configuration";

/// True while a release is under way. The reason gives its stage.
pub const ROLLOUT_PROGRESSING_CONDITION: &str = "Progressing";
/// True if the last release finished, and false if it was rolled back.
pub const ROLLOUT_SUCCEEDED_CONDITION: &str = "Succeeded";
/// True while a deleted Rollout cleans up.
pub const ROLLOUT_TERMINATING_CONDITION: &str = "Terminating";
