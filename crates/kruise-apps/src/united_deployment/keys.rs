/// On a UnitedDeployment's workload and pods: the name of their subset.
pub const UNITED_DEPLOYMENT_SUBSET_NAME_LABEL: &str = "apps.kruise.io/subset-name";
/// On a UnitedDeployment's workload and pods: the revision that they were made from.
pub const UNITED_DEPLOYMENT_REVISION_HASH_LABEL: &str = "apps.kruise.io/controller-revision-hash";
/// On a UnitedDeployment's pod: whether it is kept pending while a stand-in runs elsewhere.
pub const UNITED_DEPLOYMENT_RESERVED_POD_LABEL: &str =
    "apps.kruise.io/united-deployment-reserved-pod";
/// On a UnitedDeployment's workload: the JSON of its subset's `patch`.
pub const UNITED_DEPLOYMENT_SUBSET_PATCH_ANNOTATION: &str = "apps.kruise.io/subset-patch";
