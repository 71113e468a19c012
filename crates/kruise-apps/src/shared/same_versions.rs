//! Conversion for the kinds whose two versions share their spec and status types.

/// Implements `Convert` both ways. Call it in the kind's `mod.rs`.
macro_rules! convert_by_copy {
    ($kind:ident) => {
        $crate::shared::same_versions::convert_by_copy!(v1alpha1::$kind => v1beta1::$kind);
        $crate::shared::same_versions::convert_by_copy!(v1beta1::$kind => v1alpha1::$kind);
    };
    ($from:ty => $to:ty) => {
        impl $crate::Convert<$to> for $from {
            fn convert(&self) -> Result<$crate::Converted<$to>, $crate::ConversionError> {
                type To = $to;
                let object = To {
                    metadata: self.metadata.clone(),
                    spec: self.spec.clone(),
                    status: self.status.clone(),
                };
                Ok($crate::Converted::new(object, Vec::new()))
            }
        }
    };
}

pub(crate) use convert_by_copy;
