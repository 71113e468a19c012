use kcrd_core::internal::{is_unset, recast};
use kcrd_core::{ConversionError, Convert, Converted, Loss};

use super::{v1alpha1, v1beta1};

impl Convert<v1beta1::NodeImage> for v1alpha1::NodeImage {
    fn convert(&self) -> Result<Converted<v1beta1::NodeImage>, ConversionError> {
        let node = v1beta1::NodeImage {
            metadata: self.metadata.clone(),
            spec: recast(&self.spec)?,
            status: self.status.clone(),
        };
        Ok(Converted::new(node, Vec::new()))
    }
}

impl Convert<v1alpha1::NodeImage> for v1beta1::NodeImage {
    fn convert(&self) -> Result<Converted<v1alpha1::NodeImage>, ConversionError> {
        let node = v1alpha1::NodeImage {
            metadata: self.metadata.clone(),
            spec: recast(&self.spec)?,
            status: self.status.clone(),
        };
        let mut lost = Vec::new();
        for (name, image) in self.spec.images.iter().flatten() {
            for (index, secret) in image.pull_secrets.iter().flatten().enumerate() {
                if !is_unset(&secret.mode) {
                    let path = format!("spec.images[{name}].pullSecrets[{index}].mode");
                    lost.push(Loss::new(path, "v1alpha1 has no such field"));
                }
            }
        }
        Ok(Converted::new(node, lost))
    }
}
