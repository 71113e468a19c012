//! Names the release that a set of CRDs comes from.

use std::collections::BTreeMap;

use crd_conform::manifest::Source;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kcrd_admission::Kind;
use kcrd_core::{Conformance, Operator, Release, WrittenRelease};
use serde::Deserialize;
use serde_json::Value;

use crate::kinds;
use crate::project::Project;

/// The release of each operator that a check is for, and a note for each that stands for a later
/// patch. The command line outranks the project, and that the CRDs which were given.
pub(crate) fn assumed(
    chosen: &[WrittenRelease],
    project: &Project,
    crds: &[Source],
) -> (Vec<Release>, Vec<String>) {
    let is_among = |all: &[WrittenRelease], release: Release| {
        (all.iter()).any(|it| it.release.operator() == release.operator())
    };
    let standing = project.releases.iter();
    let standing = standing.filter(|it| !is_among(chosen, it.release));
    let written = Vec::from_iter(chosen.iter().chain(standing).cloned());
    let objects = crds.iter().flat_map(Source::documents).flatten();
    let mut given = releases_of(&Vec::from_iter(objects.map(|it| it.value)));
    given.retain(|it| !is_among(&written, *it));
    given.extend(written.iter().map(|it| it.release));
    (given, written.iter().filter_map(later_patch).collect())
}

pub(crate) fn later_patch(written: &WrittenRelease) -> Option<String> {
    let (patch, release) = (written.later_patch.as_ref()?, written.release);
    Some(format!(
        "{patch} is taken as {release}, the newest of its line that kcrd knows"
    ))
}

/// The nearest release of each operator that has a CRD among `crds`. They need not be all of its CRDs.
pub(crate) fn releases_of<'a>(crds: impl IntoIterator<Item = &'a Value>) -> Vec<Release> {
    let mut by_operator = BTreeMap::<Operator, Vec<CustomResourceDefinition>>::new();
    for crd in crds {
        if let Some(operator) = crd["spec"]["group"].as_str().and_then(Operator::of_group) {
            by_operator.entry(operator).or_default().extend(typed(crd));
        }
    }
    let crd_for = |crd: &CustomResourceDefinition, release: Release| {
        kind_named(&crd.spec.group, &crd.spec.names.kind)?.crd_for(release)
    };
    let nearest = by_operator
        .values()
        .filter_map(|it| Conformance::nearest(it, crd_for));
    nearest.map(|it| it.release).collect()
}

pub(crate) fn typed(crd: &Value) -> Option<CustomResourceDefinition> {
    CustomResourceDefinition::deserialize(crd).ok()
}

pub(crate) fn kind_named(group: &str, name: &str) -> Option<&'static Kind> {
    kinds().find(|it| it.group() == group && it.name() == name)
}
