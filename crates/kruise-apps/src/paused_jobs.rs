//! Pausing the jobs, whose flag is `spec.paused`.

use kcrd_core::internal::action::merge;
use kcrd_core::internal::each_version;
use kcrd_core::{ActionError, Pause};
use kube_core::params::Patch;
use serde_json::Value;

use crate::v1alpha1;

const PAUSED: &str = "spec.paused";

#[each_version]
impl Pause for version::AdvancedCronJob {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        Ok(merge(PAUSED, paused))
    }
}

/// Resuming does not lift a pause by the failure policy: delete the failed pods for that.
#[each_version]
impl Pause for version::BroadcastJob {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        Ok(merge(PAUSED, paused))
    }
}

impl Pause for v1alpha1::EphemeralJob {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        Ok(merge(PAUSED, paused))
    }
}
