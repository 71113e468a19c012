//! A change to a SidecarSet.

use k8s_rules::{FieldPath, Path};
use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::{Brakes, effect, hang};
use kcrd_core::internal::partition::held_back;
use kcrd_core::internal::percent::{Rounding, scaled};

use super::{Effect, Impact};
use crate::sidecar_set::reach;
use crate::v1beta1::{SidecarSet, SidecarSetSpec};

pub(super) fn of_root(new: &SidecarSet, old: &SidecarSet, config: &OperatorConfig) -> Vec<Impact> {
    let left_out = reach::left_out(new.view(), old.view(), config);
    let is_frozen = left_out.as_ref().is_some_and(|it| it.blocks_images);
    let update = match reach::new_image(new.view(), old.view()) {
        _ if is_frozen => None,
        Some(image) => Some(upgrade(image, new)),
        None => brakes(new).lifted(brakes(old), Path::root("spec.updateStrategy")),
    };
    let left_out = left_out.map(|it| effect(Effect::NewPodsOnly, it.path, it.message));
    let all = [
        update,
        left_out,
        aim(&new.spec, &old.spec),
        injection(&new.spec, &old.spec),
    ];
    all.into_iter().flatten().collect()
}

fn upgrade(image: FieldPath, set: &SidecarSet) -> Impact {
    let strategy = set.spec.update_strategy.as_ref();
    let budget = strategy.and_then(|it| it.max_unavailable.as_ref());
    let held = brakes(set);
    if held.on_delete {
        let message = "running pods keep their old sidecars, because the strategy is NotUpdate";
        effect(Effect::NewPodsOnly, image, message)
    } else if !held.paused && budget.and_then(|it| scaled(it, 100, Rounding::Up)) == Some(0) {
        let message = "the update cannot finish: with 0, no ready pod gets the new sidecar image; use 1 or more";
        hang(Path::root("spec.updateStrategy.maxUnavailable"), message)
    } else {
        let message = "running pods get the new sidecar image in place";
        held.limit(effect(Effect::InPlace, image, message), None)
    }
}

fn brakes(set: &SidecarSet) -> Brakes {
    let strategy = set.spec.update_strategy.as_ref();
    Brakes {
        on_delete: !set.view().updates_pods(),
        paused: strategy.is_some_and(|it| it.paused == Some(true)),
        partition: held_back(strategy.and_then(|it| it.partition.as_ref()), 100),
        selective: strategy.is_some_and(|it| it.selector.is_some()),
    }
}

fn aim(new: &SidecarSetSpec, old: &SidecarSetSpec) -> Option<Impact> {
    let field = if new.selector != old.selector {
        "spec.selector"
    } else if new.namespace_selector != old.namespace_selector {
        "spec.namespaceSelector"
    } else {
        return None;
    };
    let message = "running pods neither gain nor lose sidecars, and those that no longer match get no more upgrades; only new pods are matched afresh";
    Some(effect(Effect::NewPodsOnly, Path::root(field), message))
}

fn injection(new: &SidecarSetSpec, old: &SidecarSetSpec) -> Option<Impact> {
    let [new, old] = [new, old].map(|spec| {
        let strategy = spec.injection_strategy.as_ref();
        let is_paused = strategy.is_some_and(|it| it.paused == Some(true));
        (is_paused, strategy.and_then(|it| it.revision.as_ref()))
    });
    let message = "this decides what new pods get, and leaves running pods as they are";
    (new != old).then(|| {
        effect(
            Effect::NewPodsOnly,
            Path::root("spec.injectionStrategy"),
            message,
        )
    })
}
