//! Names the release that a set of CRDs comes from.

use std::collections::BTreeMap;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kcrd_admission::Kind;
use kcrd_core::{Conformance, Operator, Release};
use serde::Deserialize;
use serde_json::Value;

use crate::kinds;

pub(crate) struct Recognized {
    /// The nearest. Of several that are as near, the newest that is released.
    pub release: Release,
    /// Whether each CRD that was given is that release's.
    #[allow(dead_code)]
    pub is_exact: bool,
}

/// One release for each operator that has a CRD among `crds`. They need not be all of its CRDs.
pub(crate) fn releases_of<'a>(crds: impl IntoIterator<Item = &'a Value>) -> Vec<Recognized> {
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
    nearest
        .map(|it| Recognized {
            release: it.release,
            is_exact: it.is_exact(),
        })
        .collect()
}

pub(crate) fn typed(crd: &Value) -> Option<CustomResourceDefinition> {
    CustomResourceDefinition::deserialize(crd).ok()
}

pub(crate) fn kind_named(group: &str, name: &str) -> Option<&'static Kind> {
    kinds().find(|it| it.group() == group && it.name() == name)
}
