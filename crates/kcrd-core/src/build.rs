//! Short forms for the parts that most objects are built from.
//!
//! The common kinds each have a constructor that gives a valid object, such as `CloneSet::running`.
//! [`Build`] goes on from there.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{Container, PodSpec, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube_core::object::HasSpec;
use kube_core::{NamespaceResourceScope, ObjectMeta, Resource};

/// A percentage, for a field such as `partition` or `maxUnavailable`.
pub fn percent(value: u16) -> IntOrString {
    IntOrString::String(format!("{value}%"))
}

/// A number of pods, for a field that could also be a percentage.
pub fn pods(count: i32) -> IntOrString {
    IntOrString::Int(count)
}

/// A container with a name and an image.
pub fn container(name: &str, image: &str) -> Container {
    Container {
        name: name.to_owned(),
        image: Some(image.to_owned()),
        ..Container::default()
    }
}

/// A selector of what has all these labels.
pub fn selector(labels: &[(&str, &str)]) -> LabelSelector {
    LabelSelector {
        match_labels: Some(map(labels)),
        ..LabelSelector::default()
    }
}

/// The template of a pod with these labels and one container.
pub fn template(labels: &[(&str, &str)], container: Container) -> PodTemplateSpec {
    PodTemplateSpec {
        metadata: Some(ObjectMeta {
            labels: Some(map(labels)),
            ..ObjectMeta::default()
        }),
        spec: Some(PodSpec {
            containers: vec![container],
            ..PodSpec::default()
        }),
    }
}

fn map(labels: &[(&str, &str)]) -> BTreeMap<String, String> {
    let owned = |&(key, value): &(&str, &str)| (key.to_owned(), value.to_owned());
    labels.iter().map(owned).collect()
}

/// Steps that finish an object in one expression. Any resource with a spec has them.
pub trait Build: Resource + HasSpec + Sized {
    /// Changes the spec.
    #[must_use]
    fn with(mut self, change: impl FnOnce(&mut Self::Spec)) -> Self {
        change(self.spec_mut());
        self
    }

    /// Puts the object in a namespace.
    #[must_use]
    fn in_namespace(mut self, namespace: &str) -> Self
    where
        Self: Resource<Scope = NamespaceResourceScope>,
    {
        self.meta_mut().namespace = Some(namespace.to_owned());
        self
    }

    /// Makes `owner` the object's controller, in the owner's namespace if it has one. The object is
    /// then deleted with its owner, which must have been read from the cluster to have a `uid`.
    ///
    /// A cluster-scoped kind, such as SidecarSet, lacks this method, because Kubernetes never
    /// collects one whose owner is in a namespace.
    #[must_use]
    fn owned_by(mut self, owner: &impl Resource<DynamicType = ()>) -> Self
    where
        Self: Resource<Scope = NamespaceResourceScope>,
    {
        let meta = self.meta_mut();
        meta.namespace = owner.meta().namespace.clone().or(meta.namespace.take());
        if let Some(reference) = owner.controller_owner_ref(&()) {
            let owners = meta.owner_references.get_or_insert_default();
            owners.retain(|it| it.uid != reference.uid);
            owners.push(reference);
        }
        self
    }
}

impl<K: Resource + HasSpec> Build for K {}

/// The `apiVersion`, kind and name by which another object refers to `object`.
#[doc(hidden)]
pub fn reference<K: Resource<DynamicType = ()>>(object: &K) -> [String; 3] {
    let name = object.meta().name.clone().unwrap_or_default();
    [K::api_version(&()).into(), K::kind(&()).into(), name]
}

/// The metadata of an object that goes with `object`: the same name and namespace.
#[doc(hidden)]
pub fn named_after(object: &impl Resource) -> ObjectMeta {
    ObjectMeta {
        name: object.meta().name.clone(),
        namespace: object.meta().namespace.clone(),
        ..ObjectMeta::default()
    }
}
