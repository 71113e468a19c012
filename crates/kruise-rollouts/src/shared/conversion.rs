//! What the conversions of Rollout and BatchRelease have in common.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::{ConversionError, Converted, Loss};

use super::v1alpha1::{ObjectRef, WorkloadRef};

/// The reason for a field that only release 0.1 has.
pub(crate) const REMOVED: &str = "only release 0.1 has this field";
/// The reason for a field that only v1beta1 has.
pub(crate) const NOT_IN_V1ALPHA1: &str = "v1alpha1 has no such field";

/// What a conversion has lost so far.
#[derive(Default)]
pub(crate) struct Losses(Vec<Loss>);

impl Losses {
    pub(crate) fn add(&mut self, path: impl Into<String>, reason: &'static str) {
        self.0.push(Loss::new(path, reason));
    }

    /// Records a field that is left behind, unless it is absent or zero: Go cannot tell those apart.
    pub(crate) fn field<T: Default + PartialEq>(
        &mut self,
        value: &Option<T>,
        path: impl Into<String>,
        reason: &'static str,
    ) {
        if value.as_ref().is_some_and(|it| *it != T::default()) {
            self.add(path, reason);
        }
    }

    /// Writes the annotation in which v1alpha1 keeps a field, and records a value that it replaces.
    pub(crate) fn annotate(&mut self, metadata: &mut ObjectMeta, key: &str, value: &str) {
        let annotations = metadata.annotations.get_or_insert_default();
        let replaced = annotations.insert(key.to_owned(), value.to_owned());
        if replaced.is_some_and(|it| it != value) {
            let path = format!("metadata.annotations[{key}]");
            self.add(path, "the value in the spec overwrites it");
        }
    }

    pub(crate) fn finish<T>(self, object: T) -> Converted<T> {
        Converted::new(object, self.0)
    }
}

/// The workload of the v1alpha1 reference at `path`. Upstream panics without one.
pub(crate) fn workload(reference: &ObjectRef, path: &str) -> Result<WorkloadRef, ConversionError> {
    reference.workload_ref.clone().ok_or_else(|| {
        let reason = "there is no workload, and v1beta1 needs one";
        ConversionError::unconvertible(format!("{path}.workloadRef"), reason)
    })
}
