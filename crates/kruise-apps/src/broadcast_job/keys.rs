/// On a BroadcastJob's pod: the job's name. The template may not set it.
pub const BROADCAST_JOB_NAME_LABEL: &str = "broadcastjob-name";

/// On a BroadcastJob's pod: the job's UID. The template may not set it.
pub const BROADCAST_JOB_CONTROLLER_UID_LABEL: &str = "broadcastjob-controller-uid";
