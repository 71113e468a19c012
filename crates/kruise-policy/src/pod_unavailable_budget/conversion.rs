use kcrd_core::internal::recast;
use kcrd_core::{ConversionError, Convert, Converted, Loss};
use kube_core::ResourceExt;

use super::keys::{
    POD_UNAVAILABLE_BUDGET_PROTECT_OPERATIONS_ANNOTATION as OPERATIONS,
    POD_UNAVAILABLE_BUDGET_PROTECT_TOTAL_REPLICAS_ANNOTATION as TOTAL_REPLICAS,
};
use super::operations::trimmed;
use super::v1alpha1::PubOperation;
use super::{v1alpha1, v1beta1};

impl Convert<v1beta1::PodUnavailableBudget> for v1alpha1::PodUnavailableBudget {
    fn convert(&self) -> Result<Converted<v1beta1::PodUnavailableBudget>, ConversionError> {
        let mut spec: v1beta1::PodUnavailableBudgetSpec = recast(&self.spec)?;
        let annotation = |key| self.annotations().get(key).filter(|it| !it.is_empty());
        let operations = annotation(OPERATIONS)
            .map(|it| trimmed(it))
            .unwrap_or_default();
        if let Some(other) = operations
            .iter()
            .find(|it| matches!(it, PubOperation::Other(_)))
        {
            let reason = format!("{:?} is not an operation", other.as_str());
            return Err(ConversionError::unconvertible(path(OPERATIONS), reason));
        }
        spec.protect_operations = Some(operations).filter(|it| !it.is_empty());
        let total = annotation(TOTAL_REPLICAS).map(|it| it.parse()).transpose();
        spec.protect_total_replicas = total.map_err(|_| {
            ConversionError::unconvertible(path(TOTAL_REPLICAS), "it is not a 32-bit integer")
        })?;
        let budget = v1beta1::PodUnavailableBudget {
            metadata: self.metadata.clone(),
            spec,
            status: self.status.clone(),
        };
        Ok(Converted::new(budget, Vec::new()))
    }
}

impl Convert<v1alpha1::PodUnavailableBudget> for v1beta1::PodUnavailableBudget {
    fn convert(&self) -> Result<Converted<v1alpha1::PodUnavailableBudget>, ConversionError> {
        let mut budget = v1alpha1::PodUnavailableBudget {
            metadata: self.metadata.clone(),
            spec: recast(&self.spec)?,
            status: self.status.clone(),
        };
        let operations = self.spec.protect_operations.iter().flatten();
        let operations = Vec::from_iter(operations.map(PubOperation::as_str)).join(",");
        let total = self.spec.protect_total_replicas.map(|it| it.to_string());
        let mut lost = Vec::new();
        for (key, text) in [
            (OPERATIONS, operations),
            (TOTAL_REPLICAS, total.unwrap_or_default()),
        ] {
            let annotations = budget.metadata.annotations.as_mut();
            if annotations
                .and_then(|it| it.remove(key))
                .is_some_and(|had| had != text)
            {
                let reason = "the field in the spec takes its place";
                lost.push(Loss::new(path(key), reason));
            }
            if !text.is_empty() {
                budget.annotations_mut().insert(key.to_owned(), text);
            }
        }
        if self.spec.ignored_pod_selector.is_some() {
            let reason = "v1alpha1 has no such field";
            lost.push(Loss::new("spec.ignoredPodSelector", reason));
        }
        Ok(Converted::new(budget, lost))
    }
}

fn path(key: &str) -> String {
    format!("metadata.annotations[{key}]")
}
