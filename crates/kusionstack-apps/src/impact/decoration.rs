//! A change to a PodDecoration. The CollaSets of its pods carry it out, each by its own policy.

use k8s_rules::{FieldPath, Path};
use kcrd_core::impact::build::{Brakes, effect};
use kcrd_core::internal::pods::Part;

use super::{Effect, Hazard, Impact, differences, is_image};
use crate::v1alpha1::{PodDecoration, PodDecorationPodTemplate, PrimaryContainerPatch};

const TEMPLATE: Path<'static> = Path::root("spec.template");

pub(super) fn effects(new: &PodDecoration, old: &PodDecoration) -> Vec<Impact> {
    let [template, old_template] =
        [new, old].map(|it| it.spec.template.clone().unwrap_or_default());
    let mut effects = Vec::new();
    let revision = change(&template, &old_template).or_else(|| {
        let message = "running pods are updated in place, or recreated if their decorations come out in another order";
        (new.spec.weight != old.spec.weight).then(|| effect(Effect::InPlace, Path::root("spec.weight"), message))
    });
    match revision {
        _ if new.spec.selector.is_none() && old.spec.selector.is_none() => return effects,
        Some(update) => effects.push(at_once(brakes(new).limit(update, None), brakes(new))),
        None => effects.extend(brakes(new).lifted(brakes(old), Path::root("spec.updateStrategy"))),
    }
    if new.spec.selector != old.spec.selector {
        let blank = PodDecorationPodTemplate::default();
        let heaviest = [&template, &old_template].map(|it| change(it, &blank).map(|it| it.effect));
        let (what, how) = match heaviest.contains(&Some(Effect::Recreate)) {
            true => (Effect::Recreate, "recreated"),
            false => (Effect::InPlace, "updated in place"),
        };
        let message = format!(
            "running pods that begin or cease to match are {how}, to gain or lose the decoration"
        );
        effects.push(at_once(
            effect(what, Path::root("spec.selector"), message),
            brakes(new),
        ));
    }
    effects
}

fn at_once(mut update: Impact, brakes: Brakes) -> Impact {
    if brakes != Brakes::default() {
        return update;
    }
    update.message += "; all leave service at once, unless a PodTransitionRule holds some back";
    update.with_hazard(Hazard::AllAtOnce)
}

/// What the hardest change of a template does to a pod whose CollaSet updates in place.
fn change(new: &PodDecorationPodTemplate, old: &PodDecorationPodTemplate) -> Option<Impact> {
    let (images, fixed): (Vec<_>, Vec<_>) =
        spec_changes(new, old).into_iter().partition(is_any_image);
    let in_place = |at: FieldPath, how: &str| {
        let message = format!(
            "running pods are updated in place if their CollaSet's policy allows it, and {how}"
        );
        effect(Effect::InPlace, at, message)
    };
    if let Some(at) = fixed.into_iter().next() {
        let message = "running pods are recreated, because this cannot change in a running pod";
        Some(effect(Effect::Recreate, at, message))
    } else if let Some(at) = images.into_iter().next() {
        Some(in_place(at, "the containers concerned restart"))
    } else if new.metadata.as_deref().unwrap_or_default()
        != old.metadata.as_deref().unwrap_or_default()
    {
        Some(in_place(
            TEMPLATE.field("metadata").into(),
            "no container restarts",
        ))
    } else {
        let at = TEMPLATE.field("runtimeClassName").into();
        (new.runtime_class_name != old.runtime_class_name)
            .then(|| in_place(at, "do not get this runtime class"))
    }
}

fn is_any_image(path: &FieldPath) -> bool {
    let names = Vec::from_iter(path.segments().iter().map(|it| it.name()));
    is_image(path)
        || matches!(
            names[..],
            [.., Some("primaryContainers"), None, Some("image")]
        )
}

/// The changes that reach a pod's spec.
fn spec_changes(new: &PodDecorationPodTemplate, old: &PodDecorationPodTemplate) -> Vec<FieldPath> {
    let at = |field| TEMPLATE.field(field);
    let mut all = [
        differences(
            &new.init_containers,
            &old.init_containers,
            Part::Container,
            at("initContainers"),
        ),
        differences(
            &new.containers,
            &old.containers,
            Part::Container,
            at("containers"),
        ),
        differences(&new.volumes, &old.volumes, Part::Volume, at("volumes")),
        differences(
            &new.tolerations,
            &old.tolerations,
            Part::Toleration,
            at("tolerations"),
        ),
        Vec::from_iter((new.affinity != old.affinity).then(|| at("affinity").into())),
    ]
    .concat();
    let [patches, old_patches] =
        [new, old].map(|it| it.primary_containers.as_deref().unwrap_or_default());
    let blank = PrimaryContainerPatch::default();
    for index in 0..patches.len().max(old_patches.len()) {
        let [new, old] = [patches, old_patches].map(|it| it.get(index).unwrap_or(&blank));
        let at = TEMPLATE.item("primaryContainers", index);
        all.extend(differences(
            &new.env,
            &old.env,
            Part::EnvVar,
            at.field("env"),
        ));
        all.extend(differences(
            &new.volume_mounts,
            &old.volume_mounts,
            Part::Mount,
            at.field("volumeMounts"),
        ));
        let is_retargeted = (&new.target_policy, &new.name) != (&old.target_policy, &old.name);
        let sets_more = new.env.iter().flatten().next().is_some()
            || new.volume_mounts.iter().flatten().next().is_some();
        if is_retargeted && sets_more {
            all.push(at.into());
        } else if new.image != old.image || (is_retargeted && new.image.is_some()) {
            all.push(at.field("image").into());
        }
    }
    all
}

fn brakes(decoration: &PodDecoration) -> Brakes {
    let strategy = decoration.spec.update_strategy.as_ref();
    let rolling = strategy.and_then(|it| it.rolling_update.as_ref());
    let selective = rolling.is_some_and(|it| it.selector.is_some());
    Brakes {
        partition: rolling
            .filter(|_| !selective)
            .and_then(|it| it.partition)
            .unwrap_or(0)
            .max(0),
        selective,
        ..Brakes::default()
    }
}
