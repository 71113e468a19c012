kcrd_admission::rules! {
    /// `spec.replicas` is not negative.
    Object REPLICAS = "collaset.replicas";
    /// `spec.template` is a valid pod template for Kubernetes 1.22, in which each of
    /// `volumeClaimTemplates` counts as a volume.
    Object TEMPLATE = "collaset.template";
    /// `spec.selector` is present. It may be `{}`.
    Object SELECTOR_REQUIRED = "collaset.selector-required";
    /// The selector's keys, values and operators are valid.
    Object SELECTOR_VALID = "collaset.selector-valid";
    /// The template has at least one label.
    Object TEMPLATE_LABELS = "collaset.template-labels";
    /// A pod made from the template would be selected.
    Object SELECTOR_MATCHES = "collaset.selector-matches";
    /// `scaleStrategy.operationDelaySeconds` is not negative.
    Object SCALE_DELAY = "collaset.scale-delay";
    /// `podNamingSuffixPolicy` is `PersistentSequence` or `Random`.
    Object NAMING_POLICY = "collaset.naming-policy";
    /// With `PersistentSequence` naming, `podToExclude` and `podToInclude` are empty.
    Object SEQUENCE_NO_EXCLUDE_INCLUDE = "collaset.sequence-no-exclude-include";
    /// `podToExclude`, `podToInclude` and `podToDelete` share no name.
    Object POD_LISTS_DISJOINT = "collaset.pod-lists-disjoint";
    /// `podUpgradePolicy` is `Recreate`, `InPlaceIfPossible`, `InPlaceOnly` or `Replace`.
    Object UPDATE_POLICY = "collaset.update-policy";
    /// `byPartition.partition` is not negative.
    Object PARTITION = "collaset.partition";
    /// `updateStrategy.operationDelaySeconds` is not negative.
    Object UPDATE_DELAY = "collaset.update-delay";
    /// `scaleStrategy.context` does not change, not even from empty to the CollaSet's name.
    Update UPDATE_CONTEXT = "collaset.update-context";
    /// A partition does not stand beside `byLabel`, which wins over it.
    Warning PARTITION_IGNORED = "collaset.partition-ignored";
    /// The template and the claims have no field that came after Kubernetes 1.22, such as an init
    /// container's `restartPolicy`. Kuperator drops those.
    Warning TEMPLATE_FIELD_DROPPED = "collaset.template-field-dropped";
    /// `scaleStrategy.context` is empty or the CollaSet's name. Kuperator's own webhook refuses the
    /// ResourceContext of any other, so the set gets no pods.
    Warning CONTEXT_REFUSED = "collaset.context-refused";
    /// Nothing is set that stock Kuperator does not act on: `paused`, the policy `InPlaceOnly`, or a
    /// `scaleStrategy.operationDelaySeconds` that differs from that of `updateStrategy`.
    Warning FIELD_IGNORED = "collaset.field-ignored";
    /// With `PersistentSequence` naming, each pod's name is a DNS label, since it is the hostname too.
    Warning NAME_FITS_HOSTNAME = "collaset.name-fits-hostname";
    /// With `PersistentSequence` naming, `podToDelete` is empty. Each new pod of a listed name is
    /// deleted again.
    Warning DELETE_REPEATS = "collaset.delete-repeats";
    /// With `podToExclude`, or claims that `whenDeleted` retains, the selector has `matchLabels`.
    /// Otherwise Kuperator lets go of nothing, and the claims are deleted with the set.
    Warning RELEASE_NEEDS_LABELS = "collaset.release-needs-labels";
    /// Each claim template has an access mode and a size, without which no claim can be made.
    Warning CLAIM_INCOMPLETE = "collaset.claim-incomplete";
    /// The pod is still valid after the PodDecorations that select it.
    Warning DECORATED_POD_INVALID = "collaset.decorated-pod-invalid";
    /// No PodDecoration displaces one of the pod's volumes, mounts or tolerations, or has an init
    /// container of a name that the pod has.
    Warning DECORATION_CONFLICT = "collaset.decoration-conflict";
}
