//! What an update strategy comes to, with or without its defaults.

use kcrd_core::internal::each_version;

use super::common::PodUpdateStrategyType::InPlaceOnly;
use super::common::StatefulSetUpdateStrategyType::OnDelete;

pub(crate) struct Pace {
    pub on_delete: bool,
    pub paused: bool,
    pub in_place_only: bool,
    pub partition: i32,
}

#[each_version]
impl version::StatefulSetSpec {
    pub(crate) fn pace(&self) -> Pace {
        let strategy = self.update_strategy.as_ref();
        let on_delete = strategy.is_some_and(|it| it.type_ == Some(OnDelete));
        let rolling = strategy.and_then(|it| it.rolling_update.as_ref());
        let rolling = rolling.filter(|_| !on_delete);
        Pace {
            on_delete,
            paused: rolling.is_some_and(|it| it.paused == Some(true)),
            in_place_only: rolling.is_some_and(|it| it.pod_update_policy == Some(InPlaceOnly)),
            partition: rolling.and_then(|it| it.partition).unwrap_or(0),
        }
    }
}
