use kcrd_core::ActionError;
use kcrd_core::internal::action;

use super::v1alpha1::NodeImage;

impl NodeImage {
    /// Whether it is safe to write this object through v1alpha1, which erases the `mode` of each
    /// pull secret.
    ///
    /// The error is [`ActionError::WouldErase`], which says what this can know. The server records a
    /// list of pull secrets as a whole, so any that was written through v1beta1 counts.
    pub fn check_write(&self) -> Result<(), ActionError> {
        action::check_write(self)
    }
}
