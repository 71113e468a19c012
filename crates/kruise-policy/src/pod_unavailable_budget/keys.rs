/// On a budget: the [`PubOperation`](crate::v1alpha1::PubOperation)s that it guards, separated by
/// commas with no spaces. Without it, it guards `UPDATE`, `DELETE` and `EVICT`.
pub const POD_UNAVAILABLE_BUDGET_PROTECT_OPERATIONS_ANNOTATION: &str =
    "kruise.io/pub-protect-operations";

/// On a budget: the total number of pods, for those whose workload Kruise cannot ask for it.
pub const POD_UNAVAILABLE_BUDGET_PROTECT_TOTAL_REPLICAS_ANNOTATION: &str =
    "pub.kruise.io/protect-total-replicas";

/// On a pod: `true` lets it be disrupted whatever its budget says.
pub const POD_UNAVAILABLE_BUDGET_NO_PROTECT_ANNOTATION: &str = "pub.kruise.io/no-protect";

/// On a pod: the name of the budget that covers it. Kruise sets it.
pub const POD_UNAVAILABLE_BUDGET_RELATED_ANNOTATION: &str = "kruise.io/related-pub";
