//! A change to a DaemonSet.

use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::{Brakes, lost_nodes, surge_blocked};
use kcrd_core::internal::percent::{Rounding, scaled};

use super::Impact;
use super::revision::{Policy, Setting};
use crate::shared::workload_checks::in_place_gate;
use crate::v1beta1::{DaemonSet, DaemonSetSpec, RollingUpdateType};

pub(super) fn of_root(new: &DaemonSet, old: &DaemonSet, config: &OperatorConfig) -> Vec<Impact> {
    let (new, old) = (&new.spec, &old.spec);
    let setting = Setting::of_root([&new.template, &old.template], [None; 2], config);
    let Some(revision) = &setting.revision else {
        let at = setting.at.field("spec.updateStrategy");
        return Vec::from_iter(brakes(new).lifted(brakes(old), at));
    };
    let has_gate =
        policy(old) == Policy::InPlaceIfPossible || in_place_gate(&old.template).is_some();
    let obstacle = "they were created without the readiness gate that an in-place update needs";
    let hang = surge_blocked(&new.template, &old.template).filter(|_| surges(new));
    let update = hang.unwrap_or_else(|| {
        let update = revision.under(policy(new), (!has_gate).then_some(obstacle));
        brakes(new).limit(update, None)
    });
    let deletion = lost_nodes(&new.template, &old.template);
    [update].into_iter().chain(deletion).collect()
}

fn surges(spec: &DaemonSetSpec) -> bool {
    let surge = spec.rolling_update().and_then(|it| it.max_surge.as_ref());
    surge.and_then(|it| scaled(it, 100, Rounding::Up)) > Some(0)
}

fn policy(spec: &DaemonSetSpec) -> Policy {
    match spec.rolling_update().map(|it| &it.rolling_update_type) {
        None => Policy::OnDelete,
        Some(Some(RollingUpdateType::InPlaceIfPossible)) if !surges(spec) => {
            Policy::InPlaceIfPossible
        }
        Some(_) => Policy::Recreate,
    }
}

fn brakes(spec: &DaemonSetSpec) -> Brakes {
    let rolling = spec.rolling_update();
    let partition = rolling.and_then(|it| it.partition.as_ref());
    Brakes {
        on_delete: rolling.is_none(),
        paused: rolling.is_some_and(|it| it.paused == Some(true)),
        partition: partition
            .and_then(|it| scaled(it, 100, Rounding::Down))
            .unwrap_or(0),
        selective: rolling.is_some_and(|it| it.selector.is_some()),
    }
}
