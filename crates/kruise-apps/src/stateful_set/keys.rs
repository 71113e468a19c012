/// A StatefulSet's condition: a pod could not be created.
pub const STATEFUL_SET_FAILED_CREATE_POD_CONDITION: &str = "FailedCreatePod";
/// A StatefulSet's condition: a pod could not be updated.
pub const STATEFUL_SET_FAILED_UPDATE_POD_CONDITION: &str = "FailedUpdatePod";
