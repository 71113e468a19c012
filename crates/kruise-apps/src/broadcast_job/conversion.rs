use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};
use crate::shared::same_versions::copy;

impl Convert<v1beta1::BroadcastJob> for v1alpha1::BroadcastJob {
    fn convert(&self) -> Result<Converted<v1beta1::BroadcastJob>, ConversionError> {
        Ok(copy(self))
    }
}

impl Convert<v1alpha1::BroadcastJob> for v1beta1::BroadcastJob {
    fn convert(&self) -> Result<Converted<v1alpha1::BroadcastJob>, ConversionError> {
        Ok(copy(self))
    }
}
