use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};
use crate::shared::renamed::{Renaming, renamed};

const KEYS: [&str; 2] = ["nodeTopologyKeys", "keys"];
const SPEC: &[Renaming] = &[
    ("requiredPersistentTopology", KEYS),
    ("preferredPersistentTopology.*.preference", KEYS),
];

impl Convert<v1beta1::PersistentPodState> for v1alpha1::PersistentPodState {
    fn convert(&self) -> Result<Converted<v1beta1::PersistentPodState>, ConversionError> {
        let state = v1beta1::PersistentPodState {
            metadata: self.metadata.clone(),
            spec: renamed(&self.spec, SPEC)?,
            status: self.status.clone(),
        };
        Ok(Converted::new(state, Vec::new()))
    }
}

impl Convert<v1alpha1::PersistentPodState> for v1beta1::PersistentPodState {
    fn convert(&self) -> Result<Converted<v1alpha1::PersistentPodState>, ConversionError> {
        let state = v1alpha1::PersistentPodState {
            metadata: self.metadata.clone(),
            spec: renamed(&self.spec, SPEC)?,
            status: self.status.clone(),
        };
        Ok(Converted::new(state, Vec::new()))
    }
}
