/// On a pod while an OperationJob replaces it.
pub const OPERATION_JOB_REPLACE_PROTECTED_FINALIZER: &str =
    "finalizer.operationjob.kusionstack.io/replace-protected";
/// In a target's `extraInfo`: the name of the pod that replaces it.
pub const OPERATION_JOB_NEW_POD_KEY: &str = "NewPod";
