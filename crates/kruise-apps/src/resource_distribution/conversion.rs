use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};
use crate::shared::renamed::{Renaming, renamed};

const SELECTOR: [&str; 2] = ["namespaceLabelSelector", "namespaceSelector"];
const FAILED: [&str; 2] = ["failedNamespace", "failedNamespaces"];
const NAMES: &[Renaming] = &[("spec.targets", SELECTOR), ("status.conditions.*", FAILED)];

impl Convert<v1beta1::ResourceDistribution> for v1alpha1::ResourceDistribution {
    fn convert(&self) -> Result<Converted<v1beta1::ResourceDistribution>, ConversionError> {
        renamed(self, NAMES)
    }
}

impl Convert<v1alpha1::ResourceDistribution> for v1beta1::ResourceDistribution {
    fn convert(&self) -> Result<Converted<v1alpha1::ResourceDistribution>, ConversionError> {
        renamed(self, NAMES)
    }
}
