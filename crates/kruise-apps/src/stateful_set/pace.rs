use super::common::PodUpdateStrategyType::InPlaceOnly;
use super::common::StatefulSetUpdateStrategy;
use super::common::StatefulSetUpdateStrategyType::OnDelete;

/// What an update strategy comes to, with or without its defaults.
pub(crate) struct Pace {
    pub on_delete: bool,
    pub paused: bool,
    pub in_place_only: bool,
    pub partition: i32,
}

impl Pace {
    pub(crate) fn of(strategy: &Option<StatefulSetUpdateStrategy>) -> Self {
        let on_delete = strategy
            .as_ref()
            .is_some_and(|it| it.type_ == Some(OnDelete));
        let rolling = strategy.as_ref().and_then(|it| it.rolling_update.as_ref());
        let rolling = rolling.filter(|_| !on_delete);
        Self {
            on_delete,
            paused: rolling.is_some_and(|it| it.paused == Some(true)),
            in_place_only: rolling.is_some_and(|it| it.pod_update_policy == Some(InPlaceOnly)),
            partition: rolling.and_then(|it| it.partition).unwrap_or(0),
        }
    }
}
