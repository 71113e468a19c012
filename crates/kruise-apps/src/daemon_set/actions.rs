use crd_support::{ActionError, Pause};
use kube_core::params::Patch;
use serde_json::Value;

use super::progress::is_on_delete;
use super::{v1alpha1, v1beta1};
use crate::shared::workload_actions::{Template, pause_rolling_update, template_actions};

template_actions!(v1alpha1::DaemonSet, v1beta1::DaemonSet => |set| {
    Template::of_spec(&set.spec.template, false)
});

macro_rules! pause {
    ($($set:ty),*) => {$(
        /// An error under `OnDelete`, where there is no update to stop.
        impl Pause for $set {
            fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
                pause_rolling_update(is_on_delete(self.spec.update_strategy.as_ref()), paused)
            }
        }
    )*};
}

pause!(v1alpha1::DaemonSet, v1beta1::DaemonSet);
