//! The top level of an object: `apiVersion`, `kind`, `metadata`, `spec` and `status`.

use kube_core::object::HasSpec;
use kube_core::{CustomResourceExt, Resource};
use serde::de::{DeserializeOwned, Error, MapAccess};
use serde::ser::SerializeStruct;
use serde::{Deserializer, Serialize, Serializer};

use crate::field::Field;
use crate::wire::decode::{self, Record, Text};

/// One version of a kind.
#[doc(hidden)]
pub trait Root:
    Resource<DynamicType = ()>
    + HasSpec<Spec: Default + DeserializeOwned + Field + Serialize>
    + Clone
    + Default
    + PartialEq
{
    /// A resource with an empty spec, whose CRD has this one's names and subresources.
    type Head: CustomResourceExt + Resource<DynamicType = ()>;
    /// `()` for a kind without a status.
    type Status: DeserializeOwned + Field + Serialize;

    /// Group and version.
    const API_VERSION: &'static str;
    /// The version alone.
    const VERSION: &'static str;
    /// The kind's name.
    const KIND: &'static str;
    /// What `kubectl explain` says of the kind.
    const DESCRIPTION: &'static str;

    /// The status, if it is set.
    fn status_field(&self) -> Option<&Self::Status>;

    /// Where the status goes, if the kind has one.
    fn status_slot(&mut self) -> Option<&mut Option<Self::Status>>;
}

/// Writes an object with its `apiVersion` and `kind`.
pub fn encode_root<K: Root, S: Serializer>(object: &K, serializer: S) -> Result<S::Ok, S::Error> {
    let status = object.status_field();
    let mut fields = serializer.serialize_struct(K::KIND, 4 + usize::from(status.is_some()))?;
    fields.serialize_field("apiVersion", K::API_VERSION)?;
    fields.serialize_field("kind", K::KIND)?;
    fields.serialize_field("metadata", object.meta())?;
    fields.serialize_field("spec", object.spec())?;
    if let Some(status) = status {
        fields.serialize_field("status", status)?;
    }
    fields.end()
}

/// Reads an object. It may lack `apiVersion` and `kind`, but not have wrong ones.
pub fn decode_root<'de, K: Root, D: Deserializer<'de>>(deserializer: D) -> Result<K, D::Error> {
    decode::record(deserializer).map(|Decoding(object)| object)
}

#[derive(Default)]
struct Decoding<K>(K);

impl<K: Root> Record for Decoding<K> {
    const NAME: &'static str = K::KIND;

    fn read<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<bool, A::Error> {
        let object = &mut self.0;
        match key {
            "apiVersion" => expect(map, K::KIND, key, K::API_VERSION)?,
            "kind" => expect(map, K::KIND, key, K::KIND)?,
            "metadata" => decode::required(object.meta_mut(), map)?,
            "spec" => decode::required(object.spec_mut(), map)?,
            "status" => match object.status_slot() {
                Some(status) => decode::optional(status, map)?,
                None => return Ok(false),
            },
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn expect<'de, A: MapAccess<'de>>(
    map: &mut A,
    kind: &str,
    key: &str,
    expected: &str,
) -> Result<(), A::Error> {
    match map.next_value()? {
        Some(Text(found)) if !found.is_empty() && found != expected => {
            Err(Error::custom(format_args!(
                "the object's {key} is {found:?}, but this {kind} type is for {expected:?}"
            )))
        }
        _ => Ok(()),
    }
}
