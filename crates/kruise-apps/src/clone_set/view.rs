//! Where the two versions of a CloneSet's spec differ. Both name the settings of an update alike.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::each_version;

use super::v1alpha1;
#[cfg(feature = "unreleased")]
use super::v1beta1;

impl v1alpha1::CloneSetSpec {
    /// The path of [`rolling_update`](Self::rolling_update).
    pub(crate) const ROLLING_UPDATE: &str = "spec.updateStrategy";

    pub(crate) fn rolling_update(&self) -> Option<&v1alpha1::CloneSetUpdateStrategy> {
        self.update_strategy.as_ref()
    }

    /// `ReCreate`, `InPlaceIfPossible` or `InPlaceOnly`, if it is set and valid.
    pub(crate) fn pod_update_policy(&self) -> Option<&str> {
        Some(self.rolling_update()?.type_.as_ref()?.as_str())
    }
}

#[cfg(feature = "unreleased")]
impl v1beta1::CloneSetSpec {
    pub(crate) const ROLLING_UPDATE: &str = "spec.updateStrategy.rollingUpdate";

    pub(crate) fn rolling_update(&self) -> Option<&v1beta1::RollingUpdateCloneSetStrategy> {
        self.update_strategy.as_ref()?.rolling_update.as_ref()
    }

    pub(crate) fn pod_update_policy(&self) -> Option<&str> {
        Some(self.rolling_update()?.pod_update_policy.as_ref()?.as_str())
    }
}

#[each_version(unreleased)]
impl version::CloneSetSpec {
    pub(super) fn desired(&self) -> i32 {
        self.replicas.unwrap_or(1)
    }

    pub(crate) fn is_on_delete(&self) -> bool {
        let type_ = self
            .update_strategy
            .as_ref()
            .and_then(|it| it.type_.as_ref());
        type_ == Some(&version::CloneSetUpdateStrategyType::OnDelete)
    }

    pub(crate) fn is_in_place_only(&self) -> bool {
        self.pod_update_policy() == Some("InPlaceOnly")
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.rolling_update()
            .is_some_and(|it| it.paused == Some(true))
    }

    pub(crate) fn partition(&self) -> Option<&IntOrString> {
        self.rolling_update()?.partition.as_ref()
    }

    pub(crate) fn pods_to_delete(&self) -> &[String] {
        let strategy = self.scale_strategy.as_ref();
        strategy
            .and_then(|it| it.pods_to_delete.as_deref())
            .unwrap_or_default()
    }
}
