//! The SidecarSets that a cluster would hold after applying the files in their order.

use anyhow::Result;
use kcrd_admission::Objects;
use kcrd_core::Convert;
use kruise_apps::{v1alpha1, v1beta1};
use serde::Deserialize;
use serde_json::Value;

use super::{name_of, problems_of};
use crate::check::{Checker, Context, Problem};
use crate::index::Entry;
use crate::{Outcome, note};

/// The name of the ConfigMap that holds the whitelist of annotations.
pub(super) const CONFIGURATION: &str = "kruise-configuration";

/// Reports each set that is refused, and returns the others.
pub(super) fn admitted(
    sets: &[&Entry<'_>],
    neighbours: &[&Value],
    checker: &Checker,
) -> Result<(Vec<v1beta1::SidecarSet>, Outcome)> {
    let objects = sets.iter().map(|it| it.object());
    let cluster: Objects<&Value> = objects.chain(neighbours.iter().copied()).collect();
    let knows_whitelist = neighbours.iter().any(|it| it["kind"] == "ConfigMap");
    let mut admitted: Vec<v1beta1::SidecarSet> = Vec::new();
    let mut outcome = Outcome::Clean;
    for &set in sets {
        let name = name_of(set);
        let problems = problems_of(set, checker, Context::default().among(&cluster));
        let mut is_refused = false;
        for problem in problems.iter().filter(|it| arises(it, &admitted)) {
            // The whitelist is usually installed with Kruise, and not kept beside the sets.
            let is_guess = problem.rule == "sidecarset.patch-allowed" && !knows_whitelist;
            let lead = match (problem.is_error(), is_guess) {
                (true, false) => format!("error: the cluster refuses SidecarSet {name:?}"),
                (true, true) => format!(
                    "warning: the files lack Kruise's configuration, which SidecarSet {name:?} needs"
                ),
                (false, _) => format!("warning: SidecarSet {name:?}"),
            };
            is_refused |= problem.is_error() && !is_guess;
            let (path, message, rule) = (&problem.path, &problem.message, problem.rule);
            note(format_args!("{lead}: {path}: {message} [{rule}]"));
        }
        if is_refused {
            outcome = Outcome::Findings;
        } else {
            admitted.push(decode(set.object())?);
        }
    }
    Ok((admitted, outcome))
}

/// A clash arises only with a set that is in the cluster already.
fn arises(problem: &Problem, admitted: &[v1beta1::SidecarSet]) -> bool {
    let rival = problem.other.as_ref().filter(|it| it.kind == "SidecarSet");
    rival.is_none_or(|rival| {
        let mut names = admitted.iter().map(|it| it.metadata.name.as_deref());
        names.any(|name| name.unwrap_or_default() == rival.name)
    })
}

fn decode(set: &Value) -> Result<v1beta1::SidecarSet> {
    Ok(match set["apiVersion"].as_str() {
        Some("apps.kruise.io/v1alpha1") => {
            v1alpha1::SidecarSet::deserialize(set)?.convert()?.object
        }
        _ => v1beta1::SidecarSet::deserialize(set)?,
    })
}
