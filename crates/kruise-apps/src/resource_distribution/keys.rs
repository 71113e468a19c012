/// On a copy: a hash of the `spec.resource` that it was made from.
pub const RESOURCE_DISTRIBUTION_HASH_ANNOTATION: &str =
    "kruise.io/resourcedistribution.resource.hashcode";

/// On a copy: the name of the ResourceDistribution that made it.
pub const RESOURCE_DISTRIBUTION_SOURCE_ANNOTATION: &str =
    "kruise.io/resourcedistribution.resource.from";
