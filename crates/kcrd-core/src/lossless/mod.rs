//! A typed object that keeps the fields its type does not know.

#[cfg(feature = "validate")]
mod admission;
mod delegate;
mod merge;
mod pairing;
#[cfg(feature = "schema")]
mod schema;
mod tape;

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use merge::Merge;
use tape::Tape;

/// A `K` that writes back all that it read, for `Api<Lossless<CloneSet>>`.
///
/// A plain type drops the fields of a newer operator, and those of a newer Kubernetes inside a pod
/// template, so a read, a change and a `replace` would delete them. This holds the object as it was
/// read beside the `K` that it derefs to, and lays your changes over it when it is encoded. What you
/// leave alone stays as it was, down to a `null`, a numeric quantity and a time's offset.
///
/// ```
/// # use kcrd_core as kruise_apps;
/// use k8s_openapi::api::core::v1::PodSpec;
/// use kruise_apps::Lossless; // Each API crate has it at its root.
/// use serde_json::json;
///
/// let read = json!({ "containers": [{ "name": "web", "image": "web:1", "novelty": true }] });
/// let mut spec: Lossless<PodSpec> = serde_json::from_value(read)?;
/// spec.containers[0].image = Some("web:2".into());
///
/// let written = json!({ "containers": [{ "name": "web", "image": "web:2", "novelty": true }] });
/// assert_eq!(serde_json::to_value(&spec)?, written);
/// # Ok::<(), serde_json::Error>(())
/// ```
///
/// # Where unknown fields go
///
/// They stay with the struct that held them until you remove it, even if you assign it a new value.
/// In a list they follow their item, which is found by equality, then by `name`, then by position.
/// That sets three limits:
///
/// - An item **without a name**, or with one that others share, may be edited or moved. If you edit
///   it and also move it, or insert or remove its neighbour, its unknown fields may be dropped or go
///   to the item in its place. Write such changes one at a time, or use a JSON Patch.
/// - An item that you **rename** counts as a new one, and loses its unknown fields. Otherwise a new
///   item could inherit those of one that you removed. To keep them, rename it with a JSON Patch.
/// - Items that differ **only in unknown fields** cannot be told apart, and keep their order.
///
/// It has the traits that `K` has, so generic code takes either.
///
/// It does not make an object decode that `K` refuses; for that, watch a
/// `DeserializeGuard<Lossless<K>>`. Any `K` will do whose maps have string keys and whose lists keep
/// their order.
#[derive(Clone, Default)]
pub struct Lossless<K> {
    object: K,
    /// What was read; nothing for an object that began as a plain `K`.
    raw: Option<Arc<Tape>>,
    /// What `K` wrote just before it was first borrowed mutably.
    before: Option<Arc<Result<Tape, serde_json::Error>>>,
}

impl<K> Lossless<K> {
    /// The plain object, with your changes and without the fields that it does not know.
    pub fn into_inner(self) -> K {
        self.object
    }
}

/// Wraps an object that has no unknown fields, to create it through an `Api<Lossless<K>>`.
impl<K> From<K> for Lossless<K> {
    fn from(object: K) -> Self {
        Self {
            object,
            raw: None,
            before: None,
        }
    }
}

impl<K> Deref for Lossless<K> {
    type Target = K;

    fn deref(&self) -> &K {
        &self.object
    }
}

impl<K: Serialize> DerefMut for Lossless<K> {
    fn deref_mut(&mut self) -> &mut K {
        if self.raw.is_some() && self.before.is_none() {
            self.before = Some(Arc::new(Tape::record(&self.object)));
        }
        &mut self.object
    }
}

impl<'de, K: DeserializeOwned> Deserialize<'de> for Lossless<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Tape::deserialize(deserializer)?;
        Ok(Self {
            object: K::deserialize(raw.root()).map_err(de::Error::custom)?,
            raw: Some(Arc::new(raw)),
            before: None,
        })
    }
}

impl<K: Serialize> Serialize for Lossless<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (raw, before) = match (&self.raw, self.before.as_deref()) {
            (None, _) => return self.object.serialize(serializer),
            (Some(raw), None) => return raw.root().serialize(serializer),
            (Some(raw), Some(before)) => (raw, before.as_ref().map_err(ser::Error::custom)?),
        };
        let after = Tape::record(&self.object).map_err(ser::Error::custom)?;
        let [raw, before, after] = [raw, before, &after].map(Tape::root);
        Merge { raw, before, after }.serialize(serializer)
    }
}

/// `raw` with the changes from `before` to `after`, for callers that hold all three as JSON.
#[cfg(all(feature = "schema", feature = "validate"))]
pub(crate) fn overlay(
    raw: &serde_json::Value,
    before: &serde_json::Value,
    after: &serde_json::Value,
) -> Result<serde_json::Value, serde_json::Error> {
    let [raw, before, after] = [raw, before, after].map(Tape::record);
    let tapes = [raw?, before?, after?];
    let [raw, before, after] = tapes.each_ref().map(Tape::root);
    serde_json::to_value(Merge { raw, before, after })
}

/// Equal when they encode to the same JSON, unknown fields included.
impl<K: PartialEq + Serialize> PartialEq for Lossless<K> {
    fn eq(&self, other: &Self) -> bool {
        let json = |it| serde_json::to_value(it).ok();
        self.object == other.object && json(self) == json(other)
    }
}

impl<K: fmt::Debug> fmt::Debug for Lossless<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuple = f.debug_tuple("Lossless");
        tuple.field(&self.object).finish_non_exhaustive()
    }
}
