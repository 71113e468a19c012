//! A user's program, built by `.ci/packages` outside the checkout.

use crd_conform::diff::{FailOn, Gate};
use kruise_apps::v1beta1::SidecarSet;
use kruise_apps::{Admission, Kind};
use kruise_rollouts::{Convert, v1alpha1, v1beta1};
use serde_json::{from_value, json};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let kinds: Vec<&Kind> = [
        kruise_apps::KINDS,
        kruise_policy::KINDS,
        kruise_rollouts::KINDS,
        kusionstack_apps::KINDS,
    ]
    .concat();
    let schemas = std::env::var("SCHEMAS")?;
    let base_form = |kind: &&Kind| kind.base_crd_for(kind.current_release()?);
    Gate::new(FailOn::Any).assert(schemas, kinds.iter().filter_map(base_form));

    let findings = SidecarSet::new("empty", Default::default()).check();
    assert!(findings.errors().any(|it| it.path == "spec.selector"));

    let old: v1alpha1::Rollout = from_value(json!({ "spec": {
        "objectRef": { "workloadRef": { "name": "web" } },
        "strategy": { "canary": { "steps": [{ "weight": 20 }] } },
    }}))?;
    let new: v1beta1::Rollout = old.convert()?.object;
    assert_eq!(new.spec.workload_ref.name, "web");

    println!("{} CRDs equal the committed ones", kinds.len());
    Ok(())
}
