//! Warnings about the objects that a release adds: the extra Deployment and the canary Service.

use kcrd_admission::Check;
use kcrd_core::internal::Path;

use super::rules::{FIELD_IGNORED, NAME_LEAVES_ROOM};
use crate::keys::ROLLOUT_TRAFFIC_ROUTING_ANNOTATION;
use crate::rollout::view::View;
use crate::shared::lookup::annotation;
use crate::shared::types::{PatchPodTemplateMetadata, RollingStyleType};

/// The longest name of a Service, and the longest value of a label.
const LONGEST: usize = 63;

const SUFFIX: &str = "-canary";

pub(super) fn can_be_made(
    view: &View<'_>,
    patch: Option<&PatchPodTemplateMetadata>,
    check: &mut Check<'_>,
) {
    let is_canary = view.style == RollingStyleType::Canary;
    let makes_service = view.routing.is_some() && !view.shares_service;
    let [has_labels, has_annotations] =
        [patch.map(|it| &it.labels), patch.map(|it| &it.annotations)]
            .map(|map| map.is_some_and(|it| it.iter().flatten().next().is_some()));
    if !is_canary && (has_labels || has_annotations) {
        let harm = match has_labels && makes_service {
            true => ", yet the canary Service selects by the labels and so reaches no pod",
            false => "",
        };
        let message = format!(
            "only the extra Deployment of the canary style gets these, so here no pod does{harm}; use that style, or remove this"
        );
        let at = Path::root("spec.strategy.canary.patchPodTemplateMetadata");
        check.fail(FIELD_IGNORED, at, message);
    }
    if is_canary && view.workload.is_some_and(|it| it.name.len() > LONGEST) {
        let message = format!(
            "the name is a label's value on the extra Deployment, so the release hangs; use at most {LONGEST} characters, or the partition style"
        );
        check.fail(
            NAME_LEAVES_ROOM,
            Path::root(view.workload_path()).field("name"),
            message,
        );
    }
    if annotation(view.metadata, ROLLOUT_TRAFFIC_ROUTING_ANNOTATION).is_some()
        && view
            .metadata
            .name
            .as_ref()
            .is_some_and(|it| it.len() > LONGEST)
    {
        let message = format!(
            "the name is part of a finalizer on the TrafficRouting, so the release hangs; use at most {LONGEST} characters"
        );
        check.fail(NAME_LEAVES_ROOM, Path::root("metadata.name"), message);
    }
    let most = LONGEST - SUFFIX.len();
    if makes_service
        && view
            .routing
            .as_ref()
            .is_some_and(|it| it.service.len() > most)
    {
        let message = format!(
            "with {SUFFIX} after it, this is too long for the canary Service's name, so the release hangs; use at most {most} characters"
        );
        check.fail(
            NAME_LEAVES_ROOM,
            view.routing_path().as_path().field("service"),
            message,
        );
    }
}
