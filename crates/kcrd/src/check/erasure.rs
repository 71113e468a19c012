//! What a write through v1alpha1 erases of an object that is deployed as v1beta1.

use k8s_rules::Path;
use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::{effect, summed};
use kcrd_core::impact::{Effect, Hazard, Impact};
use serde_json::Value;

use crate::kinds;

/// The effects of the erasure alone, if there is one. `old` is what was last applied to `deployed`.
pub(super) fn impact([new, old, deployed]: [&Value; 3], config: &OperatorConfig) -> Option<Impact> {
    let group = new["apiVersion"].as_str()?.strip_suffix("/v1alpha1")?;
    if deployed["apiVersion"] == new["apiVersion"] {
        return None;
    }
    let kind = kinds().find(|it| it.group() == group && new["kind"] == it.name())?;
    let written = kind.convert(deployed, "v1alpha1").ok()?;
    let impact = match kruise_apps::impact::of_json(&written.object, deployed, config) {
        // The workload's own effects hold those of a change of version.
        Some(_) if old["apiVersion"] != new["apiVersion"] => return None,
        Some(impact) => impact,
        None => {
            let lost = written.lost.iter().filter(|it| it.path.starts_with("spec"));
            summed(lost.map(|it| erasure(&it.path)).collect())
        }
    };
    let erases = (impact.all()).any(|it| it.hazard == Some(Hazard::ErasesField));
    erases.then_some(impact)
}

fn erasure(path: &str) -> Impact {
    let message = format!("a write through v1alpha1 erases {path}; use v1beta1");
    effect(Effect::Nothing, Path::root("apiVersion"), message).with_hazard(Hazard::ErasesField)
}
