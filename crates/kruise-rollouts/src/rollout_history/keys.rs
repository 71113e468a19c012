/// On a RolloutHistory: the name of its Rollout. The release's id is in
/// [`ROLLOUT_ID_LABEL`](crate::keys::ROLLOUT_ID_LABEL).
pub const ROLLOUT_HISTORY_ROLLOUT_NAME_LABEL: &str = "rollouts.kruise.io/rollout-name";
