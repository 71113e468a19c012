use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};
use crate::shared::renamed::{Renaming, renamed};

const KEYS: [&str; 2] = ["nodeTopologyKeys", "keys"];
const NAMES: &[Renaming] = &[
    ("spec.requiredPersistentTopology", KEYS),
    ("spec.preferredPersistentTopology.*.preference", KEYS),
];

impl Convert<v1beta1::PersistentPodState> for v1alpha1::PersistentPodState {
    fn convert(&self) -> Result<Converted<v1beta1::PersistentPodState>, ConversionError> {
        renamed(self, NAMES)
    }
}

impl Convert<v1alpha1::PersistentPodState> for v1beta1::PersistentPodState {
    fn convert(&self) -> Result<Converted<v1alpha1::PersistentPodState>, ConversionError> {
        renamed(self, NAMES)
    }
}
