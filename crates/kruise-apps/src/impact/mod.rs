//! What a change to a workload or a SidecarSet does to the pods that are running. Needs the features
//! `schema` and `validate`.
//!
//! It compares the two objects as the cluster would store them, so a new spelling of the same value
//! changes nothing. It takes every running pod to be on the old object's revision, and does not count
//! scaling as a change.
//!
//! ```
//! use kruise_apps::OperatorConfig;
//! use kruise_apps::impact::{self, Effect};
//!
//! let web = |image: &str| serde_json::json!({
//!     "apiVersion": "apps.kruise.io/v1alpha1", "kind": "CloneSet", "metadata": { "name": "web" },
//!     "spec": {
//!         "selector": { "matchLabels": { "app": "web" } },
//!         "updateStrategy": { "type": "InPlaceIfPossible" },
//!         "template": {
//!             "metadata": { "labels": { "app": "web" } },
//!             "spec": { "containers": [{ "name": "web", "image": image }] },
//!         },
//!     },
//! });
//! let impact = impact::of_json(&web("web:1.5"), &web("web:1.4"), &OperatorConfig::default());
//! assert_eq!(impact.map(|it| it.effect), Some(Effect::InPlace));
//! ```

mod in_place;
mod sidecars;
mod workloads;

use std::fmt;

use k8s_rules::FieldPath;
use kcrd_core::{Kind, OperatorConfig};
use serde::Serialize;
use serde_json::Value;

/// What becomes of the running pods. The variants go from the least disruption to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Neither they nor new pods are any different.
    Nothing,
    /// They stay as they are, and only pods created later get the change.
    NewPodsOnly,
    /// Kruise changes them where they run. They keep their names, nodes and addresses.
    InPlace,
    /// They are deleted and created again.
    Recreate,
}

/// The effect of a change, and its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    /// What becomes of the running pods.
    pub effect: Effect,
    /// The JSON path of the changed field that decides it. It is empty for [`Effect::Nothing`].
    pub path: String,
    /// The effect and its reason in words. The wording may change.
    pub message: String,
    #[doc(hidden)]
    pub field: FieldPath,
}

impl Impact {
    fn new(effect: Effect, field: FieldPath, message: impl Into<String>) -> Self {
        Self {
            effect,
            path: field.to_string(),
            message: message.into(),
            field,
        }
    }

    fn nothing() -> Self {
        let nowhere = FieldPath::from_iter([]);
        Self::new(Effect::Nothing, nowhere, "running pods stay as they are")
    }
}

impl fmt::Display for Impact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.effect {
            Effect::Nothing => f.write_str(&self.message),
            _ => write!(f, "{}: {}", self.path, self.message),
        }
    }
}

/// The impact of replacing `old` with `new`, both of one of this crate's types. See [`of_json`].
pub fn of<K: Serialize>(new: &K, old: &K, config: &OperatorConfig) -> Option<Impact> {
    let [new, old] = [new, old].map(serde_json::to_value);
    of_json(&new.ok()?, &old.ok()?, config)
}

/// The impact of replacing `old` with `new`, which may be in different versions of their kind.
///
/// It is `None` unless both decode as the same one of CloneSet, StatefulSet, DaemonSet,
/// UnitedDeployment and SidecarSet. Whether Kruise admits the update is for `check_update` to say.
pub fn of_json(new: &Value, old: &Value, config: &OperatorConfig) -> Option<Impact> {
    let is_of = |kind: &Kind, object: &Value| {
        let group = object["apiVersion"]
            .as_str()
            .and_then(|it| it.split_once('/'));
        object["kind"] == kind.name() && group.is_some_and(|(group, _)| group == kind.group())
    };
    let kind = crate::KINDS
        .iter()
        .find(|it| is_of(it, new) && is_of(it, old))?;
    let specs = || {
        let spec = |object| {
            Some(
                kind.stored(object, None, config)
                    .ok()?
                    .get_mut("spec")?
                    .take(),
            )
        };
        spec(new).zip(spec(old))
    };
    match kind.name() {
        "SidecarSet" => sidecars::impact(new, old, config),
        "UnitedDeployment" => specs().and_then(|(new, old)| workloads::united(&new, &old, config)),
        name => {
            let workload = workloads::Workload::named(name)?;
            specs().map(|(new, old)| workload.impact(&new, &old, config))
        }
    }
}
