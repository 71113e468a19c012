//! The objects that are measured, and the table that the figures go into.

use anyhow::{Result, ensure};
use kcrd_core::Lean;
use kube_core::Resource;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The type of a kind.
pub(crate) trait Typed:
    Resource<DynamicType = ()> + Clone + DeserializeOwned + Serialize
{
}

impl<K: Resource<DynamicType = ()> + Clone + DeserializeOwned + Serialize> Typed for K {}

/// One object as an API server sends it.
pub(crate) struct Object {
    pub json: String,
    pub has_template: bool,
}

impl Object {
    fn new(value: &Value) -> Self {
        Self {
            json: value.to_string(),
            has_template: value["spec"]["template"].is_object(),
        }
    }

    /// The object without its `managedFields`, which must be all that `Lean` leaves out.
    pub(crate) fn stripped<K: Typed>(&self) -> Result<Self> {
        let mut value: Value = serde_json::from_str(&self.json)?;
        let metadata = value["metadata"].as_object_mut();
        let removed = metadata.and_then(|it| it.remove("managedFields"));
        ensure!(removed.is_some(), "the object has no managedFields");
        let stripped = Self::new(&value);
        let lean: Lean<K> = serde_json::from_str(&self.json)?;
        let expected = serde_json::to_value(stripped.round_trip::<K>()?)?;
        ensure!(serde_json::to_value(&lean)? == expected, "Lean lost more");
        Ok(stripped)
    }

    /// Decodes the object, and fails unless `T` writes all of it back.
    pub(crate) fn round_trip<T: DeserializeOwned + Serialize>(&self) -> Result<T> {
        let decoded: T = serde_json::from_str(&self.json)?;
        let mut written = serde_json::to_value(&decoded)?;
        let mut read: Value = serde_json::from_str(&self.json)?;
        for object in [&mut written, &mut read] {
            forget_claim_types(object);
        }
        let name = std::any::type_name::<T>();
        ensure!(written == read, "{name} read\n{read}\nand wrote\n{written}");
        Ok(decoded)
    }
}

/// k8s-openapi gives an embedded claim its `apiVersion` and `kind`.
fn forget_claim_types(object: &mut Value) {
    let claims = object.pointer_mut("/spec/volumeClaimTemplates");
    let claims = claims.and_then(Value::as_array_mut).into_iter().flatten();
    for claim in claims.filter_map(Value::as_object_mut) {
        claim.retain(|key, _| key != "apiVersion" && key != "kind");
    }
}

/// A measurement that is taken of each object.
pub(crate) trait Measure {
    fn measure<K: Typed>(name: &str, object: &Object) -> Result<()>;
}

/// Measures each kind's object.
pub(crate) fn for_each_object<M: Measure>() -> Result<()> {
    use kruise_apps::v1alpha1::CloneSet;
    use kruise_apps::v1beta1::{SidecarSet, StatefulSet};
    use kruise_rollouts::v1beta1::Rollout;
    use kusionstack_apps::v1alpha1::PodTransitionRule;

    one::<M, SidecarSet>(include_str!("../fixtures/sidecar_set.json"))?;
    one::<M, Rollout>(include_str!("../fixtures/rollout.json"))?;
    one::<M, PodTransitionRule>(include_str!("../fixtures/pod_transition_rule.json"))?;
    one::<M, CloneSet>(include_str!("../fixtures/clone_set.json"))?;
    one::<M, StatefulSet>(include_str!("../fixtures/stateful_set.json"))
}

fn one<M: Measure, K: Typed>(fixture: &str) -> Result<()> {
    M::measure::<K>(&K::kind(&()), &Object::new(&serde_json::from_str(fixture)?))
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
