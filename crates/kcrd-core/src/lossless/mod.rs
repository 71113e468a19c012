//! One of Kubernetes' types that keeps the fields it does not know.

mod delegate;
mod field;
#[cfg(feature = "schema")]
mod schema;

use std::borrow::Borrow;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use k8s_rules::Path;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::Unreadable;
use crate::wire::lenient;
use crate::wire::merge::Merge;
use crate::wire::notes::Notes;
use crate::wire::tape::{Node, Tape};

/// A `T` that writes back all that it read. It derefs to `T`, and `.into()` makes one.
///
/// k8s-openapi's types drop the fields of a newer Kubernetes, and refuse a `null` in a list. So each
/// pod template, sidecar, volume and claim in the kinds is a `Lossless`. Wrap Kubernetes' own kinds in
/// it too, as in `Api<Lossless<Deployment>>`. The kinds of these crates need no wrapper.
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
/// What you leave alone stays as it was, down to a `null`, a numeric quantity and a time's offset. A
/// value that its field cannot hold is kept too; see [`Unreadable`]. As a field of a kind it is
/// decoded on first use, so a template that you never read costs little more than its text.
///
/// # Where unknown fields go
///
/// They stay with the `Lossless`, wherever you move it. If you assign another one, they are gone. In a
/// list inside it they follow their item, which is found by equality, then by the values that only it
/// had, such as its `name`, then by position. That sets three limits:
///
/// - An item that you **rename** counts as a new one, and loses its unknown fields. Otherwise a new
///   volume could inherit the source of one that you removed. To keep them, use a JSON Patch.
/// - An item **without a name** is not found if you move it and also change all that set it apart.
/// - Items that differ **only in unknown fields** cannot be told apart, and keep their order.
///
/// Any `T` will do whose maps have string keys and whose lists keep their order.
#[derive(Clone)]
pub struct Lossless<T> {
    typed: Typed<T>,
    /// What was read; nothing for a value that began as a plain `T`.
    raw: Option<Arc<Tape>>,
    /// What `T` wrote just before it was first borrowed mutably.
    before: Option<Arc<Result<Tape, serde_json::Error>>>,
}

#[derive(Clone)]
enum Typed<T> {
    Ready(Box<T>),
    /// With the function that makes it from what was read.
    Lazy(OnceLock<Box<T>>, fn(Node<'_>) -> T),
}

impl<T> Lossless<T> {
    /// The plain value, with your changes and without the fields that it does not know.
    pub fn into_inner(self) -> T {
        let raw = self.raw.as_deref().map(Tape::root).unwrap_or_default();
        match self.typed {
            Typed::Ready(value) => *value,
            Typed::Lazy(cell, decode) => cell.into_inner().map_or_else(|| decode(raw), |it| *it),
        }
    }

    fn raw(&self) -> Node<'_> {
        self.raw.as_deref().map(Tape::root).unwrap_or_default()
    }

    /// What was read, if the value has not been borrowed mutably since.
    fn untouched(&self) -> Option<&Tape> {
        self.raw.as_deref().filter(|_| self.before.is_none())
    }
}

impl<T: DeserializeOwned + Serialize> Lossless<T> {
    /// The values in it that their fields cannot hold. It is no method, so that it hides none of `T`.
    pub fn unreadable(this: &Self) -> Vec<Unreadable> {
        let mut notes = Notes::forgetting();
        if let Ok(tape) = Tape::record(this) {
            let _ = lenient::decode::<T>(tape.root(), Path::TOP, &mut notes);
        }
        notes.unreadable()
    }
}

impl<T: Default> Default for Lossless<T> {
    fn default() -> Self {
        Self {
            typed: Typed::Lazy(OnceLock::new(), |_| T::default()),
            raw: None,
            before: None,
        }
    }
}

impl<T> From<T> for Lossless<T> {
    fn from(value: T) -> Self {
        Self {
            typed: Typed::Ready(Box::new(value)),
            raw: None,
            before: None,
        }
    }
}

impl<T> Deref for Lossless<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match &self.typed {
            Typed::Ready(value) => value,
            Typed::Lazy(cell, decode) => cell.get_or_init(|| Box::new(decode(self.raw()))),
        }
    }
}

impl<T> Borrow<T> for Lossless<T> {
    fn borrow(&self) -> &T {
        self
    }
}

impl<T: Serialize> DerefMut for Lossless<T> {
    fn deref_mut(&mut self) -> &mut T {
        if self.untouched().is_some() {
            self.before = Some(Arc::new(Tape::record(&**self)));
        }
        loop {
            match self.typed {
                Typed::Ready(ref mut value) => return value,
                Typed::Lazy(ref mut cell, decode) => {
                    let value = cell.take().unwrap_or_else(|| Box::new(decode(self.raw())));
                    self.typed = Typed::Ready(value);
                }
            }
        }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lossless<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Tape::deserialize(deserializer)?;
        let value = lenient::decode::<T>(raw.root(), Path::TOP, &mut Notes::keeping());
        let value = value.map_err(de::Error::custom)?;
        Ok(Self {
            raw: Some(Arc::new(raw)),
            ..value.into()
        })
    }
}

impl<T: Serialize> Serialize for Lossless<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (raw, before) = match (&self.raw, self.before.as_deref()) {
            (None, _) => return T::serialize(self, serializer),
            (Some(raw), None) => return raw.root().serialize(serializer),
            (Some(raw), Some(before)) => (raw, before.as_ref().map_err(ser::Error::custom)?),
        };
        let after = Tape::record(&**self).map_err(ser::Error::custom)?;
        let [raw, before, after] = [raw, before, &after].map(Tape::root);
        Merge { raw, before, after }.serialize(serializer)
    }
}

/// Equal when they encode to the same JSON, unknown fields included.
impl<T: PartialEq + Serialize> PartialEq for Lossless<T> {
    fn eq(&self, other: &Self) -> bool {
        let json = |it| Tape::record(it).map(|it| it.root().to_value()).ok();
        if self.untouched().is_some() && self.untouched() == other.untouched() {
            return true;
        }
        **self == **other
            && (self.raw.is_none() && other.raw.is_none() || json(self) == json(other))
    }
}

impl<T: fmt::Debug> fmt::Debug for Lossless<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, f)
    }
}
