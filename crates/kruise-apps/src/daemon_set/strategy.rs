//! What an update strategy comes to, with or without its defaults.

use kcrd_core::internal::each_version;

use super::common::DaemonSetUpdateStrategyType::OnDelete;
use super::common::RollingUpdateDaemonSet;

#[each_version]
impl version::DaemonSetSpec {
    pub(crate) fn is_on_delete(&self) -> bool {
        let strategy = self.update_strategy.as_ref();
        strategy.is_some_and(|it| it.type_ == Some(OnDelete))
    }

    /// The settings of the rolling update, unless the strategy ignores them.
    pub(crate) fn rolling_update(&self) -> Option<&RollingUpdateDaemonSet> {
        let rolling = self.update_strategy.as_ref()?.rolling_update.as_ref();
        rolling.filter(|_| !self.is_on_delete())
    }
}
