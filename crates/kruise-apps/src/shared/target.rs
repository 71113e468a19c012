//! The workload that a WorkloadSpread or a PersistentPodState names.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_admission::checks::{self, Target};
use kcrd_admission::{Check, Rule};
use kcrd_core::internal::Path;

use crate::v1alpha1::TargetReference;

pub(crate) const TARGET: Path<'static> = Path::root("spec.targetRef");

impl TargetReference {
    fn parts(&self) -> [&str; 3] {
        [&self.api_version, &self.kind, &self.name]
    }

    /// It has all its parts, and an `apiVersion` that parses.
    pub(crate) fn is_valid(&self, [complete, parses]: [Rule; 2], check: &mut Check<'_>) {
        checks::complete_target(self.parts(), complete, TARGET, check);
        checks::api_version(&self.api_version, parses, TARGET.field("apiVersion"), check);
    }

    /// The workload that this names, for an object with the metadata `owner`.
    pub(crate) fn seen_from<'a>(&'a self, owner: &'a ObjectMeta) -> Target<'a> {
        Target::new(owner.namespace.as_deref(), self.parts())
    }
}
