kcrd_admission::rules! {
    /// The feature gate `ResourceDistributionGate` is on. By default it is off.
    Object GATE = "resourcedistribution.gate";
    /// The name is a DNS subdomain, and the rest of the metadata is valid.
    Object METADATA = "resourcedistribution.metadata";
    /// `spec.resource` is an object with an `apiVersion` and a `kind`.
    Object RESOURCE_REQUIRED = "resourcedistribution.resource-required";
    /// The resource is a Secret or a ConfigMap of `v1`.
    Object RESOURCE_KIND = "resourcedistribution.resource-kind";
    /// The API server would take the resource: its metadata and keys are valid, its values are
    /// strings, in base64 where bytes are due, they fit in 1 MiB, and a Secret has what its type
    /// needs. This is the part of Kruise's dry run that needs no cluster.
    Object RESOURCE_CONTENT = "resourcedistribution.resource-content";
    /// Each included or excluded namespace has a name that is a DNS label.
    Object NAMESPACE_NAME_VALID = "resourcedistribution.namespace-name-valid";
    /// No namespace is both included and excluded.
    Object NAMESPACES_DISJOINT = "resourcedistribution.namespaces-disjoint";
    /// `namespaceLabelSelector` is a valid selector. It may be empty.
    Object SELECTOR_VALID = "resourcedistribution.selector-valid";
    /// The resource's `apiVersion`, `kind` and name are unchanged.
    Update UPDATE_RESOURCE_IDENTITY = "resourcedistribution.update-resource-identity";
    /// The targets can match a namespace. An empty selector matches none, and exclusions alone do
    /// not mean "all others".
    Warning TARGETS_NONEMPTY = "resourcedistribution.targets-nonempty";
    /// The cluster's own quotas and policies let a dry run of the resource into Kruise's namespace.
    Unchecked RESOURCE_DRY_RUN = "resourcedistribution.resource-dry-run";
}
