use super::{v1alpha1, v1beta1};
use crate::shared::spec_paused::pause_by_spec;

pause_by_spec! {
    /// Resuming does not lift a pause by the failure policy: delete the failed pods for that.
    v1alpha1::BroadcastJob,
    /// Resuming does not lift a pause by the failure policy: delete the failed pods for that.
    v1beta1::BroadcastJob
}
