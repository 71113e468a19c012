use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};
use crate::shared::same_versions::copy;

impl Convert<v1beta1::ImageListPullJob> for v1alpha1::ImageListPullJob {
    fn convert(&self) -> Result<Converted<v1beta1::ImageListPullJob>, ConversionError> {
        Ok(copy(self))
    }
}

impl Convert<v1alpha1::ImageListPullJob> for v1beta1::ImageListPullJob {
    fn convert(&self) -> Result<Converted<v1alpha1::ImageListPullJob>, ConversionError> {
        Ok(copy(self))
    }
}
