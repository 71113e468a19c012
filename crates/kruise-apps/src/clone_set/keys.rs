/// On a CloneSet's pod and on its claims: the random ID that ties them together.
pub const CLONE_SET_INSTANCE_ID_LABEL: &str = "apps.kruise.io/cloneset-instance-id";
/// On a CloneSet: `true` replaces a pod while it still waits for the `preDelete` hook.
pub const CLONE_SET_SCALING_EXCLUDE_PREPARING_DELETE_LABEL: &str =
    "apps.kruise.io/cloneset-scaling-exclude-preparing-delete";
