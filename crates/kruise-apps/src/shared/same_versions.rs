//! Conversion for the kinds whose two versions share their spec and status types. It loses nothing.

use kcrd_core::{ConversionError, Convert, Converted};

use crate::{v1alpha1, v1beta1};

macro_rules! copies {
    ($($kind:ident),*) => {$(
        copies!(v1alpha1::$kind => v1beta1::$kind);
        copies!(v1beta1::$kind => v1alpha1::$kind);
    )*};
    ($from:ty => $to:ty) => {
        impl Convert<$to> for $from {
            fn convert(&self) -> Result<Converted<$to>, ConversionError> {
                let mut to = <$to>::default();
                (to.metadata, to.spec) = (self.metadata.clone(), self.spec.clone());
                to.status.clone_from(&self.status);
                Ok(Converted::new(to, Vec::new()))
            }
        }
    };
}

copies!(BroadcastJob, ImageListPullJob, ImagePullJob);
