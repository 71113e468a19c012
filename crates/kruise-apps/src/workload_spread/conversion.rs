use kcrd_core::internal::recast;
use kcrd_core::{ConversionError, Convert, Converted, Loss};

use super::{v1alpha1, v1beta1};
use crate::shared::renamed::{Renaming, renamed};

const REQUIRED: [&str; 2] = ["requiredNodeSelectorTerm", "requiredNodeSelector"];
const PREFERRED: [&str; 2] = ["preferredNodeSelectorTerms", "preferredNodeSelector"];
const NAMES: &[Renaming] = &[("spec.subsets.*", REQUIRED), ("spec.subsets.*", PREFERRED)];

impl Convert<v1beta1::WorkloadSpread> for v1alpha1::WorkloadSpread {
    fn convert(&self) -> Result<Converted<v1beta1::WorkloadSpread>, ConversionError> {
        let mut spread: v1beta1::WorkloadSpread = renamed(self, NAMES)?.object;
        if let Some(status) = &mut spread.status {
            let versioned = status.versioned_subset_statuses.iter_mut().flatten();
            let lists = versioned
                .map(|(_, it)| it)
                .chain(&mut status.subset_statuses);
            let conditions = lists.flatten().flat_map(|it| &mut it.conditions).flatten();
            for condition in conditions.filter(|it| it.reason.is_empty()) {
                "Unknown".clone_into(&mut condition.reason);
            }
        }
        Ok(Converted::new(spread, Vec::new()))
    }
}

impl Convert<v1alpha1::WorkloadSpread> for v1beta1::WorkloadSpread {
    fn convert(&self) -> Result<Converted<v1alpha1::WorkloadSpread>, ConversionError> {
        let mut spread: v1alpha1::WorkloadSpread = renamed(self, NAMES)?.object;
        spread.status = recast(&self.status)?;
        let mut lost = Vec::new();
        if let Some(status) = &self.status {
            let subsets = status.subset_statuses.as_deref().unwrap_or_default();
            generations("status.subsetStatuses", subsets, &mut lost);
            for (revision, subsets) in status.versioned_subset_statuses.iter().flatten() {
                let at = format!("status.versionedSubsetStatuses[{revision}]");
                generations(&at, subsets, &mut lost);
            }
        }
        Ok(Converted::new(spread, lost))
    }
}

fn generations(at: &str, subsets: &[v1beta1::WorkloadSpreadSubsetStatus], lost: &mut Vec<Loss>) {
    for (subset, status) in subsets.iter().enumerate() {
        for (index, condition) in status.conditions.iter().flatten().enumerate() {
            if condition.observed_generation.is_some() {
                let at = format!("{at}[{subset}].conditions[{index}].observedGeneration");
                lost.push(Loss::new(at, "v1alpha1 has no such field"));
            }
        }
    }
}
