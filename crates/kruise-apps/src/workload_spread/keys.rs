/// On a pod: the subset that it was given, as the JSON of an
/// [`InjectWorkloadSpread`](crate::v1alpha1::InjectWorkloadSpread).
pub const WORKLOAD_SPREAD_MATCHED_ANNOTATION: &str = "apps.kruise.io/matched-workloadspread";

/// On a WorkloadSpread: `true` keeps the labels and annotations of a subset's `patch` off the pods
/// that existed before it.
pub const WORKLOAD_SPREAD_IGNORE_PATCH_EXISTING_PODS_METADATA_ANNOTATION: &str =
    "workloadspread.kruise.io/ignore-patch-existing-pods-metadata";
