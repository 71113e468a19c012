//! k8s-openapi's types as fields.

use std::borrow::Cow;

use k8s_openapi::ByteString;
use k8s_openapi::api::apps::v1 as apps;
use k8s_openapi::api::batch::v1 as batch;
use k8s_openapi::api::core::v1 as core;
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{self as meta, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use k8s_rules::Path;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::field::{AnyField, Atom, Field, Foreign, Record, Scalar, Slot, View};
use super::lenient;
use super::misfit::Misfit;
use super::notes::Notes;
use super::shape::{Member, Shape};
use super::standard::scalars;
use super::tape::{Node, Tape};

scalars! {
    IntOrString: Number, "a 32-bit integer or a string",
    |it| match it {
        IntOrString::Int(number) => Atom::Integer((*number).into()),
        IntOrString::String(text) => Atom::Text(text),
    },
    |it| match it.text() {
        Some(text) => Some(IntOrString::String(text.to_owned())),
        None => it.integer().map(IntOrString::Int),
    };
}

impl Field for Time {
    const SHAPE: Shape = Shape::Time;

    fn zero() -> Self {
        Self(Timestamp::UNIX_EPOCH)
    }

    fn view(&self) -> View<'_> {
        View::Time(self)
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Scalar(self)
    }
}

impl Scalar for Time {
    fn set(&mut self, atom: Atom<'_>) -> Result<bool, &'static str> {
        let text = atom.text().unwrap_or_default();
        self.0 = text
            .parse()
            .map_err(|_| "a time such as 2026-01-02T03:04:05Z")?;
        // Whole seconds in UTC, and no leap second.
        let at = |index: usize| text.as_bytes()[index];
        Ok(text.len() == 20 && [4, 7, 10, 13, 16, 19].map(at) == *b"--T::Z" && at(17) < b'6')
    }
}

/// A type that is decoded by its own `Deserialize`.
pub trait Plain: Default + DeserializeOwned + PartialEq + Serialize {}

impl<T: Plain> Foreign for T {
    fn read(
        &mut self,
        node: Node<'_>,
        at: Path<'_>,
        notes: &mut Notes,
    ) -> Result<Option<Value>, Misfit> {
        let claims = notes.claims;
        *self = lenient::decode(node, at, notes)?;
        if !notes.keeps && notes.claims == claims {
            return Ok(None);
        }
        Ok(to_write(node, Tape::record(self)?.root(), notes.keeps))
    }

    fn tape(&self) -> serde_json::Result<Cow<'_, Tape>> {
        Tape::record(self).map(Cow::Owned)
    }

    fn is_blank(&self) -> bool {
        *self == T::default()
    }
}

/// What stands for a value that was read as `raw`, if that is not what its type writes.
pub(crate) fn to_write(raw: Node<'_>, typed: Node<'_>, keeps: bool) -> Option<Value> {
    if raw == typed {
        return None;
    }
    let (raw, typed) = (raw.to_value(), typed.to_value());
    if keeps {
        return (raw != typed).then_some(raw);
    }
    let mut wanted = typed.clone();
    copy_types(&raw, &mut wanted);
    (wanted != typed).then_some(wanted)
}

/// k8s-openapi gives each claim an `apiVersion` and a `kind`. Go keeps what it read, and to a
/// UnitedDeployment or a CollaSet that difference is a new template.
fn copy_types(raw: &Value, typed: &mut Value) {
    match typed {
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                copy_types(&raw[index], item);
            }
        }
        Value::Object(fields) if fields.get("kind").is_some_and(|it| it == lenient::CLAIM) => {
            for key in ["apiVersion", "kind"] {
                match &raw[key] {
                    Value::Null => fields.remove(key),
                    read => fields.insert(key.to_owned(), read.clone()),
                };
            }
        }
        Value::Object(fields) => fields
            .iter_mut()
            .for_each(|(key, it)| copy_types(&raw[key], it)),
        _ => {}
    }
}

