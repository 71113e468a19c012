//! What a change to a workload or a SidecarSet does to the pods that are running. Needs the features
//! `schema` and `validate`.
//!
//! It compares the two objects as the cluster would store them, so a new spelling of the same value
//! changes nothing. It takes every running pod to be on the old object's revision. A change may have
//! several effects: [`Impact`] is the heaviest, and holds the others.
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

mod claims;
mod clone_set;
mod daemon_set;
mod in_place;
mod revision;
mod sidecars;
mod stateful_set;
mod united;

use std::borrow::Cow;

use k8s_rules::Path;
use kcrd_admission::Kind;
use kcrd_core::impact::build::{effect, summed};
#[doc(inline)]
pub use kcrd_core::impact::{Effect, Hazard, Impact};
use kcrd_core::{OperatorConfig, Progress, Verdict};
use kube_core::Resource;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::shared::difference::differences;
use crate::v1alpha1;

/// The impact of replacing `old` with `new`, both of one of this crate's types. See [`of_json`].
pub fn of<K: Serialize>(new: &K, old: &K, config: &OperatorConfig) -> Option<Impact> {
    let [new, old] = [new, old].map(serde_json::to_value);
    of_json(&new.ok()?, &old.ok()?, config)
}

/// The impact of replacing `old` with `new`, which may be in different versions of their kind.
///
/// It is `None` unless both decode as the same one of CloneSet, StatefulSet, DaemonSet,
/// UnitedDeployment and SidecarSet. Whether Kruise admits the update is for `check_update` to say.
/// If the configured release lacks the version of `new`, the answer is for the first that has it.
pub fn of_json(new: &Value, old: &Value, config: &OperatorConfig) -> Option<Impact> {
    let is_of = |kind: &Kind, object: &Value| {
        object["kind"] == kind.name() && api_version(object).is_some_and(|it| it.0 == kind.group())
    };
    let kind = crate::KINDS
        .iter()
        .find(|it| is_of(it, new) && is_of(it, old))?;
    let (_, version) = api_version(new)?;
    let mut config = Cow::Borrowed(config);
    if !kind.is_served(version, config.kruise_release()) {
        let first = kind.releases().find(|it| kind.is_served(version, *it))?;
        config.to_mut().set_release(first);
    }
    let write = Write {
        kind,
        new,
        old,
        config: &config,
    };
    // A kind is read in a version that holds all that its controller reads, at the same paths as in `new`.
    match kind.name() {
        #[cfg(feature = "unreleased")]
        "CloneSet" if version == "v1beta1" => write.judged(crate::v1beta1::CloneSet::effects),
        "CloneSet" => write.judged(v1alpha1::CloneSet::effects),
        "DaemonSet" => write.judged(daemon_set::of_root),
        "SidecarSet" => write.judged(sidecars::of_root),
        "StatefulSet" => write.judged(stateful_set::of_root),
        // A release that serves v1beta1 gives v1alpha1 the same spec.
        #[cfg(feature = "unreleased")]
        "UnitedDeployment" if kind.is_served("v1beta1", config.kruise_release()) => {
            write.judged(crate::v1beta1::UnitedDeployment::effects)
        }
        "UnitedDeployment" => write.judged(v1alpha1::UnitedDeployment::effects),
        _ => None,
    }
}

/// An update, as it was written.
struct Write<'a> {
    kind: &'a Kind,
    new: &'a Value,
    old: &'a Value,
    config: &'a OperatorConfig,
}

impl Write<'_> {
    fn judged<K>(&self, effects: fn(&K, &K, &OperatorConfig) -> Vec<Impact>) -> Option<Impact>
    where
        K: Resource<DynamicType = ()> + DeserializeOwned + Progress,
    {
        let typed = |object: &Value| -> Option<K> {
            let converted = self.kind.convert(object, &K::version(&())).ok()?;
            K::deserialize(&converted.object).ok()
        };
        let (mut new, mut old) = (self.stored(self.new)?, self.stored(self.old)?);
        // An autoscaler usually sets what no manifest does, so the default of 1 says nothing.
        if [self.new, self.old]
            .iter()
            .all(|it| it["spec"]["replicas"].is_null())
        {
            for spec in [&mut new, &mut old].map(|it| it.get_mut("spec")?.as_object_mut()) {
                spec?.remove("replicas");
            }
        }
        let mut effects = effects(&typed(&new)?, &typed(&old)?, self.config);
        if typed(self.old).is_some_and(|it| it.progress().verdict == Verdict::Complete) {
            effects.retain(|it| it.effect != Effect::Resume);
        }
        effects.iter_mut().for_each(|it| self.respell(it));
        effects.extend(self.erased().unwrap_or_default());
        Some(summed(effects))
    }

    /// In the version that the cluster stores, which holds all that the controller reads.
    fn stored(&self, object: &Value) -> Option<Value> {
        self.kind.written(object, None, self.config).ok()
    }

    /// A v1alpha1 SidecarSet's `namespace` is read as a selector.
    fn respell(&self, impact: &mut Impact) {
        let namespace = self.new["spec"]["namespace"].as_str().unwrap_or_default();
        if impact.path == "spec.namespaceSelector" && !namespace.is_empty() {
            *impact = effect(impact.effect, Path::root("spec.namespace"), &impact.message);
        }
    }

    /// The fields of the stored old object that the new one's version cannot hold.
    fn erased(&self) -> Option<Vec<Impact>> {
        let ((_, through), (_, own)) = (api_version(self.new)?, api_version(self.old)?);
        if through == own {
            return None;
        }
        let old = &self.stored(self.old)?;
        let there = self.kind.convert(old, through).ok()?;
        if there.lost.is_empty() {
            return None;
        }
        // What comes back as a default was no loss.
        let back = self.kind.convert(&there.object, own).ok()?.object;
        let back = self.stored(&back)?;
        let lost = differences(&back["spec"], &old["spec"], Path::root("spec"));
        let erasure = |path| {
            let message = format!(
                "a write through {through} erases {path}, which that version lacks; keep the apiVersion at {own}"
            );
            effect(Effect::Nothing, Path::root("apiVersion"), message)
                .with_hazard(Hazard::ErasesField)
        };
        Some(lost.into_iter().map(|it| erasure(it.path)).collect())
    }
}

/// The group and the version.
fn api_version(object: &Value) -> Option<(&str, &str)> {
    object["apiVersion"].as_str()?.split_once('/')
}
