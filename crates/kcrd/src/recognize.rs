//! Names the release that a set of CRDs comes from.

use std::collections::{BTreeMap, BTreeSet};

use crd_conform::manifest::Source;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kcrd_admission::Kind;
use kcrd_core::{Conformance, Operator, Release, WrittenRelease};
use serde::Deserialize;
use serde_json::Value;

use crate::input::Input;
use crate::kinds;
use crate::project::Project;
use crate::repository::{Listed, values};

/// No CRD that tells releases apart fits in a shorter file, so most manifests are not read twice.
const SHORTEST_CRD: u64 = 2048;

/// The operators that a check is for.
pub(crate) struct Assumed {
    /// At most one for each operator.
    pub releases: Vec<Release>,
    /// The CRDs of the input that have chosen a release.
    pub crds: Vec<Value>,
    /// For the summary.
    pub notes: Vec<String>,
}

/// For each operator, the first that names a release counts: the command line, the project, the
/// CRDs that were `given`, and those among the `inputs`.
pub(crate) fn assumed<'a>(
    chosen: &[WrittenRelease],
    project: &Project,
    given: &[Source],
    inputs: impl Iterator<Item = &'a Listed>,
) -> Assumed {
    let is_open = |all: &[Release], operator| all.iter().all(|it| it.operator() != operator);
    let mut releases = Vec::from_iter(chosen.iter().map(|it| it.release));
    let standing = project.releases.iter();
    let standing = Vec::from_iter(standing.filter(|it| is_open(&releases, it.release.operator())));
    releases.extend(standing.iter().map(|it| it.release));
    let mut notes = Vec::from_iter(chosen.iter().chain(standing).filter_map(later_patch));

    let mut found = releases_of(&Vec::from_iter(given.iter().flat_map(values)));
    found.retain(|it| is_open(&releases, it.operator()));
    releases.extend(found);

    let (mut vendored, mut in_doubt) = (BTreeMap::new(), BTreeSet::new());
    for (operator, crd) in inputs.flat_map(operators_crds) {
        if is_open(&releases, operator) {
            let name = crd["metadata"]["name"].to_string();
            let earlier = vendored.insert((operator, name), crd.clone());
            if earlier.is_some_and(|it| it != crd && releases_of([&it]) != releases_of([&crd])) {
                in_doubt.insert(operator);
            }
        }
    }
    vendored.retain(|(operator, _), _| !in_doubt.contains(operator));
    notes.extend(in_doubt.iter().map(|it| {
        format!("the input has CRDs of several releases of {it}; choose one with --release")
    }));
    releases.extend(releases_of(vendored.values()));
    Assumed {
        releases,
        crds: vendored.into_values().collect(),
        notes,
    }
}

/// A patch, or a stand-in without fields, says nothing of a release.
fn operators_crds(listed: &Listed) -> impl Iterator<Item = (Operator, Value)> + use<> {
    let may_hold_one = listed.reason.is_none()
        && match &listed.input {
            Input::File(path) => path.metadata().is_ok_and(|it| it.len() >= SHORTEST_CRD),
            _ => true,
        };
    let pieces = may_hold_one.then(|| listed.input.preview());
    let pieces = pieces.into_iter().flatten().map_while(Result::ok);
    let pieces = pieces.filter(|it| {
        let text = it.text();
        text.contains("CustomResourceDefinition") && kinds().any(|it| text.contains(it.group()))
    });
    pieces.flat_map(|it| values(&it)).filter_map(|crd| {
        let operator = Operator::of_group(crd["spec"]["group"].as_str()?)?;
        let schema = &crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
        schema["properties"]["spec"].get("properties")?;
        (crd["kind"] == "CustomResourceDefinition").then_some((operator, crd))
    })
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