macro_rules! plain {
    ($($module:ident::$name:ident,)*) => {
        $(plain!($module::$name, Shape::Kubernetes(stringify!($name)));)*
    };
    ($ty:ty, $shape:expr $(, $defaults:item)?) => {
        impl Plain for $ty {}

        impl Field for $ty {
            const SHAPE: Shape = $shape;

            #[inline]
            fn zero() -> Self {
                Self::default()
            }

            #[inline]
            fn view(&self) -> View<'_> {
                View::Foreign(self)
            }

            #[inline]
            fn slot(&mut self) -> Slot<'_> {
                Slot::Foreign(self)
            }

            $($defaults)?
        }
    };
}

plain!(ByteString, Shape::Text);
plain!(Quantity, Shape::Quantity);
plain!(
    core::Probe,
    Shape::Kubernetes("Probe"),
    fn apply_crd_defaults(&mut self) {
        if let Some(grpc) = &mut self.grpc {
            grpc.service.get_or_insert_default();
        }
    }
);
plain! {
    apps::DaemonSetCondition,
    apps::DaemonSetSpec,
    apps::DeploymentSpec,
    apps::StatefulSetCondition,
    apps::StatefulSetSpec,
    batch::JobTemplateSpec,
    core::Affinity,
    core::Container,
    core::ContainerPort,
    core::EnvVar,
    core::EphemeralContainer,
    core::ExecAction,
    core::HTTPGetAction,
    core::LocalObjectReference,
    core::NodeSelectorTerm,
    core::ObjectFieldSelector,
    core::ObjectReference,
    core::PersistentVolumeClaim,
    core::PodTemplateSpec,
    core::PreferredSchedulingTerm,
    core::ResourceRequirements,
    core::TCPSocketAction,
    core::Toleration,
    core::Volume,
    core::VolumeMount,
    meta::LabelSelectorRequirement,
    meta::OwnerReference,
}

/// Structs of optional fields that are read as the kinds' own are, in one pass. Metadata is often
/// half of an object, which is too much to decode and then compare.
macro_rules! records {
    ($($name:ident { $($index:literal $field:ident $json:literal,)* })*) => {$(
        impl Field for meta::$name {
            const SHAPE: Shape = Shape::Kubernetes(stringify!($name));

            fn zero() -> Self {
                Self::default()
            }

            fn view(&self) -> View<'_> {
                View::Record(self)
            }

            fn slot(&mut self) -> Slot<'_> {
                Slot::Record(self)
            }
        }

        impl Record for meta::$name {
            fn members(&self) -> &'static [Member] {
                const { &[$(Member::new($json, &Shape::Any, false)),*] }
            }

            fn member(&self, index: usize) -> Option<&dyn AnyField> {
                // This stops compiling if k8s-openapi gains a field.
                let Self { $($field),* } = self;
                match index {
                    $($index => Some($field),)*
                    _ => None,
                }
            }

            fn member_mut(&mut self, index: usize) -> Option<&mut dyn AnyField> {
                match index {
                    $($index => Some(&mut self.$field),)*
                    _ => None,
                }
            }
        }
    )*};
}

records! {
    ObjectMeta {
        0 annotations "annotations",
        1 creation_timestamp "creationTimestamp",
        2 deletion_grace_period_seconds "deletionGracePeriodSeconds",
        3 deletion_timestamp "deletionTimestamp",
        4 finalizers "finalizers",
        5 generate_name "generateName",
        6 generation "generation",
        7 labels "labels",
        8 managed_fields "managedFields",
        9 name "name",
        10 namespace "namespace",
        11 owner_references "ownerReferences",
        12 resource_version "resourceVersion",
        13 self_link "selfLink",
        14 uid "uid",
    }
    LabelSelector {
        0 match_expressions "matchExpressions",
        1 match_labels "matchLabels",
    }
    ManagedFieldsEntry {
        0 api_version "apiVersion",
        1 fields_type "fieldsType",
        2 fields_v1 "fieldsV1",
        3 manager "manager",
        4 operation "operation",
        5 subresource "subresource",
        6 time "time",
    }
}

impl Field for meta::FieldsV1 {
    const SHAPE: Shape = Shape::Any;

    fn zero() -> Self {
        Self(Value::Null)
    }

    fn view(&self) -> View<'_> {
        View::Json(&self.0)
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Json(&mut self.0)
    }
}
