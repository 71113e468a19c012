//! How a rule about two objects finds the other one.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::values::namespace_or_default;

/// The other objects of a cluster, as JSON.
///
/// [`Objects`] is the usual one. A webhook or a controller may instead implement
/// [`list`](Self::list) over what it has cached. An object without a namespace counts as one in
/// `default`.
pub trait Lookup {
    /// Every object of a kind, in any version and namespace. The core group is `""`.
    fn list(&self, group: &str, kind: &str) -> Vec<&Value>;

    /// One object. `namespace` is `None` for a cluster-scoped kind.
    fn get(&self, group: &str, kind: &str, namespace: Option<&str>, name: &str) -> Option<&Value> {
        let mut all = self.list(group, kind).into_iter();
        all.rfind(|it| it["metadata"]["name"] == name && is_in(it, namespace))
    }

    /// The objects that have `key` in an index.
    #[doc(hidden)]
    fn find(&self, index: &Index, key: &str) -> Box<dyn ExactSizeIterator<Item = &Value> + '_> {
        let mut all = self.list(index.group, index.kind);
        all.retain(|object| (index.keys)(object).iter().any(|it| it == key));
        Box::new(all.into_iter())
    }
}

/// A way to find the objects of one kind by what they claim, such as a container's name.
pub struct Index {
    /// Tells this index from every other.
    pub name: &'static str,
    /// The kind's API group.
    pub group: &'static str,
    /// The kind's name.
    pub kind: &'static str,
    /// What an object claims.
    pub keys: fn(&Value) -> Vec<String>,
}

type Positions = HashMap<String, Vec<usize>>;

/// A [`Lookup`] over objects in memory, owned or borrowed. Collect it from an iterator.
///
/// It builds an index the first time that a rule needs one, so judging each of its objects among
/// the others takes about linear time.
pub struct Objects<T = Value> {
    objects: Vec<T>,
    by_kind: Positions,
    by_name: Positions,
    indexes: Mutex<HashMap<&'static str, Arc<Positions>>>,
}

impl<T: Borrow<Value>> FromIterator<T> for Objects<T> {
    fn from_iter<I: IntoIterator<Item = T>>(objects: I) -> Self {
        let objects: Vec<T> = objects.into_iter().collect();
        let (mut by_kind, mut by_name) = (Positions::new(), Positions::new());
        for (position, object) in objects.iter().enumerate() {
            let ObjectName { kind, name, .. } = ObjectName::of(object.borrow());
            by_kind.entry(kind).or_default().push(position);
            by_name.entry(name).or_default().push(position);
        }
        Self {
            objects,
            by_kind,
            by_name,
            indexes: Mutex::default(),
        }
    }
}

impl<T: Borrow<Value>> Objects<T> {
    fn at<'a>(&'a self, positions: &Positions, key: &str) -> Vec<(usize, &'a Value)> {
        let positions = positions.get(key).into_iter().flatten();
        let object = |&at: &usize| Some((at, self.objects.get(at)?.borrow()));
        positions.filter_map(object).collect()
    }

    fn build(&self, index: &Index) -> Positions {
        let mut positions = Positions::new();
        for (position, object) in self.at(&self.by_kind, index.kind) {
            let keys = (group_of(object) == index.group).then(|| (index.keys)(object));
            for key in keys.into_iter().flatten() {
                let holders = positions.entry(key).or_default();
                if holders.last() != Some(&position) {
                    holders.push(position);
                }
            }
        }
        positions
    }
}

impl<T: Borrow<Value>> Lookup for Objects<T> {
    fn list(&self, group: &str, kind: &str) -> Vec<&Value> {
        let all = self.at(&self.by_kind, kind).into_iter().map(|(_, it)| it);
        all.filter(|it| group_of(it) == group).collect()
    }

