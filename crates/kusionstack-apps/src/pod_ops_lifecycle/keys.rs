/// On a pod, with the value `true`: Kuperator's pod webhooks and the PodOpsLifecycle apply to it.
pub const POD_CONTROL_LABEL: &str = "kusionstack.io/control";
/// The readiness gate of a controlled pod. It is false while an operation keeps the pod from traffic.
pub const POD_SERVICE_READY_CONDITION: &str = "pod.kusionstack.io/service-ready";
/// On a pod: the finalizers that it needs to count as available, as JSON.
pub const POD_AVAILABLE_CONDITIONS_ANNOTATION: &str = "pod.kusionstack.io/available-conditions";
/// On a pod: when its graceful deletion was asked for.
pub const POD_GRACE_DELETE_TIMESTAMP_ANNOTATION: &str =
    "gracedelete.kusionstack.io/delete-timestamp";

/// On a pod that is ready and serves traffic. Kuperator counts only such pods as available.
pub const LIFECYCLE_SERVICE_AVAILABLE_LABEL: &str =
    "podopslifecycle.kusionstack.io/service-available";
/// On a new pod, before it is first available.
pub const LIFECYCLE_CREATING_LABEL: &str = "podopslifecycle.kusionstack.io/creating";
/// Upstream defines it, but Kuperator 0.7 never sets it. Look for a label that starts with
/// [`LIFECYCLE_PRE_CHECK_LABEL_PREFIX`].
pub const LIFECYCLE_PRE_CHECKING_LABEL: &str = "podopslifecycle.kusionstack.io/pre-checking";
/// Upstream defines it, but Kuperator 0.7 never sets it. Look for a label that starts with
/// [`LIFECYCLE_PREPARING_LABEL_PREFIX`].
pub const LIFECYCLE_PREPARING_LABEL: &str = "podopslifecycle.kusionstack.io/preparing";
/// Upstream defines it, but Kuperator 0.7 never sets it. Look for a label that starts with
/// [`LIFECYCLE_OPERATING_LABEL_PREFIX`].
pub const LIFECYCLE_OPERATING_LABEL: &str = "podopslifecycle.kusionstack.io/operating";
/// Upstream defines it, but Kuperator 0.7 never sets it. Look for a label that starts with
/// [`LIFECYCLE_POST_CHECK_LABEL_PREFIX`].
pub const LIFECYCLE_POST_CHECKING_LABEL: &str = "podopslifecycle.kusionstack.io/post-checking";
/// On a pod that a CollaSet has made again, before it is first available. A pod that returns from
/// another operation has a label that starts with [`LIFECYCLE_COMPLETING_LABEL_PREFIX`] instead.
pub const LIFECYCLE_COMPLETING_LABEL: &str = "podopslifecycle.kusionstack.io/completing";
/// On a pod that is to stay out of service. Kuperator reads it, and never sets it.
pub const LIFECYCLE_STAY_OFFLINE_LABEL: &str = "podopslifecycle.kusionstack.io/stay-offline";
/// On a pod that is taken out of service in order to be deleted.
pub const LIFECYCLE_PREPARING_TO_DELETE_LABEL: &str =
    "podopslifecycle.kusionstack.io/preparing-to-delete";

/// Step 1: a controller wants to operate on the pod.
///
/// For each of the nine steps, the operation's id follows the prefix. The value is the Unix
/// time in nanoseconds. Kuperator's own ids are `collaset` and `pod-delete`.
pub const LIFECYCLE_OPERATING_LABEL_PREFIX: &str = "operating.podopslifecycle.kusionstack.io/";
/// Step 2: the `PreCheck` rules run.
pub const LIFECYCLE_PRE_CHECK_LABEL_PREFIX: &str = "pre-check.podopslifecycle.kusionstack.io/";
/// Step 3: the `PreCheck` rules have passed.
pub const LIFECYCLE_PRE_CHECKED_LABEL_PREFIX: &str = "pre-checked.podopslifecycle.kusionstack.io/";
/// Step 4: traffic is taken off the pod.
pub const LIFECYCLE_PREPARING_LABEL_PREFIX: &str = "preparing.podopslifecycle.kusionstack.io/";
/// Step 5: the controller may carry out its operation.
pub const LIFECYCLE_OPERATE_LABEL_PREFIX: &str = "operate.podopslifecycle.kusionstack.io/";
/// Step 6: the operation is done.
pub const LIFECYCLE_OPERATED_LABEL_PREFIX: &str = "operated.podopslifecycle.kusionstack.io/";
/// Step 7: the `PostCheck` rules run.
pub const LIFECYCLE_POST_CHECK_LABEL_PREFIX: &str = "post-check.podopslifecycle.kusionstack.io/";
/// Step 8: the `PostCheck` rules have passed.
pub const LIFECYCLE_POST_CHECKED_LABEL_PREFIX: &str =
    "post-checked.podopslifecycle.kusionstack.io/";
/// Step 9: traffic returns to the pod.
pub const LIFECYCLE_COMPLETING_LABEL_PREFIX: &str = "completing.podopslifecycle.kusionstack.io/";

/// Before an operation's id: its type, such as `update`, `scale-in` or `delete`.
pub const LIFECYCLE_OPERATION_TYPE_LABEL_PREFIX: &str =
    "operation-type.podopslifecycle.kusionstack.io/";
/// Before an operation's id: its type, once it is done.
pub const LIFECYCLE_DONE_OPERATION_TYPE_LABEL_PREFIX: &str =
    "done-operation-type.podopslifecycle.kusionstack.io/";
/// Before an operation's id, and its type as the value: cancels it.
pub const LIFECYCLE_UNDO_OPERATION_TYPE_LABEL_PREFIX: &str =
    "undo-operation-type.podopslifecycle.kusionstack.io/";
/// Before an operation's type, not its id: when operations of that type were allowed.
pub const LIFECYCLE_OPERATION_PERMISSION_LABEL_PREFIX: &str =
    "operation-permission.podopslifecycle.kusionstack.io/";
/// Before a name: a finalizer that holds back operations while the pod still gets traffic.
pub const LIFECYCLE_PROTECTION_FINALIZER_PREFIX: &str = "prot.podopslifecycle.kusionstack.io/";
