mod outcome;
mod probe;
mod rules;

use std::collections::HashSet;

use kcrd_admission::{Check, Rules, SPEC, checks};
use kcrd_core::internal::Path;

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::{
    CONTAINER_NAME_REQUIRED, GATE, PROBE_NAME_RESERVED, PROBE_NAME_UNIQUE, PROBE_NAME_VALID,
    PROBES_REQUIRED, SELECTOR_VALID, UPDATE_SELECTOR_IMMUTABLE,
};
use super::v1alpha1::{PodContainerProbe, PodProbeMarker};
use crate::keys::{IN_PLACE_UPDATE_READY_CONDITION, KRUISE_POD_READY_CONDITION};

/// The pod conditions that the scheduler, the kubelet and Kruise itself set.
const RESERVED_CONDITIONS: [&str; 6] = [
    "ContainersReady",
    IN_PLACE_UPDATE_READY_CONDITION,
    "Initialized",
    KRUISE_POD_READY_CONDITION,
    "PodScheduled",
    "Ready",
];

const SELECTOR: Path<'static> = Path::root("spec.selector");

impl Rules for PodProbeMarker {
    fn on_create(&self, check: &mut Check<'_>) {
        let is_on = check.config.pod_probe_marker_gate;
        checks::gate_is_on(is_on, "PodProbeMarkerGate", GATE, check);
        checks::gate_is_on(check.config.kruise_daemon_gate, "KruiseDaemon", GATE, check);
        checks::nonempty_selector(&self.spec.selector, SELECTOR_VALID, SELECTOR, check);
        probes_are_valid(&self.spec.probes, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        if !checks::identical(&self.spec.selector, &old.spec.selector) {
            let message = "it cannot change; keep the old value, or make a new PodProbeMarker";
            check.fail(UPDATE_SELECTOR_IMMUTABLE, SELECTOR, message);
        }
    }
}

fn probes_are_valid(probes: &[PodContainerProbe], check: &mut Check<'_>) {
    if probes.is_empty() {
        let message = "there is no probe; add at least one";
        check.fail(PROBES_REQUIRED, SPEC.field("probes"), message);
    }
    let (mut names, mut conditions) = (HashSet::new(), HashSet::new());
    for (index, item) in probes.iter().enumerate() {
        let at = SPEC.item("probes", index);
        name_is_free(&item.name, &mut names, at.field("name"), check);
        if item.container_name.is_empty() {
            let message = "it is missing or empty; name the container to probe";
            check.fail(CONTAINER_NAME_REQUIRED, at.field("containerName"), message);
        }
        probe::is_valid(&item.probe, at.field("probe"), check);
        outcome::is_valid(item, &mut conditions, at, check);
    }
}

fn name_is_free<'a>(
    name: &'a str,
    names: &mut HashSet<&'a str>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if name.is_empty() {
        let message = "it is missing or empty; name the probe";
        check.fail(PROBE_NAME_VALID, at, message);
    } else if name.contains('#') {
        let message = format!("{name:?} has a '#', which Kruise uses as a separator; remove it");
        check.fail(PROBE_NAME_VALID, at, message);
    } else if RESERVED_CONDITIONS.contains(&name) {
        let message = format!("{name:?} is a built-in pod condition; choose another name");
        check.fail(PROBE_NAME_RESERVED, at, message);
    } else if !names.insert(name) {
        let message = format!("another probe is named {name:?}; rename one");
        check.fail(PROBE_NAME_UNIQUE, at, message);
    }
}
