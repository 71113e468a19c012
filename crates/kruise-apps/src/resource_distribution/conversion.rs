use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};
use crate::shared::renamed::{Renaming, renamed};

const SPEC: &[Renaming] = &[("targets", ["namespaceLabelSelector", "namespaceSelector"])];
const STATUS: &[Renaming] = &[("conditions.*", ["failedNamespace", "failedNamespaces"])];

impl Convert<v1beta1::ResourceDistribution> for v1alpha1::ResourceDistribution {
    fn convert(&self) -> Result<Converted<v1beta1::ResourceDistribution>, ConversionError> {
        let distribution = v1beta1::ResourceDistribution {
            metadata: self.metadata.clone(),
            spec: renamed(&self.spec, SPEC)?,
            status: renamed(&self.status, STATUS)?,
        };
        Ok(Converted::new(distribution, Vec::new()))
    }
}

impl Convert<v1alpha1::ResourceDistribution> for v1beta1::ResourceDistribution {
    fn convert(&self) -> Result<Converted<v1alpha1::ResourceDistribution>, ConversionError> {
        let distribution = v1alpha1::ResourceDistribution {
            metadata: self.metadata.clone(),
            spec: renamed(&self.spec, SPEC)?,
            status: renamed(&self.status, STATUS)?,
        };
        Ok(Converted::new(distribution, Vec::new()))
    }
}
