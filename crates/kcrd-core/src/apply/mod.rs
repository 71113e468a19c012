//! The partial form of an object, for server-side apply.

mod adopt;
mod effect;
mod owned;
mod zeros;

use std::collections::BTreeSet;

use kube_core::object::{HasSpec, HasStatus};
use kube_core::params::Patch;
use kube_core::{ObjectMeta, Resource};
use serde::de::DeserializeOwned;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::Value;

pub use self::adopt::adopt;
use self::zeros::{encode, holds_zero, probe, remove, required_zeros};
use crate::action::build::resource_version;
use crate::action::{ActionError, erasure, held};

/// The fields of a `K` that you set, and no others, for server-side apply.
///
/// Use it for a status, whose required counts a plain object always writes, and in a reconciler,
/// which skips a write that changes nothing and [shares an object](Self::patch_over) with others.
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

    /// Adds the fields that `assign` assigns, anywhere in the object. To assign a whole struct is
    /// to assign each field that it writes, so the blank `selector` of a spec stays out.
    ///
    /// A clone of `assign` may be called on a copy, to tell a 0, a `false` or an empty list that it
    /// assigns from one that was there. So a value that it moves must be `Clone`.
    pub fn set(mut self, assign: impl FnOnce(&mut K) + Clone) -> Self {
        assign.clone()(&mut self.object);
        let (copy, mut assigned) = probe(&self.object);
        if let Some(mut copy) = copy {
            assign(&mut copy);
            let json = encode(&copy);
            assigned.retain(|at| holds_zero(&json, at));
        }
        self.zeros.extend(assigned);
        self
    }

    /// Adds the labels, annotations, owners or finalizers that `assign` assigns.
    pub fn metadata(mut self, assign: impl FnOnce(&mut ObjectMeta)) -> Self {
        assign(self.object.meta_mut());
        self
    }

    /// Like [`set`](Self::set), for the spec.
    pub fn spec(self, assign: impl FnOnce(&mut K::Spec) + Clone) -> Self
    where
        K: HasSpec,
    {
        self.set(|object| assign(object.spec_mut()))
    }

    /// Like [`set`](Self::set), for the status. Send the result with `Api::patch_status`.
    pub fn status(self, assign: impl FnOnce(&mut K::Status) + Clone) -> Self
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
    ///
    /// It knows nothing of the object in the cluster, so a reconciler sends
    /// [`patch_over`](Self::patch_over). For a v1alpha1 Rollout or NodeImage that is the only way:
    /// this patch could [erase fields](ActionError::WouldErase), and kube fails to encode it.
    pub fn patch(&self) -> Patch<Self>
    where
        K: Clone,
    {
        Patch::Apply(self.clone())
    }

    /// The patch for the field manager `manager` to send over `live`, the object as the cluster
    /// holds it, or `None` if there is none yet.
    ///
    /// - While a Rollout holds the workload, the fields that it steers keep their values. Those are
    ///   the partition, or a Deployment's `paused` and `strategy`. In the blue-green style they
    ///   include `maxSurge`, `maxUnavailable`, `minReadySeconds` and a Deployment's deadline.
    /// - It is an error if a write through this version [would erase](ActionError::WouldErase) a field.
    /// - It carries the `resourceVersion`, so the server answers 409 Conflict if `live` is out of date.
    pub fn patch_over(&self, live: Option<&K>, manager: &str) -> Result<Patch<Value>, ActionError> {
        let Some(live) = live else {
            return Ok(Patch::Apply(self.body()));
        };
        let json = encode(live);
        erasure::check_write(live.meta(), &json)?;
        let mut body = self.body_over(live.meta(), &json, manager);
        let version = resource_version(live.meta())?;
        put(&mut body, "/metadata/resourceVersion", version.into());
        Ok(Patch::Apply(body))
    }

    fn body(&self) -> Value {
        let (mut body, zeros) = required_zeros(&self.object);
        for at in zeros {
            if holds_zero(&body, &at) && !self.zeros.contains(&at) {
                remove(&mut body, &at);
            }
        }
        body
    }

    /// A steered field is sent as it stands, and not left out. The Rollouts webhook changes its
    /// value and not its owner, and the server removes a field that its only owner leaves out.
    fn body_over(&self, metadata: &ObjectMeta, live: &Value, manager: &str) -> Value {
        let mut body = self.body();
        if body.get("status").is_some() && body.get("spec").is_none() {
            return body;
        }
        for at in held::steered_fields(metadata, live) {
            if body.pointer(at).is_some() || owned::may_own(metadata, manager, at) {
                match live.pointer(at) {
                    Some(value) => put(&mut body, at, value.clone()),
                    None => remove(&mut body, at),
                }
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
        let written = probe(&object).1.into_iter();
        Self {
            zeros: written.filter(|at| holds_zero(&json, at)).collect(),
            object,
        }
    }
}

impl<K: Resource + Default + DeserializeOwned + Serialize> Serialize for Apply<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let body = self.body();
        if erasure::can_erase(&body) {
            return Err(S::Error::custom(
                "an apply through v1alpha1 may erase what only v1beta1 holds; use v1beta1, or read \
                 the object and send Apply::patch_over",
            ));
        }
        body.serialize(serializer)
    }
}

/// Sets the field at a JSON pointer without escapes, and makes its parents.
fn put(object: &mut Value, at: &str, value: Value) {
    let nest = |inner, name| Value::from_iter([(name, inner)]);
    remove(object, at);
    let names = at.trim_start_matches('/').rsplit('/');
    json_patch::merge(object, &names.fold(value, nest));
}
