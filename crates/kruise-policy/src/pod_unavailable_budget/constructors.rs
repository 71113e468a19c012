//! Constructors of a budget for one workload.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::build::{Build, named_after, reference};
use kcrd_core::internal::each_version;
use kube_core::Resource;

use super::v1alpha1::TargetReference;

#[each_version(unreleased)]
impl version::PodUnavailableBudget {
    /// A budget that lets at most `limit` of a workload's pods be unavailable. It has the
    /// workload's name and namespace.
    pub fn max_unavailable(workload: &impl Resource<DynamicType = ()>, limit: IntOrString) -> Self {
        Self::of(workload).with(|spec| spec.max_unavailable = Some(limit))
    }

    /// A budget that keeps at least `limit` of a workload's pods available. It has the workload's
    /// name and namespace.
    pub fn min_available(workload: &impl Resource<DynamicType = ()>, limit: IntOrString) -> Self {
        Self::of(workload).with(|spec| spec.min_available = Some(limit))
    }

    fn of(workload: &impl Resource<DynamicType = ()>) -> Self {
        let budget = Self {
            metadata: named_after(workload),
            ..Self::default()
        };
        budget.with(|spec| spec.target_ref = Some(TargetReference::to(workload)))
    }
}

impl TargetReference {
    /// A reference to this workload.
    pub fn to(workload: &impl Resource<DynamicType = ()>) -> Self {
        let [api_version, kind, name] = reference(workload).map(Some);
        Self {
            api_version,
            kind,
            name,
            ..Self::default()
        }
    }
}
