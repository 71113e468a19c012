//! The partial form of an object, for server-side apply.

#[cfg(all(feature = "schema", feature = "validate"))]
mod effect;

use std::collections::BTreeSet;

use kube_core::object::{HasSpec, HasStatus};
use kube_core::params::Patch;
use kube_core::{ObjectMeta, Resource};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::Value;

/// The fields of a `K` that you set, and no others, for server-side apply.
///
/// A plain object cannot be applied safely, because it always writes its required fields: an empty
/// `selector`, a blank `workloadRef`, counts of zero. The server would take those as your opinion.
/// An `Apply` sends an optional field if it is `Some`, and a required one if you assigned it.
///
/// Start from [`new`](Self::new) to own a few fields of somebody else's object, or from a whole
/// object of your own with `Apply::from`. `K` may be any typed resource with a `Default`.
///
/// ```
/// # use kcrd_core::Apply;
/// use k8s_openapi::api::core::v1::Pod;
/// use serde_json::json;
///
/// // A plain `Pod` would also send `containers: []`.
/// let apply = Apply::<Pod>::new("web-0").set(|pod| {
///     pod.spec.get_or_insert_default().active_deadline_seconds = Some(60);
/// });
/// let sent = json!({
///     "apiVersion": "v1",
///     "kind": "Pod",
///     "metadata": { "name": "web-0" },
///     "spec": { "activeDeadlineSeconds": 60 },
/// });
/// assert_eq!(serde_json::to_value(&apply)?, sent);
/// # Ok::<(), serde_json::Error>(())
/// ```
///
/// The items of a list are sent whole. A required string of a spec is never sent empty.
#[derive(Clone, Debug)]
#[must_use]
pub struct Apply<K> {
    object: K,
    /// The JSON pointers of the required fields that were assigned their zero value.
    zeros: BTreeSet<String>,
}

impl<K: Resource + Default + DeserializeOwned + Serialize> Apply<K> {
    /// An apply of no field to the object of this name.
    pub fn new(name: &str) -> Self {
        let mut object = K::default();
        object.meta_mut().name = Some(name.to_owned());
        Self {
            object,
            zeros: BTreeSet::new(),
        }
    }

    /// Adds the fields that `assign` assigns, anywhere in the object.
    ///
    /// `assign` may be called a second time, on a copy, to tell a 0 or a `false` that it assigns
    /// from one that was there. To assign a whole struct is to assign each of its fields.
    pub fn set(mut self, assign: impl Fn(&mut K)) -> Self {
        assign(&mut self.object);
        let mut json = encode(&self.object);
        let mut unsure = required_zeros::<K>(&json);
        unsure.retain(|at| !self.zeros.contains(at) && set_other(&mut json, at));
        if let (false, Ok(mut copy)) = (unsure.is_empty(), K::deserialize(&json)) {
            assign(&mut copy);
            let json = encode(&copy);
            unsure.retain(|at| json.pointer(at).is_some_and(is_zero));
            self.zeros.extend(unsure);
        }
        self
    }

    /// Adds the labels, annotations, owners or finalizers that `assign` assigns.
    pub fn metadata(mut self, assign: impl FnOnce(&mut ObjectMeta)) -> Self {
        assign(self.object.meta_mut());
        self
    }

    /// Like [`set`](Self::set), for the spec.
    pub fn spec(self, assign: impl Fn(&mut K::Spec)) -> Self
    where
        K: HasSpec,
    {
        self.set(|object| assign(object.spec_mut()))
    }

    /// Like [`set`](Self::set), for the status. Send the result with `Api::patch_status`.
    pub fn status(self, assign: impl Fn(&mut K::Status)) -> Self
    where
        K: HasStatus<Status: Default>,
    {
        self.set(|object| assign(object.status_mut().get_or_insert_default()))
    }

    /// The name of the object.
    pub fn name(&self) -> &str {
        self.object.meta().name.as_deref().unwrap_or_default()
    }

    /// The patch, to send with `PatchParams::apply` and the name of your field manager.
    pub fn patch(&self) -> Patch<Value> {
        Patch::Apply(self.body())
    }

    fn body(&self) -> Value {
        let mut body = encode(&self.object);
        for at in required_zeros::<K>(&body) {
            let is_emptied = body.pointer(&at).is_some_and(is_zero);
            if is_emptied && !self.zeros.contains(&at) {
                remove(&mut body, &at);
            }
        }
        body
    }
}

/// Applies all that you built: the spec, and the metadata that is yours to set.
///
/// Do not start from an object that you read. You would own each of its fields, defaults and other
/// managers' values too.
impl<K: Resource + Default + DeserializeOwned + Serialize> From<K> for Apply<K> {
    fn from(mut object: K) -> Self {
        let meta = std::mem::take(object.meta_mut());
        *object.meta_mut() = ObjectMeta {
            name: meta.name,
            namespace: meta.namespace,
            labels: meta.labels,
            annotations: meta.annotations,
            owner_references: meta.owner_references,
            finalizers: meta.finalizers,
            ..ObjectMeta::default()
        };
        let mut json = encode(&object);
        remove(&mut json, "/status");
        let object = K::deserialize(&json).unwrap_or(object);
        let mut zeros = required_zeros::<K>(&json);
        zeros.retain(|at| set_other(&mut json, at));
        Self {
            object,
            zeros: zeros.into_iter().collect(),
        }
    }
}

impl<K: Resource + Default + DeserializeOwned + Serialize> Serialize for Apply<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.body().serialize(serializer)
    }
}

/// A resource holds nothing that JSON cannot.
fn encode(object: &impl Serialize) -> Value {
    crate::wire::write::with_blanks(object).unwrap_or_default()
}

/// The fields outside lists that hold nothing but zeros and that `K` always writes, innermost first.
fn required_zeros<K: DeserializeOwned + Serialize>(object: &Value) -> Vec<String> {
    let mut zeros = Vec::new();
    find_zeros(object, "", &mut zeros);
    zeros.retain(|at| {
        let mut without = object.clone();
        remove(&mut without, at);
        K::deserialize(&without).map_or(true, |it| encode(&it).pointer(at).is_some())
    });
    zeros
}

/// Adds the pointer of each field of `value` that holds only zeros, and says whether all do.
fn find_zeros(value: &Value, at: &str, zeros: &mut Vec<String>) -> bool {
    let Value::Object(fields) = value else {
        return is_zero(value);
    };
    let mut are_all_zero = true;
    for (key, field) in fields {
        let at = format!("{at}/{}", key.replace('~', "~0").replace('/', "~1"));
        if find_zeros(field, &at, zeros) {
            zeros.push(at);
        } else {
            are_all_zero = false;
        }
    }
    are_all_zero
}

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}

/// Gives a field another value than zero, if it is one whose zero can be meant.
fn set_other(object: &mut Value, at: &str) -> bool {
    match object.pointer_mut(at) {
        Some(field @ Value::Bool(_)) => *field = true.into(),
        Some(field @ Value::Number(_)) => *field = 1.into(),
        Some(field @ Value::String(_)) if at.starts_with("/status/") => *field = "1".into(),
        _ => return false,
    }
    true
}

fn remove(object: &mut Value, at: &str) {
    if let Some((parent, key)) = at.rsplit_once('/')
        && let Some(Value::Object(fields)) = object.pointer_mut(parent)
    {
        fields.remove(&key.replace("~1", "/").replace("~0", "~"));
    }
}
