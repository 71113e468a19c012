/// On a CollaSet, until Kuperator has cleaned up its pods, claims and instance ids.
pub const COLLA_SET_PRE_RECLAIM_FINALIZER: &str = "apps.kusionstack.io/pre-reclaim";
/// On a pod: its id in the CollaSet's ResourceContext.
pub const COLLA_SET_INSTANCE_ID_LABEL: &str = "collaset.kusionstack.io/instance-id";
/// Set it on a pod to have a CollaSet with `byLabel` update that pod.
pub const COLLA_SET_UPDATE_INCLUDED_LABEL: &str = "collaset.kusionstack.io/update-included";
/// Set it on a pod, with any value, to have it taken out of service and deleted.
pub const COLLA_SET_TO_DELETE_LABEL: &str = "collaset.kusionstack.io/to-delete";
/// Set it on a pod to have a new pod made first, and this one deleted afterwards.
pub const COLLA_SET_TO_REPLACE_LABEL: &str = "collaset.kusionstack.io/to-replace";
/// On a pod that is to be released from its CollaSet.
pub const COLLA_SET_TO_EXCLUDE_LABEL: &str = "collaset.kusionstack.io/to-exclude";
/// On a pod that an update with the policy `Replace` is replacing.
pub const COLLA_SET_REPLACED_BY_REPLACE_UPDATE_LABEL: &str =
    "collaset.kusionstack.io/replaced-by-replace-update";
/// On the new pod of a replacement: the old pod's name.
pub const COLLA_SET_REPLACE_PAIR_ORIGIN_NAME_LABEL: &str =
    "collaset.kusionstack.io/replace-pair-origin-name";
/// On the old pod of a replacement: the new pod's instance id.
pub const COLLA_SET_REPLACE_PAIR_NEW_ID_LABEL: &str = "collaset.kusionstack.io/replace-pair-new-id";
/// On a pod or a claim that a CollaSet has released.
pub const COLLA_SET_ORPHANED_LABEL: &str = "collaset.kusionstack.io/orphaned";
/// On a claim: the name of its template.
pub const COLLA_SET_PVC_TEMPLATE_NAME_LABEL: &str = "collaset.kusionstack.io/pvc-template-name";
/// On a claim: the hash of its template.
pub const COLLA_SET_PVC_TEMPLATE_HASH_LABEL: &str = "collaset.kusionstack.io/pvc-template-hash";
/// On a pod: the state of its containers before an update in place.
pub const COLLA_SET_LAST_POD_STATUS_ANNOTATION: &str = "collaset.kusionstack.io/last-pod-status";
