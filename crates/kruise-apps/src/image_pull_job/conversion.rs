use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};
use crate::shared::same_versions::copy;

impl Convert<v1beta1::ImagePullJob> for v1alpha1::ImagePullJob {
    fn convert(&self) -> Result<Converted<v1beta1::ImagePullJob>, ConversionError> {
        Ok(copy(self))
    }
}

impl Convert<v1alpha1::ImagePullJob> for v1beta1::ImagePullJob {
    fn convert(&self) -> Result<Converted<v1alpha1::ImagePullJob>, ConversionError> {
        Ok(copy(self))
    }
}