    fn get(&self, group: &str, kind: &str, namespace: Option<&str>, name: &str) -> Option<&Value> {
        let mut named = self.at(&self.by_name, name).into_iter().map(|(_, it)| it);
        named.rfind(|it| it["kind"] == kind && is_in(it, namespace) && group_of(it) == group)
    }

    fn find(&self, index: &Index, key: &str) -> Box<dyn ExactSizeIterator<Item = &Value> + '_> {
        let positions = {
            let mut indexes = self.indexes.lock().unwrap_or_else(PoisonError::into_inner);
            let built = indexes.entry(index.name);
            Arc::clone(built.or_insert_with(|| Arc::new(self.build(index))))
        };
        // A rule often only counts them, or takes the first.
        let (count, key) = (positions.get(key).map_or(0, Vec::len), key.to_owned());
        let object = move |nth: usize| self.objects.get(*positions.get(&key)?.get(nth)?);
        Box::new((0..count).map(move |nth: usize| object(nth).map_or(&Value::Null, T::borrow)))
    }
}

impl<T> fmt::Debug for Objects<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Objects({})", self.objects.len())
    }
}

/// Which object is meant, whatever its version.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ObjectName {
    /// The API group, which is empty for Kubernetes' core kinds.
    pub group: String,
    /// The kind.
    pub kind: String,
    /// The namespace, if the object states one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// The name.
    pub name: String,
}

impl ObjectName {
    /// The name of an object. A part that it lacks is empty.
    pub fn of(object: &Value) -> Self {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        Self {
            group: group_of(object).to_owned(),
            kind: text(&object["kind"]),
            namespace: Some(text(&object["metadata"]["namespace"])).filter(|it| !it.is_empty()),
            name: text(&object["metadata"]["name"]),
        }
    }
}

impl fmt::Display for ObjectName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "{} {namespace}/{}", self.kind, self.name),
            None => write!(f, "{} {}", self.kind, self.name),
        }
    }
}

fn is_in(object: &Value, namespace: Option<&str>) -> bool {
    let own = namespace_or_default(object["metadata"]["namespace"].as_str());
    namespace.is_none() || own == namespace_or_default(namespace)
}

fn group_of(object: &Value) -> &str {
    let api_version = object["apiVersion"].as_str().unwrap_or_default();
    api_version.split_once('/').map_or("", |(group, _)| group)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Has only the provided methods.
    struct Listing(Objects);

    impl Lookup for Listing {
        fn list(&self, group: &str, kind: &str) -> Vec<&Value> {
            self.0.list(group, kind)
        }
    }

    fn objects() -> Objects {
        let object = |api_version, namespace: Option<&str>, claims: &[&str]| {
            json!({
                "apiVersion": api_version, "kind": "StatefulSet", "claims": claims,
                "metadata": { "name": "db", "namespace": namespace },
            })
        };
        Objects::from_iter([
            object("apps/v1", None, &["a"]),
            object("apps.kruise.io/v1beta1", None, &["a", "a"]),
            object("apps.kruise.io/v1alpha1", Some("shop"), &["a", "b"]),
        ])
    }

    #[test]
    fn an_index_answers_as_a_plain_list_does() {
        let claims = Index {
            name: "claims",
            group: "apps.kruise.io",
            kind: "StatefulSet",
            keys: |object| Vec::deserialize(&object["claims"]).unwrap(),
        };
        for lookup in [&objects() as &dyn Lookup, &Listing(objects())] {
            let version = |group, namespace| {
                let found = lookup.get(group, "StatefulSet", Some(namespace), "db");
                found.and_then(|it| it["apiVersion"].as_str())
            };
            assert_eq!(version("apps", "default"), Some("apps/v1"));
            assert_eq!(version("apps", "shop"), None);
            assert_eq!(
                version("apps.kruise.io", "shop"),
                Some("apps.kruise.io/v1alpha1")
            );
            let counts = ["a", "b", "c"].map(|key| lookup.find(&claims, key).len());
            assert_eq!(counts, [2, 1, 0]);
        }
    }
}
