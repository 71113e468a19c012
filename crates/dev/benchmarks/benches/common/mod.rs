//! The objects that are measured, and the table that the figures go into.

pub(crate) mod baseline;

use anyhow::{Result, ensure};
use kube_core::Resource;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// One object as an API server sends it, with the targets of its kind.
#[allow(dead_code, reason = "each benchmark reads its own part")]
pub(crate) struct Object<K> {
    pub kind: String,
    pub json: String,
    pub time: f64,
    pub heap: f64,
    /// Makes a workload decode its pod template.
    pub read_template: Option<fn(&K) -> bool>,
}

/// A measurement of our type `K` against the baseline's `B`.
pub(crate) trait Measure {
    fn measure<K: DeserializeOwned, B: DeserializeOwned>(object: &Object<K>) -> Result<()>;
}

/// Measures each kind's object.
pub(crate) fn for_each_object<M: Measure>() -> Result<()> {
    use kruise_apps::v1alpha1::CloneSet;
    use kruise_apps::v1beta1::{SidecarSet, StatefulSet};
    use kruise_rollouts::v1beta1::Rollout;
    use kusionstack_apps::v1alpha1::PodTransitionRule;

    M::measure::<CloneSet, baseline::CloneSet>(&Object {
        read_template: Some(|it| it.spec.template.spec.is_some()),
        ..object(include_str!("../fixtures/clone_set.json"), 0.8, 0.5)?
    })?;
    M::measure::<StatefulSet, baseline::StatefulSet>(&Object {
        read_template: Some(|it| it.spec.template.spec.is_some()),
        ..object(include_str!("../fixtures/stateful_set.json"), 0.8, 0.5)?
    })?;
    let json = include_str!("../fixtures/sidecar_set.json");
    M::measure::<SidecarSet, baseline::SidecarSet>(&object(json, 1.15, 0.9)?)?;
    let json = include_str!("../fixtures/rollout.json");
    M::measure::<Rollout, baseline::Rollout>(&object(json, 1.1, 0.9)?)?;
    let json = include_str!("../fixtures/pod_transition_rule.json");
    M::measure::<PodTransitionRule, baseline::PodTransitionRule>(&object(json, 1.1, 0.9)?)
}

/// Fails unless `K` writes all of the fixture back.
fn object<K>(fixture: &str, time: f64, heap: f64) -> Result<Object<K>>
where
    K: Resource<DynamicType = ()> + DeserializeOwned + Serialize,
{
    let read: Value = serde_json::from_str(fixture)?;
    let (kind, json) = (K::kind(&()).into_owned(), read.to_string());
    let written = serde_json::to_value(serde_json::from_str::<K>(&json)?)?;
    ensure!(written == read, "{kind} read\n{read}\nand wrote\n{written}");
    Ok(Object {
        kind,
        json,
        time,
        heap,
        read_template: None,
    })
}

/// Starts a table.
pub(crate) fn heading(text: &str) {
    println!("\n{text}");
}

/// Prints a figure beside the most that it should be.
pub(crate) fn row(name: &str, figure: f64, target: f64, detail: std::fmt::Arguments<'_>) {
    let verdict = if figure <= target { "met" } else { "MISSED" };
    println!("  {name:<38}{figure:>6.2}   target {target:<5}{verdict:<8}{detail}");
}
