kcrd_core::internal::rules! {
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
}
